// A list with one row to a line: CSV, TSV, Anki's and Quizlet's exports, and typed lists.
import type { ListOptions } from '../../../records/list-source';
import { clean } from '../../../text/clean';
import { clozesAsked } from '../cells/cloze';
import { htmlReader, looksLikeHtml, withoutBrackets } from '../cells/html';
import { hasBold, withoutMarks } from '../cells/markdown';
import { pickType } from '../columns/note-types';
import { doubt, finding, NO_ROW, type Doubt, type Finding } from '../findings';
import { most } from '../fractions';
import { filledCells, type OptionValues, type ParsedList, type Row } from '../parsed-list';
import { isComment, isRule } from '../text/comments';
import { readDirectives, type Directives } from '../text/directives';
import { contentLines, sampleOf, withoutBullets } from '../text/hand-typed';
import { findLayout, type TextLayout } from '../text/layout';
import { isMarkdownFile, withoutHidden } from '../text/markdown-hidden';
import { rowsInLine } from '../text/one-line';
import { splitRows } from '../text/rows';
import { separatorsIn } from '../text/separator';
import { optionOfSeparator, separatorName, separatorOfOption } from '../text/separator-names';
import { unsplitDoubts } from '../text/unsplit';

export async function readDelimited(
  text: readonly string[],
  fileName: string,
  { separator, columns, sheet }: ListOptions,
): Promise<ParsedList> {
  const directives = readDirectives(text);
  const body = bodyOf(text, directives, fileName);
  const wanted = separator === undefined ? undefined : separatorOfOption(separator);
  const layout = findLayout(body.lines, body.sign ?? directives.separator, fileName, wanted);
  const split = await splitRows(layout.lines, layout.separators);
  const all = (split.ok ? split.value : []).map((row) =>
    body.onlyLine ? { ...row, line: body.onlyLine, end: body.onlyLine + 1 } : row,
  );
  const { kept, skipped } = separateRows(
    all,
    await cellReader(directives, layout, body.hasTags),
    directives,
  );
  const typeOf = ({ cells }: Row) => cells[directives.typeColumn ?? -1] ?? '';
  const rows = kept.flatMap((row) =>
    clozesAsked(row, directives.ignored, /cloze/i.test(typeOf(row))),
  );

  const { sign } = layout;
  const names = directives.names?.split(sign || '\t').map(clean);
  const isDeclared = wanted !== undefined || directives.separator === (sign || '\t');
  return {
    rows,
    skipped: [...body.skipped, ...skipped],
    doubts: isDeclared ? [] : separatorDoubts(sign, rows),
    problem: split.ok ? layout.problem : { note: split.error },
    origin: sign === '' ? 'one to a line' : `split at each ${separatorName(sign)}`,
    splitAt: sign,
    names,
    hasHeader: directives.isAnki ? repeatsNames(rows[0], names) : undefined,
    ignored: directives.ignored,
    separator: separatorValues(sign, body.lines),
    // Columns that are given without a type are those of the file.
    ...((columns === undefined || sheet !== undefined) && byType(rows, typeOf, directives, sheet)),
  };
}

/** Nothing unless the rows are notes of several types. */
function byType(
  rows: readonly Row[],
  typeOf: (row: Row) => string,
  { ignored }: Directives,
  wanted?: string,
) {
  if (rows.every((row) => typeOf(row) === typeOf(rows[0] ?? row))) return {};
  const types = new Map<string, Row[]>();
  for (const row of rows) {
    const notes = types.get(typeOf(row)) ?? [];
    notes.push({ ...row, cells: row.cells.filter((_, at) => !ignored.includes(at)) });
    types.set(typeOf(row), notes);
  }
  const [first, ...others] = Array.from(types, ([name, rows]) => ({ name, rows }));
  return first && { ...pickType([first, ...others], wanted), ignored: [], hasHeader: false };
}

