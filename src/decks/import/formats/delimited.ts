// A list with one row to a line: CSV, TSV, Anki's and Quizlet's exports, and typed lists.
import { clean } from '../../../text/clean';
import { withClozesAsked } from '../cells/cloze';
import { htmlReader, looksLikeHtml, withoutSounds } from '../cells/html';
import { hasBold, withoutMarks } from '../cells/markdown';
import { doubt, finding, type Doubt, type Finding } from '../findings';
import { most } from '../share';
import { filled, type Row, type Setting, type Table } from '../table';
import { isComment, isRule } from '../text/comments';
import { readHints, type Hints } from '../text/hints';
import { findLayout, type Layout } from '../text/layout';
import { isMarkdownFile, withoutAsides } from '../text/markdown-asides';
import { rowsInLine } from '../text/one-line';
import { splitRows } from '../text/rows';
import { separatorsIn } from '../text/separator';
import { nameOf, optionOf, signOf } from '../text/separator-names';
import { sampleOf, withoutBullets, writtenOf } from '../text/typing';
import { unsplitDoubts } from '../text/unsplit';

export async function readDelimited(
  text: readonly string[],
  fileName: string,
  separator: string | undefined,
): Promise<Table> {
  const hints = readHints(text);
  const body = bodyOf(text, hints, fileName);
  const wanted = separator === undefined ? undefined : signOf(separator);
  const layout = findLayout(body.lines, hints, fileName, wanted);
  const split = await splitRows(layout.lines, layout.separators);
  const all = (split.ok ? split.value : []).map((row) =>
    body.onlyLine ? { ...row, line: body.onlyLine, end: body.onlyLine + 1 } : row,
  );
  const { kept, skipped } = sortRows(all, await cellReader(hints, layout), hints);
  const rows = withClozesAsked(kept, hints.ignored);

  const { sign } = layout;
  const names = hints.names?.split(sign || '\t').map(clean);
  const isDeclared = wanted !== undefined || hints.separator === (sign || '\t');
  return {
    rows,
    skipped: [...body.skipped, ...skipped],
    doubts: isDeclared ? [] : separatorDoubts(sign, rows),
    problem: split.ok ? layout.problem : { note: split.error },
    origin: sign === '' ? 'one to a line' : `split at each ${nameOf(sign)}`,
    splitAt: sign,
    names,
    hasHeader: hints.isAnki ? repeatsNames(rows[0], names) : undefined,
    ignored: hints.ignored,
    separator: separatorSetting(sign, body.lines),
  };
}

/** Removes directives, bullets and Markdown. Removed lines become blank, to keep line numbers. */
function bodyOf(text: readonly string[], hints: Hints, fileName: string) {
  const isMarkdown = isMarkdownFile(text, fileName);
  const { lines: shown, skipped } = withoutAsides(text, isMarkdown);
  const lines = [...shown];
  for (const index of hints.lines) {
    const [source = ''] = lines.splice(index, 1, '');
    skipped.push(finding({ line: index + 1, source }, 'a hint on the format', false));
  }
  if (hints.isAnki) return { lines, skipped };

  const [first = '', second] = writtenOf(lines);
  const inLine = second === undefined ? rowsInLine(first) : null;
  if (inLine) return { lines: inLine, skipped, onlyLine: lines.indexOf(first) + 1 };
  const plain = withoutBullets(lines);
  const hasMarks = isMarkdown || most(sampleOf(plain), hasBold);
  return { lines: hasMarks ? plain.map(withoutMarks) : plain, skipped };
}

async function cellReader(hints: Hints, { lines, sign }: Layout) {
  // Older versions of Anki export with tabs and HTML, and say nothing of either.
  const isHtml = hints.html ?? (sign === '\t' && lines.some(looksLikeHtml));
  const read = isHtml ? await htmlReader() : hints.html === false ? withoutSounds : null;
  return read ? (cell: string) => clean(read(cell)) : clean;
}

/** Keeps the rows that hold something other than a comment, with their cells as plain text. */
function sortRows(rows: readonly Row[], read: (cell: string) => string, hints: Hints) {
  const kept: Row[] = [];
  const skipped: Finding[] = [];
  const isFace = (cell: string, at: number) => cell !== '' && !hints.ignored.includes(at);
  for (const { line, end, source, cells } of rows) {
    const row = { line, end, source, cells: cells.map(read) };
    const remark = remarkIn(row, hints);
    if (remark) skipped.push(remark);
    else if (row.cells.some(isFace)) kept.push(row);
    else if (cells.some((cell) => cell.trim())) skipped.push(finding(row, 'it has no text'));
  }
  return { kept, skipped };
}

function remarkIn(row: Row, { isAnki, ignored }: Hints): Finding | null {
  const { source, cells } = row;
  const isPair = () => filled(row).length > 1;
  // In Anki's files only # starts a comment, and not even that if the first column holds ids.
  if (isAnki && (!source.startsWith('#') || ignored.includes(0)) && isPair()) return null;
  if (isRule(source)) return finding(row, 'a ruled line', false);
  const isNumberHeading = cells[0] === '#' && filled(row).length > 2;
  if (!isComment(source) || isNumberHeading) return null;
  return isPair() && !/^\s*(#+|\/\/) /.test(source)
    ? finding(row, 'a comment; put the first face in quotes to keep it')
    : finding(row, 'a comment', false);
}

/** Anki's files have no header, unless somebody has typed the names of the fields again. */
const repeatsNames = (row: Row | undefined, names: readonly string[] = ['Front', 'Back']) =>
  names.slice(0, 2).every((name, at) => row?.cells[at] === name);

function separatorDoubts(sign: string, rows: readonly Row[]): Doubt[] {
  if (sign !== '\n' || !rows[0]) return unsplitDoubts(rows);
  return [doubt(rows[0], 'each two lines are taken for a pair', '--separator none')];
}

function separatorSetting(sign: string, lines: readonly string[]): Setting {
  const sample = sampleOf(lines);
  const bare = [':', '-', '/', ' '].filter((other) => most(sample, (line) => line.includes(other)));
  const signs = new Set([...separatorsIn(sample), ...bare, sign, '\n', '']);
  return { value: optionOf(sign), choices: [...signs].map(optionOf) };
}
