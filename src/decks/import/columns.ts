import { headingOf } from './headings';
import type { Row } from './rows';

/** Where the pairs stand in a table. */
export interface Columns {
  /** Rows before this one are a title or a header. */
  readonly start: number;
  readonly header?: Row;
  /** The header was told by its capitals alone. */
  readonly guessed: boolean;
  /** A first pair that might as well be a title or a header. */
  readonly odd?: Row;
  readonly front: number;
  /** The same as `front` in a list of one column. */
  readonly back: number;
}

const MAX_TITLE_ROWS = 8;
const SAMPLE_ROWS = 500;
const MAX_COLUMNS = 100;
/** Above fewer rows than this, capitals are too little to tell a header by. */
const ROWS_TO_JUDGE = 3;

export const filled = (row: Row): string[] => row.cells.filter(Boolean);

/** Takes rows that are not empty, with clean cells, and the names that a hint gave the columns. */
export function findColumns(
  rows: readonly Row[],
  split: boolean,
  names?: readonly string[],
): Columns {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const wide = sample.filter((row) => filled(row).length > 1).length;
  if (!split || wide === 0) return oneColumn(sample);

  const headerAt = sample.slice(0, MAX_TITLE_ROWS).findIndex((row, index) => {
    const above = sample.slice(0, index).filter((title) => filled(title).length > 1);
    return isHeader(row) && above.every((title) => isSetApart(title, sample) || isLabel(title));
  });
  const first = headerAt >= 0 ? headerAt : sample.findIndex((row) => !isTitle(row, sample));
  const capitals = headerAt < 0 && standsOut(sample.slice(first));
  const guessed = capitals && sample.length - first > ROWS_TO_JUDGE;
  const header = headerAt >= 0 || guessed ? sample[first] : undefined;
  const start = header ? first + 1 : first;
  const [top] = sample;
  const isOdd =
    start === 0 && top && (capitals || (/^\p{Lu}/u.test(top.source) && isSetApart(top, sample)));
  const [front = 0, back = front] = chooseColumns(sample.slice(start), header?.cells ?? names);
  return { start, header, guessed, odd: isOdd ? top : undefined, front, back };
}

function oneColumn(sample: readonly Row[]): Columns {
  const isTop = (row: Row) => isLabel(row) || (row === sample[0] && isSetApart(row, sample));
  const titles = Math.max(
    0,
    sample.findIndex((row) => !isTop(row)),
  );
  const rows = sample.slice(titles);
  const heading = rows[0]?.cells.find(Boolean) ?? '';
  const guessed = !/^(words?|terms?|front|vocab(ulary)?)$/i.test(heading);
  const isHeading = guessed
    ? rows.length > ROWS_TO_JUDGE && headingOf(heading) && standsOut(rows)
    : rows.length > 1;
  const header = isHeading ? rows[0] : undefined;
  const front = Math.max(0, sample.at(-1)?.cells.findIndex(Boolean) ?? 0);
  return { start: header ? titles + 1 : titles, header, guessed, front, back: front };
}

function isHeader(row: Row): boolean {
  const headings = filled(row).map(headingOf);
  const ideas = new Set(headings.flatMap((heading) => (heading ? [heading.group] : [])));
  return ideas.size >= 2 && headings.some((heading) => heading && heading.role !== 'extra');
}

/** Like "Class:" or "Teacher:, Room 4". */
const isLabel = (row: Row) => /\S:$/.test(filled(row)[0] ?? '');

/** An empty line follows, and the rows below are not all spaced out like that. */
function isSetApart(row: Row, sample: readonly Row[]): boolean {
  const index = sample.indexOf(row);
  const gapAfter = (at: number) => (sample[at + 1]?.line ?? 0) > (sample[at]?.end ?? 0);
  return gapAfter(index) && index + 2 < sample.length && !gapAfter(index + 1);
}

/** One cell, or a sentence with a comma in it above rows that have no space after theirs. */
function isTitle(row: Row, sample: readonly Row[]): boolean {
  const isTight = ({ source }: Row) => /[,;]\S/.test(source);
  const isSentence = /^[^"\t|]*[,;] /.test(row.source) && !isTight(row);
  const below = sample.slice(1);
  return filled(row).length < 2 || (isSentence && below.length > 1 && below.every(isTight));
}

/** The first row is in capitals, and no other is. */
function standsOut([top, ...rest]: readonly Row[]): boolean {
  const starts = (pattern: RegExp) => (row: Row) => filled(row).every((cell) => pattern.test(cell));
  return !!top && rest.length > 0 && starts(/^\p{Lu}../u)(top) && rest.every(starts(/^\P{Lu}/u));
}

function chooseColumns(rows: readonly Row[], names: readonly string[] | undefined): number[] {
  const width = Math.min(MAX_COLUMNS, Math.max(0, ...rows.map((row) => row.cells.length)));
  let used = [...Array(width).keys()].filter((column) => rows.some((row) => row.cells[column]));
  if (used.length > 2 && isNumbering(rows, used[0] ?? 0)) used = used.slice(1);
  if (!names) return used;

  const roleOf = (column: number) => headingOf(names[column] ?? '')?.role;
  const [front, back] = ['front', 'back'].map((role) => used.find((at) => roleOf(at) === role));
  if (front !== undefined && back !== undefined) return [front, back];
  const faces = used.filter((column) => roleOf(column) !== 'extra');
  const headed = faces.filter(roleOf);
  return [headed, faces].find((columns) => columns.length >= 2) ?? used;
}

/** 1, 2, 3 and so on, down the side of a table. */
function isNumbering(rows: readonly Row[], column: number): boolean {
  const numbers = rows.map((row) => Number(/^\d+(?=[.)]?$)/.exec(row.cells[column] ?? '')?.[0]));
  return numbers.every((number, index) => number > (numbers[index - 1] ?? -1));
}
