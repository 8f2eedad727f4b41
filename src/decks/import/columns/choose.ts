import type { Pair } from '../../../engine/deck';
import { most, nearlyAll } from '../fractions';
import { columnCount, SAMPLE_ROWS, type Row } from '../parsed-list';
import type { Column } from './column';
import { guessHeading } from './headings';
import { isNumbering, kindOf, repeats, type ColumnKind } from './kinds';

/** The columns that hold the faces, from 0. A face may join several. */
export interface ChosenColumns {
  readonly front: readonly number[];
  /** The same as `front` in a list of one column. */
  readonly back: readonly number[];
  /** The player chose them, with --columns or in the preview. */
  readonly isExplicit: boolean;
  /** Unused columns of words, the likeliest first, each with the two faces that would use it. */
  readonly leftOut: readonly { at: number; sides: number[][] }[];
}

interface Candidate extends Column {
  readonly kind: ColumnKind;
}

/** While more than two columns remain, these are given up, in this order. */
const LEAST_LIKELY: readonly ColumnKind[] = [
  'data',
  'sparse',
  'label',
  'article',
  'example',
  'phonetics',
  'begun',
  'pronunciation',
  'spelling',
];
const PRONUNCIATIONS: readonly ColumnKind[] = ['pronunciation', 'spelling', 'phonetics'];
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
  const [front, back] = likelyFaces(all);
  if (!front || !back) return { front: [0], back: [0], isExplicit: false, leftOut: [] };

  const leftOut = all
    .filter((column) => column !== front && column !== back && holdsWords(column))
    .map((column): Candidate =>
      quotes(column, front) || quotes(column, back) ? { ...column, kind: 'example' } : column,
    )
    .sort((a, b) => likelihoodOf(b) - likelihoodOf(a))
    .map((column) => ({ at: column.at, sides: sidesWith(column, front, back) }));
  return { front: [front.at], back: [back.at], isExplicit: false, leftOut };
}

/** The likeliest two columns, unless they leave out many rows that another two would pair. */
function likelyFaces(all: readonly Candidate[]): readonly Candidate[] {
  const likely = withoutUnlikely(all);
  const headed = ['front', 'back'].flatMap(
    (role) => likely.find(({ heading }) => heading?.role === role) ?? [],
  );
  const [front, back = front, ...rivals] = headed.length === 2 ? headed : headedFirst(likely);
  if (!front || !back) return [];
  const spellings = all.filter((column) => column.kind === 'spelling' && column !== back);
  const readings = [
    [front, back],
    ...spellings.map((spelling) => [spelling, back]),
    ...rivals.map((rival) => [front, rival]),
  ];
  const rows = [...front.cells.keys()].filter((row) => front.cells[row] || back.cells[row]);
  const pairsNearlyAll = (faces: readonly Column[]) =>
    nearlyAll(rows, (row) => faces.every(({ cells }) => cells[row]));
  return readings.find(pairsNearlyAll) ?? [front, back];
}

/** An article or a pronunciation is no answer, so it joins its word. Any other column becomes the back. */
function sidesWith({ at, kind }: Candidate, front: Column, back: Column): number[][] {
  if (PRONUNCIATIONS.includes(kind)) return [[front.at, at], [back.at]];
  if (kind !== 'article') return [[front.at], [at]];
  const isOfBack = at > front.at && !back.heading?.group.includes('english');
  return isOfBack ? [[front.at], [at, back.at]] : [[at, front.at], [back.at]];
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
  return PRONUNCIATIONS.map(ofKind).find(Boolean)?.at;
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

const quotes = ({ cells }: Column, other: Column) =>
  most([...cells.entries()], ([row, cell]) => repeats(cell, other.cells[row] ?? ''));

const likelihoodOf = ({ kind, heading }: Candidate) =>
  kind === 'words'
    ? LEAST_LIKELY.length + Number(!!heading) + Number(heading?.role === 'back')
    : LEAST_LIKELY.indexOf(kind);
