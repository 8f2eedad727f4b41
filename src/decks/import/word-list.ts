import type { Pair } from '../../engine/deck';
import { accept, refuse, type Result } from '../../engine/result';
import { clean } from '../../text/clean';
import { filled, findColumns } from './columns';
import { isComment, isRule } from './comments';
import { decodeLines } from './encoding';
import { finding, type Findings } from './findings';
import { readHints, type Hints } from './hints';
import { htmlReader, looksLikeHtml, withoutSounds } from './html';
import { takePairs } from './pairs';
import { splitRows, type Row } from './rows';
import { findSeparators } from './separator';
import { gapsAsTabs, withoutBullets, withSingleTabs } from './typing';

export interface WordList extends Findings {
  readonly pairs: readonly Pair[];
  /** None in a list of one column. */
  readonly separators: readonly string[];
  /** The two columns that hold the faces, from 1, if others were left out. */
  readonly columns: readonly number[] | null;
}

const MARKUP = /^\s*(<\?xml|<!doctype|<html|[[{]\s*$|\[\s*[[{]\s*"|\{\s*")/i;

/** Bytes to lines, lines to rows, rows to pairs. docs/decks.md lists the forms that it reads. */
export async function readWordList(bytes: Buffer, fileName: string): Promise<Result<WordList>> {
  const decoded = decodeLines(bytes);
  if (!decoded.ok) return decoded;
  if (decoded.value.every((line) => line.trim() === '')) return refuse('It is empty.');
  if (MARKUP.test(decoded.value[0] ?? '')) {
    return refuse('It is XML, HTML or JSON. Save the list as CSV, with one pair to a row.');
  }

  const hints = readHints(decoded.value);
  const findings: Findings = { skipped: [], warnings: [] };
  const body = [...decoded.value];
  for (const index of hints.lines) {
    const [source = ''] = body.splice(index, 1, '');
    findings.skipped.push(finding({ line: index + 1, source }, 'a hint on the format', false));
  }

  const form = formOf(withoutBullets(body), hints, fileName);
  if (!form.ok) return form;
  const { lines, separators } = form.value;
  const rows = await splitRows(lines, separators);
  if (!rows.ok) return rows;

  const [separator = ''] = separators;
  const table = tableOf(rows.value, await cellReader(hints, lines, separator), hints, findings);
  const names = hints.names?.split(separator).filter((_, at) => !hints.ignored.includes(at));
  const columns = findColumns(table, separator !== '', names);
  const pairs = takePairs(table, columns, separator, findings);
  findings.skipped.sort((a, b) => a.line - b.line);
  if (pairs.length === 0) return refuse(`It holds no pairs.${whyNone(findings)}`);

  const used = [columns.front, columns.back];
  const hasOthers = table
    .slice(columns.start)
    .some(({ cells }) => cells.some((cell, at) => cell !== '' && !used.includes(at)));
  const inFile = hasOthers ? used.map((column) => placeInFile(column, hints) + 1) : null;
  return accept({ ...findings, pairs, separators, columns: inFile });
}

/** What splits the lines, and the lines as they are to be split. */
function formOf(lines: readonly string[], { separator }: Hints, fileName: string) {
  // A hint outlives its separator when a spreadsheet saves the file again.
  if (separator && lines.some((line) => line.includes(separator))) {
    return accept({ lines, separators: [separator] });
  }
  const found = findSeparators(lines, fileName);
  if (!found.ok) return found;
  const separators = found.value;
  if (separators[0] === '\t') return accept({ lines: withSingleTabs(lines), separators });
  const tabbed = separators.length === 0 ? gapsAsTabs(lines) : null;
  return accept(tabbed ? { lines: tabbed, separators: ['\t'] } : { lines, separators });
}

async function cellReader(hints: Hints, lines: readonly string[], separator: string) {
  // Older versions of Anki export with tabs and HTML, and say nothing of either.
  const isHtml = hints.html ?? (separator === '\t' && lines.some(looksLikeHtml));
  const read = isHtml ? await htmlReader() : hints.html === false ? withoutSounds : null;
  return read ? (cell: string) => clean(read(cell)) : clean;
}

/** The rows that hold something other than a comment, with their cells as plain text. */
function tableOf(
  rows: readonly Row[],
  read: (cell: string) => string,
  { ignored }: Hints,
  { skipped }: Findings,
): Row[] {
  const table: Row[] = [];
  // An id of Anki's may start with any character.
  const startsWithId = ignored.includes(0);
  for (const { line, end, source, cells } of rows) {
    const kept = ignored.length > 0 ? cells.filter((_, at) => !ignored.includes(at)) : cells;
    const row = { line, end, source, cells: kept.map(read) };
    const isNumberHeading = row.cells[0] === '#' && filled(row).length > 2;
    if (isRule(source)) skipped.push(finding(row, 'a ruled line', false));
    else if (isComment(source) && !isNumberHeading && !(startsWithId && filled(row).length > 1)) {
      const maybePair = filled(row).length > 1 && !/^\s*(#+|\/\/) /.test(source);
      const reason = maybePair ? 'a comment; put the first face in quotes to keep it' : 'a comment';
      skipped.push(finding(row, reason, maybePair));
    } else if (row.cells.some(Boolean)) table.push(row);
    else if (cells.some((cell) => cell.trim())) skipped.push(finding(row, 'it has no text'));
  }
  return table;
}

/** Counts Anki's own columns again. */
const placeInFile = (column: number, { ignored }: Hints) =>
  ignored.toSorted((a, b) => a - b).reduce((at, left) => (left <= at ? at + 1 : at), column);

function whyNone({ skipped }: Findings): string {
  const why = skipped.find(({ doubtful }) => doubtful) ?? skipped.at(-1);
  return why ? ` Line ${why.line} is skipped: ${why.reason}.` : '';
}
