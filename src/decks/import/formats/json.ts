import { accept, refuse, type Result } from '../../../engine/result';
import { clean } from '../../../text/clean';
import { clozesAsked } from '../cells/cloze';
import { MAX_COLUMNS, MAX_ROWS, rowOf, type ParsedList, type Row } from '../parsed-list';
import { isCommentOrRule } from '../text/comments';
import { itemsOf } from './json-items';
import { parseJson, type JsonNode } from './json-tree';

/** Only JSON starts like this. A bare `[` or `{` could also start a typed list. */
const CLEARLY_JSON = /^([[{]\s*$|\[\s*[[{]\s*"|\{\s*")/;
/** How deep in an item a face may lie. */
const MAX_DEPTH = 4;
const MAX_NAME = 60;
/** An array of this name holds a note's columns, as Anki's tools write them, and not synonyms. */
const FIELDS = /^(fields|flds|sides|columns|cells)$/i;
const TOO_MANY = 'It has over 1,050,000 values, which is too many for a word list.';

/** Null if the text is not meant to be JSON. It may also have one value to a line. */
export async function readJson(
  written: readonly string[],
  fileName: string,
): Promise<Result<ParsedList> | null> {
  const first = written.find((line) => line.trim() !== '' && !isCommentOrRule(line))?.trim() ?? '';
  if (!/^[[{]/.test(first)) return null;
  // People add comments, and a copy from a chat keeps its code fence.
  const lines = written.map((line) => (isCommentOrRule(line) ? '' : line));
  if (lines.join('').split(/[[{,]/, MAX_ROWS + 1).length > MAX_ROWS) return refuse(TOO_MANY);
  const parsed = await parseJson(lines);
  if (!parsed.ok) return CLEARLY_JSON.test(first) || /\.json$/i.test(fileName) ? parsed : null;
  const [root, another] = parsed.value;
  return accept(tableOf(root && !another ? itemsOf(root) : parsed.value));
}

function tableOf(items: readonly JsonNode[]): ParsedList {
  const hasNames = items.some(({ kind }) => kind === 'object');
  const hasKeys = items.some(({ key }) => key !== '');
  const columns = new Map<string, number>(hasKeys ? [['', 0]] : []);
  const all = items.map((item) => (hasNames ? namedRow(item, columns) : plainRow(item)));
  return {
    rows: all.flatMap((row) => clozesAsked(row)),
    skipped: [],
    doubts: [],
    origin: 'from JSON',
    names: hasNames ? [...columns.keys()].map(clean) : undefined,
    // Only an array of arrays can start with a header.
    hasHeader: hasNames || hasKeys ? false : undefined,
  };
}

function plainRow(item: JsonNode): Row {
  if (item.key !== '') return rowOf(item.line, [clean(item.key), textOf(item)]);
  return rowOf(item.line, (item.kind === 'array' ? item.children : [item]).map(textOf));
}

const textOf = (node: JsonNode) => joined(fieldsOf(node).map(([, text]) => text));

const joined = (texts: readonly string[]) => clean(texts.filter(Boolean).join(', '));

/** Makes a row of an object, and adds any new field names to `columns`. */
function namedRow(item: JsonNode, columns: Map<string, number>): Row {
  const texts: (string[] | undefined)[] = item.key === '' ? [] : [[item.key]];
  for (const [name, text] of fieldsOf(item)) {
    const heading = name || 'value';
    if (!columns.has(heading) && columns.size < MAX_COLUMNS) columns.set(heading, columns.size);
    const column = columns.get(heading);
    if (column !== undefined) (texts[column] ??= []).push(text);
  }
  const cells = Array.from(texts, (parts = []) => joined(parts));
  return rowOf(item.line, cells);
}

/** Every text in a value, under a name such as `meaning.en`. The items of an array share theirs. */
function fieldsOf(node: JsonNode, name = '', depth = 0): [name: string, text: string][] {
  if (node.kind === 'text') return [[name, node.text]];
  if (depth === MAX_DEPTH) return [];
  return node.children.flatMap((child, at) => {
    const own = child.key.slice(0, MAX_NAME) || (FIELDS.test(node.key) ? `${at + 1}` : '');
    const path = [name, own].filter(Boolean).join('.');
    return fieldsOf(child, path, depth + 1);
  });
}
