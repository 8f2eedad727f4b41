import type { Pair } from '../engine/deck';
import { accept, refuse, type Result } from '../engine/result';
import { clean, excerpt } from '../text/clean';
import { filled, findColumns, type Columns } from './columns';
import { decodeLines } from './encoding';
import { readHints, type Hints } from './hints';
import { htmlReader, looksLikeHtml, withoutSounds } from './html';
import { isComment, isRule } from './remarks';
import { splitRows, type Row } from './rows';
import { findSeparators, looksSplit } from './separator';

export interface Remark {
  readonly line: number;
  readonly text: string;
  readonly reason: string;
  /** The owner of the list may have meant something else. */
  readonly doubtful: boolean;
}

export interface WordList {
  readonly separators: readonly string[];
  readonly pairs: Pair[];
  /** Every line that is not empty and gave no pair. */
  readonly skipped: Remark[];
  /** Lines that gave a pair, but may have been misread. */
  readonly warnings: Remark[];
}

export const MAX_FACE = 500;

const SPREADSHEET_ERROR = /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|ERROR!)$/;
const BULLET = /^\s*([-*•]|\d+[.)]) +(?=[^\s=-])/;

export async function readWordList(bytes: Buffer, fileName: string): Promise<Result<WordList>> {
  const decoded = decodeLines(bytes);
  if (!decoded.ok) return decoded;
  if (decoded.value.every((line) => line.trim() === '')) return refuse('It is empty.');
  if (/^\s*(<\?xml|<!doctype|<html|[[{]\s*$|\[\s*[[{]\s*"|\{\s*")/i.test(decoded.value[0] ?? '')) {
    return refuse('It is XML, HTML or JSON. Save the list as CSV, with one pair to a row.');
  }

  const hints = readHints(decoded.value);
  const lines = withoutBullets(
    decoded.value.map((line, index) => (index < hints.lines ? '' : line)),
  );
  const separators = hints.separator ? accept([hints.separator]) : findSeparators(lines, fileName);
  if (!separators.ok) return separators;
  const rows = await splitRows(lines, separators.value);
  if (!rows.ok) return rows;

  const list: WordList = { separators: separators.value, pairs: [], skipped: [], warnings: [] };
  decoded.value.slice(0, hints.lines).forEach((source, index) => {
    list.skipped.push(
      remark({ line: index + 1, source, cells: [] }, 'a hint on the format', false),
    );
  });
  const table = tableOf(rows.value, await cellReader(hints, lines, separators.value), hints, list);
  takePairs(table, findColumns(table, separators.value.length > 0), list);
  list.skipped.sort((a, b) => a.line - b.line);

  if (list.pairs.length > 0) return accept(list);
  const why = list.skipped.find(({ doubtful }) => doubtful) ?? list.skipped.at(-1);
  return refuse(`It holds no pairs.${why ? ` Line ${why.line} is skipped: ${why.reason}.` : ''}`);
}

const remark = (row: Row, reason: string, doubtful = true): Remark => ({
  line: row.line,
  text: excerpt(row.source),
  reason,
  doubtful,
});

/** Only where most lines have one, since "- 5" alone may be a face. */
function withoutBullets(lines: string[]): string[] {
  const written = lines.filter((line) => line.trim() !== '' && !isComment(line));
  const bulleted = written.filter((line) => BULLET.test(line));
  const isList = bulleted.length > 1 && bulleted.length >= written.length - 1;
  return isList ? lines.map((line) => line.replace(BULLET, '')) : lines;
}

async function cellReader(hints: Hints, lines: readonly string[], separators: readonly string[]) {
  // Older versions of Anki export with tabs and HTML, and say nothing of either.
  const isHtml = hints.html ?? (separators[0] === '\t' && lines.some(looksLikeHtml));
  const read = isHtml ? await htmlReader() : hints.html === false ? withoutSounds : null;
  return read ? (cell: string) => clean(read(cell)) : clean;
}

/** The rows that hold something other than a comment, with their cells as plain text. */
function tableOf(
  rows: readonly Row[],
  read: (cell: string) => string,
  hints: Hints,
  list: WordList,
) {
  const table: Row[] = [];
  // An id of Anki's may start with any character.
  const startsWithId = hints.ignored.includes(0);
  for (const { line, source, cells } of rows) {
    const kept =
      hints.ignored.length > 0 ? cells.filter((_, at) => !hints.ignored.includes(at)) : cells;
    const row = { line, source, cells: kept.map(read) };
    const isNumberHeading = row.cells[0] === '#' && filled(row).length > 2;
    if (isRule(source)) list.skipped.push(remark(row, 'a ruled line', false));
    else if (isComment(source) && !isNumberHeading && !(startsWithId && filled(row).length > 1)) {
      const maybePair = filled(row).length > 1 && !/^\s*(#+|\/\/) /.test(source);
      const reason = maybePair ? 'a comment; put the first face in quotes to keep it' : 'a comment';
      list.skipped.push(remark(row, reason, maybePair));
    } else if (row.cells.some(Boolean)) table.push(row);
    else if (kept.some((cell) => cell.trim())) list.skipped.push(remark(row, 'it has no text'));
  }
  return table;
}

function takePairs(table: readonly Row[], columns: Columns, list: WordList): void {
  const { start, header, guessed, front, back } = columns;
  for (const row of table.slice(0, start)) {
    if (row !== header) list.skipped.push(remark(row, 'a title', false));
    else list.skipped.push(remark(row, guessed ? 'taken for a header' : 'a header', guessed));
  }

  const rows = table.slice(start);
  const hasExtra = (row: Row) =>
    row.cells.findLastIndex(Boolean) > Math.max(front, back, (header?.cells.length ?? 0) - 1);
  const extrasAreRare = rows.filter(hasExtra).length < rows.length;
  const headerText = header?.cells.join();
  const firstLineOf = new Map<string, number>();

  for (const row of rows) {
    const pair: Pair = [row.cells[front] ?? '', row.cells[back] ?? ''];
    const overflows = extrasAreRare && hasExtra(row);
    const key = `${pair[0]}\n${pair[1]}`;
    const earlier = firstLineOf.get(key);
    const fault = faultOf(pair) ?? (overflows ? splitFault(row, list.separators) : null);
    if (fault) list.skipped.push(remark(row, fault));
    else if (earlier) list.skipped.push(remark(row, `it repeats line ${earlier}`, false));
    else if (header?.cells[front] === pair[0] && row.cells.join() === headerText) {
      list.skipped.push(remark(row, 'the header again', false));
    } else {
      firstLineOf.set(key, row.line);
      list.pairs.push(pair);
      const doubt = doubtOf(row, pair, overflows, front === back);
      if (doubt) list.warnings.push(remark(row, doubt));
    }
  }
}

function faultOf(pair: Pair): string | null {
  if (pair.includes('')) return 'one side of the pair is missing';
  if (pair.some((face) => face.length > MAX_FACE)) return `a face is over ${MAX_FACE} characters`;
  return pair.some((face) => SPREADSHEET_ERROR.test(face)) ? 'it holds a spreadsheet error' : null;
}

/** In `yes, please,sí, por favor` or `a - b - c`, nothing tells where the first face ends. */
function splitFault({ source }: Row, [separator = '']: readonly string[]): string | null {
  const bare = source.replace(/"[^"]*"/g, 'q');
  const inSentence = /^[,;]$/.test(separator) && bare.includes(`${separator} `);
  return inSentence || separator.length > 1
    ? `it has "${separator}" more than once; put each face in quotes`
    : null;
}

function doubtOf(row: Row, pair: Pair, overflows: boolean, alone: boolean): string | null {
  if (overflows) return 'it has more columns than other rows, and the rest is left out';
  if (alone && looksSplit(row.source) && looksSplit(pair[0]))
    return 'it is read as one face, like the other rows';
  if (row.cells.some((cell) => cell.includes('\ufffd')))
    return 'a character was lost before it was saved';
  return null;
}
