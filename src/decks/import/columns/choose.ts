import type { Pair } from '../../../engine/deck';
import { most } from '../fractions';
import { columnCount, SAMPLE_ROWS, type Row } from '../table';
import { guessHeading } from './headings';
import { isNumbering, kindOf, repeats, type Column, type ColumnKind } from './kinds';

/** The columns that hold the faces, from 0. A face may join several. */
export interface ChosenColumns {
  readonly front: readonly number[];
  /** The same as `front` in a list of one column. */
  readonly back: readonly number[];
  /** The player chose them, with --columns or in the preview. */
  readonly isExplicit: boolean;
  /** Unused columns of words, the likeliest first. A rival was as good a guess as those chosen. */
  readonly leftOut: readonly { at: number; isRival: boolean; isReading: boolean }[];
}

interface Candidate extends Column {
  readonly kind: ColumnKind;
}

/** While more than two columns remain, these are given up, in this order. */
const LEAST_LIKELY: readonly ColumnKind[] = [
  'data',
  'sparse',
  'label',
  'example',
  'phonetics',
  'begun',
  'pronunciation',
  'spelling',
];
const READINGS: readonly ColumnKind[] = ['pronunciation', 'spelling', 'phonetics'];
/** The start of a cell is enough to tell its kind by. */
const MAX_SAMPLED = 200;

export const isOneColumn = ({ front, back }: ChosenColumns): boolean =>
  front.join() === back.join();

export const pairOf = ({ cells }: Row, { front, back }: ChosenColumns): Pair => [
  faceOf(cells, front),
  faceOf(cells, back),
];

const faceOf = (cells: readonly string[], columns: readonly number[]) =>
  columns.flatMap((at) => cells[at] || []).join(' ');

/** Picks the two columns that the rows below the header are likeliest to mean. */
export function chooseColumns(
  rows: readonly Row[],
  names: readonly string[] | undefined,
  ignored: readonly number[],
): ChosenColumns {
  const columns = columnsOf(rows.slice(0, SAMPLE_ROWS), names, ignored);
  const all = columns.map((column) => ({ ...column, kind: kindOf(column, columns) }));
  const likely = withoutUnlikely(all);
  const [front, back] = ['front', 'back'].map((role) =>
    likely.find(({ heading }) => heading?.role === role),
  );
  const isHeaded = front !== undefined && back !== undefined;
  const [first, second = first] = isHeaded ? [front, back] : headedFirst(likely);

  const others = all.filter((column) => column !== first && column !== second);
  const leftOut = others
    .filter(holdsWords)
    .map((column): Candidate =>
      quotes(column, first) || quotes(column, second) ? { ...column, kind: 'example' } : column,
    )
    .sort((a, b) => likelihoodOf(b) - likelihoodOf(a))
    .map(({ at, kind }) => ({
      at,
      isRival: !isHeaded && kind === 'words',
      isReading: READINGS.includes(kind),
    }));
  return { front: [first?.at ?? 0], back: [second?.at ?? 0], isExplicit: false, leftOut };
}

/** The column that tells how the words are said, such as kana or pinyin, if it is on no card. */
export function pronunciationColumn(
  rows: readonly Row[],
  names: readonly string[] | undefined,
  { front, back }: ChosenColumns,
): number | undefined {
  const columns = columnsOf(rows.slice(0, SAMPLE_ROWS), names, []);
  const unused = columns.filter(({ at }) => !front.includes(at) && !back.includes(at));
  const ofKind = (kind: ColumnKind) => unused.find((column) => kindOf(column, columns) === kind);
  return READINGS.map(ofKind).find(Boolean)?.at;
}

function columnsOf(
  sample: readonly Row[],
  names: readonly string[] | undefined,
  ignored: readonly number[],
): Column[] {
  return Array.from({ length: columnCount(sample) }, (_, at) => ({
    at,
    heading: guessHeading(names?.[at] ?? ''),
    cells: sample.map(({ cells }) => (cells[at] ?? '').slice(0, MAX_SAMPLED)),
  })).filter(({ at, cells }) => !ignored.includes(at) && cells.some(Boolean));
}

function withoutUnlikely(columns: readonly Candidate[]): Candidate[] {
  // Within a kind, drop columns of row numbers first, and then from right to left.
  const unlikely = LEAST_LIKELY.flatMap((kind) =>
    columns
      .filter((column) => column.kind === kind)
      .reverse()
      .sort((a, b) => Number(isNumbering(b)) - Number(isNumbering(a))),
  ).slice(0, Math.max(0, columns.length - 2));
  return columns.filter((column) => !unlikely.includes(column));
}

/** Columns with a known heading win. A lone "Meaning" goes with the first column. */
function headedFirst(columns: readonly Candidate[]): readonly Candidate[] {
  const headed = columns.filter(({ heading }) => heading);
  if (headed.length >= 2) return headed;
  const [first] = columns;
  const back = headed.find((column) => column !== first && column.heading?.role === 'back');
  return first && back ? [first, back] : columns;
}

/** Examples and phonetics that are headed as such leave nothing to doubt. */
const holdsWords = (column: Candidate) =>
  !['data', 'sparse', 'label'].includes(column.kind) &&
  !(column.heading && ['example', 'phonetics'].includes(column.kind)) &&
  !isNumbering(column);

const quotes = ({ cells }: Column, other?: Column) =>
  most([...cells.entries()], ([row, cell]) => repeats(cell, other?.cells[row] ?? ''));

const likelihoodOf = ({ kind, heading }: Candidate) =>
  kind === 'words'
    ? LEAST_LIKELY.length + Number(!!heading) + Number(heading?.role === 'back')
    : LEAST_LIKELY.indexOf(kind);