/** Removes directives, bullets and Markdown. Removed lines become blank, to keep line numbers. */
function bodyOf(text: readonly string[], directives: Directives, fileName: string) {
  const isMarkdown = isMarkdownFile(text, fileName);
  const { lines: shown, skipped } = withoutHidden(text, isMarkdown);
  const lines = [...shown];
  for (const index of directives.lines) {
    const [source = ''] = lines.splice(index, 1, '');
    skipped.push(finding({ line: index + 1, source }, NO_ROW.hint, false));
  }
  if (directives.isAnki) return { lines, skipped };

  const [first = '', second] = contentLines(lines);
  const inLine = second === undefined ? rowsInLine(first) : null;
  if (inLine)
    return { lines: inLine.rows, sign: inLine.sign, skipped, onlyLine: lines.indexOf(first) + 1 };
  const plain = withoutBullets(lines);
  const hasMarks = isMarkdown || most(sampleOf(plain), hasBold);
  // Tags inside code are probably what is being learnt.
  const hasTags =
    isMarkdown && plain.some(looksLikeHtml) && !plain.some((line) => /`[^`]*</.test(line));
  return { lines: hasMarks ? plain.map(withoutMarks) : plain, skipped, hasTags };
}

async function cellReader(directives: Directives, { lines, sign }: TextLayout, hasTags = false) {
  // Older versions of Anki export with tabs and HTML, and say nothing of either.
  const isHtml = directives.html ?? (hasTags || (sign === '\t' && lines.some(looksLikeHtml)));
  const read = isHtml ? await htmlReader() : directives.html === false ? withoutBrackets : null;
  return read ? (cell: string) => clean(read(cell)) : clean;
}

/** Keeps the rows that hold something other than a comment, with their cells as plain text. */
function separateRows(
  rows: readonly Row[],
  read: (cell: string) => string,
  directives: Directives,
) {
  const kept: Row[] = [];
  const skipped: Finding[] = [];
  const isFace = (cell: string, at: number) => cell !== '' && !directives.ignored.includes(at);
  for (const { line, end, source, cells } of rows) {
    const row = { line, end, source, cells: cells.map(read) };
    const remark = commentOrRuleIn(row, directives);
    if (remark) skipped.push(remark);
    else if (row.cells.some(isFace)) kept.push(row);
    else if (cells.some((cell) => cell.trim())) skipped.push(finding(row, 'it has no text'));
  }
  return { kept, skipped };
}

function commentOrRuleIn(row: Row, { isAnki, ignored }: Directives): Finding | null {
  const { source, cells } = row;
  const isPair = () => filledCells(row).length > 1;
  // In Anki's files only # starts a comment, and not even that if the first column holds ids.
  if (isAnki && (!source.startsWith('#') || ignored.includes(0)) && isPair()) return null;
  if (isRule(source)) return finding(row, NO_ROW.rule, false);
  const isNumberHeading = cells[0] === '#' && filledCells(row).length > 2;
  if (!isComment(source) || isNumberHeading) return null;
  return isPair() && !/^\s*(#+|\/\/) /.test(source)
    ? finding(row, 'a comment; put the first face in quotes to keep it')
    : finding(row, NO_ROW.comment, false);
}

/** Anki's files have no header, unless somebody has typed the names of the fields again. */
const repeatsNames = (row: Row | undefined, names: readonly string[] = ['Front', 'Back']) =>
  names.slice(0, 2).every((name, at) => row?.cells[at] === name);

function separatorDoubts(sign: string, rows: readonly Row[]): Doubt[] {
  if (sign !== '\n' || !rows[0]) return unsplitDoubts(rows);
  return [doubt(rows[0], 'each two lines are taken for a pair', { separator: 'none' })];
}

function separatorValues(sign: string, lines: readonly string[]): OptionValues {
  const sample = sampleOf(lines);
  const bare = [':', '-', '/', ' '].filter((other) => most(sample, (line) => line.includes(other)));
  const signs = new Set([...separatorsIn(sample), ...bare, sign, '\n', '']);
  return { value: optionOfSeparator(sign), choices: [...signs].map(optionOfSeparator) };
}
