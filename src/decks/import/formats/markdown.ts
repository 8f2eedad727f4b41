import type { ListOptions } from '../../../records/list-source';
import { clean } from '../../../text/clean';
import { clozesAsked } from '../cells/cloze';
import { htmlReader, looksLikeHtml } from '../cells/html';
import { withoutMarks } from '../cells/markdown';
import { finding, NO_ROW, type Finding } from '../findings';
import type { ParsedList, Row } from '../parsed-list';
import { pickSheet } from '../sheets';
import { isComment, isRule } from '../text/comments';
import { readDirectives } from '../text/directives';
import { isMarkdownFile, withoutHidden } from '../text/markdown-hidden';
import { looksLikePair } from '../text/separator';
import { separatorOfOption } from '../text/separator-names';
import { findCards } from './markdown-cards';
import { findSections } from './markdown-sections';
import { findTables } from './markdown-tables';

type Found = Omit<ParsedList, 'skipped'> & { readonly skipped?: readonly Finding[] };

/** Reads notes in which the pairs stand among prose. Null if the text is a plain list instead. */
export async function readMarkdown(
  text: readonly string[],
  fileName: string,
  options: ListOptions,
): Promise<ParsedList | null> {
  if (readDirectives(text).lines.length > 0) return null;
  const isMarkdown = isMarkdownFile(text, fileName);
  const { lines, skipped } = withoutHidden(text, isMarkdown);
  const found = findRows(lines, isMarkdown, options);
  if (!found) return null;

  const prose = proseAround(lines, found);
  // A list with one small table or one `::` in it is still a list.
  if (prose.filter(({ doubtful }) => doubtful).length >= found.rows.length) return null;

  const readCell = await cellReader(lines);
  const all = found.rows.map((row) => ({ ...row, cells: row.cells.map(readCell) }));
  const rows = all.flatMap((row) => (row.cells.some(Boolean) ? clozesAsked(row) : []));
  return { ...found, rows, skipped: [...skipped, ...(found.skipped ?? []), ...prose] };
}

function findRows(lines: readonly string[], isMarkdown: boolean, options: ListOptions) {
  const wanted = options.separator === undefined ? undefined : separatorOfOption(options.separator);
  const tables = wanted === undefined || wanted === '|' ? fromTables(lines, options) : null;
  const cards = wanted === undefined ? findCards(lines, isMarkdown) : [];
  if (tables && tables.rows.length > cards.length) return tables;
  if (cards.length > 0) return ofTwoColumns(cards, 'from questions and answers');
  const sections = wanted === undefined ? findSections(lines, isMarkdown) : [];
  return sections.length > 0 ? ofTwoColumns(sections, 'from headings and their text') : null;
}

const ofTwoColumns = (rows: readonly Row[], origin: string): Found => ({
  rows,
  origin,
  doubts: [],
  hasHeader: false,
});

function fromTables(lines: readonly string[], options: ListOptions): Found | null {
  const tables = findTables(lines);
  const [first, ...others] = tables;
  if (!first) return null;
  const { picked, sheet, doubts, problem } = pickSheet([first, ...others], options.sheet);
  const leftOut = tables.flatMap((table) => (table === picked ? [] : [...table.rows]));
  return {
    rows: picked.rows,
    skipped: [
      ...tables.flatMap(({ skipped }) => skipped),
      ...leftOut.map((row) => finding(row, 'another table', false)),
    ],
    doubts,
    ...(others.length > 0 && { sheet, problem }),
    origin: 'split at each pipe',
    splitAt: '|',
    separator: { value: 'pipe', choices: ['pipe'] },
    hasHeader: picked.rows[0]?.cells.some((cell) => cell.trim() !== ''),
  };
}

/** Reports the lines that gave no row, as doubtful if they look like pairs. */
function proseAround(lines: readonly string[], { rows, skipped = [] }: Found): Finding[] {
  const firstLine = rows[0]?.line ?? 0;
  const isTaken = new Uint8Array(lines.length + 1);
  for (const { line, end } of rows) isTaken.fill(1, line, end);
  for (const { line } of skipped) isTaken[line] = 1;
  return lines.flatMap((source, index) => {
    const row = { line: index + 1, source };
    if (isTaken[row.line] || source.trim() === '') return [];
    if (isRule(source)) return finding(row, NO_ROW.rule, false);
    if (isComment(source)) return finding(row, NO_ROW.comment, false);
    if (!looksLikePair(source))
      return finding(row, row.line < firstLine ? 'a title' : 'prose', false);
    return finding(row, 'it looks like a pair, but is not written like the others');
  });
}

async function cellReader(lines: readonly string[]): Promise<(cell: string) => string> {
  const readHtml = lines.some(looksLikeHtml) ? await htmlReader() : null;
  // Keep the tags in a cell with code, since they are probably what is being learnt.
  return (cell) => clean(withoutMarks(readHtml && !cell.includes('`') ? readHtml(cell) : cell));
}
