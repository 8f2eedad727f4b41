import {
  columnCount,
  filledCells,
  MAX_COLUMNS,
  SAMPLE_ROWS,
  type ParsedList,
  type Row,
} from '../parsed-list';
import { guessHeading, headingOf, type Heading } from './headings';
import { isNumber } from './kinds';

/** What stands above the pairs of a table. */
export interface ListTop {
  /** Rows before this one are a title or a header. */
  readonly start: number;
  readonly header?: Row;
}

const MAX_TITLE_ROWS = 8;
/** A header is guessed from its form only if at least this many rows follow it. */
const ROWS_TO_JUDGE = 3;

/** `wanted` is true for --header and false for --no-header. */
export function findTop(parsed: ParsedList, wanted: boolean | undefined): ListTop {
  const sample = parsed.rows.slice(0, SAMPLE_ROWS);
  if (parsed.hasHeader !== undefined)
    return topAt(0, parsed.names ? parsed.hasHeader : (wanted ?? parsed.hasHeader), sample);
  const isWide = sample.some((row) => filledCells(row).length > 1);
  return isWide ? topOfColumns(sample, wanted) : topOfColumn(sample, wanted);
}

const topAt = (titles: number, hasHeader: boolean, sample: readonly Row[]): ListTop =>
  hasHeader ? { start: titles + 1, header: sample[titles] } : { start: titles };

/** How many rows at the top pass a test. None if all do. */
const countTitles = (sample: readonly Row[], isOne: (row: Row) => boolean) =>
  Math.max(
    0,
    sample.findIndex((row) => !isOne(row)),
  );

function topOfColumns(sample: readonly Row[], wanted: boolean | undefined): ListTop {
  const knownAt = sample.slice(0, MAX_TITLE_ROWS).findIndex((row, index) => {
    const above = sample.slice(0, index).filter((title) => filledCells(title).length > 1);
    return (
      isHeader(row, sample[index + 1]) &&
      above.every(
        (title) =>
          isSetApart(title, sample) ||
          isLabel(title) ||
          title.cells.slice(0, columnCount([title])).includes(''),
      )
    );
  });
  if (knownAt >= 0) return topAt(knownAt, wanted ?? true, sample);

  const titles = countTitles(sample, (row) => isTitle(row, sample));
  const rows = sample.slice(titles);
  const looksLikeOne =
    rows.length > ROWS_TO_JUDGE && (standsOut(rows) || differsInKind(rows) || isNearlyHeader(rows));
  return topAt(titles, wanted ?? looksLikeOne, sample);
}

function topOfColumn(sample: readonly Row[], wanted: boolean | undefined): ListTop {
  const titles = countTitles(
    sample,
    (row) => isLabel(row) || (row === sample[0] && isSetApart(row, sample)),
  );
  const rows = sample.slice(titles);
  const heading = rows[0]?.cells.find(Boolean) ?? '';
  const isHeading = /^(words?|terms?|front|vocab(ulary)?)$/i.test(heading)
    ? rows.length > 1
    : rows.length > ROWS_TO_JUDGE && headingOf(heading) !== undefined && standsOut(rows);
  // A first row that only stands apart counts as the header, so that --no-header can keep it.
  if (titles === 1 && !isHeading && !sample.slice(0, 1).some(isLabel))
    return topAt(0, wanted ?? true, sample);
  return topAt(titles, wanted ?? isHeading, sample);
}

/** Ignores cells that the next row repeats, as in `English,German,dog,Hund`: those are data. */
function isHeader({ cells }: Row, next: Row | undefined): boolean {
  const own = cells.filter((cell, at) => cell !== next?.cells[at]);
  return areHeadings((own.length > 0 ? own : cells).slice(0, MAX_COLUMNS).map(knownHeading));
}

/** A name such as `meaning_en` or `imageUrl` is never a word to learn, so one known part makes it a heading. */
const knownHeading = (cell: string) =>
  (/^\w+$/.test(cell) && /_|[a-z][A-Z]/.test(cell) ? guessHeading : headingOf)(cell);

function areHeadings(headings: readonly (Heading | undefined)[]): boolean {
  const ideas = new Set(headings.flatMap((heading) => (heading ? [heading.group] : [])));
  return ideas.size >= 2 && headings.some((heading) => heading && heading.role !== 'extra');
}

/** Short cells that each hold a heading among other words, as "Standard Spanish" does. */
function isNearlyHeader([top, next]: readonly Row[]): boolean {
  const cells = top?.cells.filter((cell, at) => cell !== '' && cell !== next?.cells[at]) ?? [];
  const headings = cells.map((cell) =>
    /^\p{Lu}[^.?!]*$/u.test(cell) ? guessHeading(cell) : headingOf(cell),
  );
  return headings.every(Boolean) && areHeadings(headings);
}

/** A word above a column of numbers, or a Latin one above a column in another script. */
function differsInKind([top, ...rest]: readonly Row[]): boolean {
  if (!top) return false;
  const isOtherScript = (cell: string) => /[^\P{L}\p{sc=Latin}]/u.test(cell);
  const headings = top.cells.slice(0, columnCount([top]));
  return (
    !headings.some((cell) => isNumber(cell) || isOtherScript(cell)) &&
    headings.some((heading, at) => {
      const all = (test: (cell: string) => boolean) =>
        rest.every(({ cells }) => test(cells[at] ?? ''));
      return (
        /^[a-z][a-z _]*$/i.test(heading) &&
        /[a-z]/.test(heading) &&
        (all(isNumber) || all(isOtherScript))
      );
    })
  );
}

/** Like "Class:" or "Teacher:, Room 4". */
const isLabel = (row: Row) => /\S:$/.test(filledCells(row)[0] ?? '');

/** An empty line follows, and the rows below are not all spaced out like that. */
function isSetApart(row: Row, sample: readonly Row[]): boolean {
  const index = sample.indexOf(row);
  const gapAfter = (at: number) => (sample[at + 1]?.line ?? 0) > (sample[at]?.end ?? 0);
  return gapAfter(index) && index + 2 < sample.length && !gapAfter(index + 1);
}

/** One cell, or a sentence with a comma in it above rows that have no space after theirs. */
function isTitle(row: Row, sample: readonly Row[]): boolean {
  const hasNoSpaceAfterComma = ({ source }: Row) => /[,;]\S/.test(source);
  const isSentence = /^[^"\t|]*[,;] /.test(row.source) && !hasNoSpaceAfterComma(row);
  const below = sample.slice(1);
  return (
    filledCells(row).length < 2 ||
    (isSentence && below.length > 1 && below.every(hasNoSpaceAfterComma))
  );
}

/** The first row is in capitals, and no other is. */
function standsOut([top, ...rest]: readonly Row[]): boolean {
  const starts = (pattern: RegExp) => (row: Row) =>
    filledCells(row).every((cell) => pattern.test(cell));
  return !!top && starts(/^\p{Lu}../u)(top) && rest.every(starts(/^\P{Lu}/u));
}
