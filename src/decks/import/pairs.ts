import type { Pair } from '../../engine/deck';
import { excerpt } from '../../text/clean';
import { clustersOf } from '../../text/width';
import { isOneColumn, pairOf, pronunciationColumn, type ChosenColumns } from './columns/choose';
import type { ListTop } from './columns/header';
import { finding, type Finding, type Findings } from './findings';
import { most } from './fractions';
import { filledCells, MAX_TEXT, type ParsedList, type Row } from './parsed-list';
import { looksLikePair } from './text/separator';
import { separatorName } from './text/separator-names';

export interface Pairs extends Findings {
  readonly pairs: Pair[];
  /** For each pair, how its word is said. Empty if the list does not tell. */
  readonly pronunciations: string[];
}

const MAX_FACE = 500;

const isTooLong = (face: string) =>
  face.length > MAX_FACE && (face.length >= MAX_TEXT || clustersOf(face).length > MAX_FACE);

/** As Excel writes them in its commoner languages, and as LibreOffice does. */
const SPREADSHEET_ERROR =
  /^(#(N\/[ABD]|NV|BEZUG|[¡¿]?[\p{Lu}/]{3,12}0?[!?]|GETTING_DATA|Н\/Д)|(Err|Fehler): ?\d{3})$/u;

/** The pairs of a table, with a finding for each row that gives none or a doubtful one. */
export function takePairs(parsed: ParsedList, top: ListTop, choice: ChosenColumns): Pairs {
  const { start, header } = top;
  const findings: Findings = {
    skipped: parsed.rows.slice(0, start).map((row) => aboveThePairs(row, parsed.rows, top)),
    warnings: [],
  };
  const rows = parsed.rows.slice(start);
  const hasExtraCells = overflowTest(parsed, top, choice);
  const headerText = header?.cells.join();
  const headerFront = header && pairOf(header, choice)[0];
  const firstLineOf = new Map<string, number>();
  const pairs: Pair[] = [];
  const pronunciations: string[] = [];
  const saidAt = pronunciationColumn(rows, header?.cells ?? parsed.names, choice);

  for (const row of rows) {
    const pair = pairOf(row, choice);
    const overflows = hasExtraCells(row);
    const key = `${pair[0]}\n${pair[1]}`;
    const earlier = firstLineOf.get(key);
    const fault =
      reasonToSkip(row, pair, parsed) ?? (overflows ? ambiguousSplit(row, parsed) : null);
    if (fault) findings.skipped.push(finding(row, fault));
    else if (earlier) findings.skipped.push(finding(row, `it repeats line ${earlier}`, false));
    else if (headerFront === pair[0] && row.cells.join() === headerText) {
      findings.skipped.push(finding(row, 'the header again', false));
    } else {
      firstLineOf.set(key, row.line);
      pairs.push(pair);
      if (saidAt !== undefined) pronunciations.push(excerpt(row.cells[saidAt] ?? '', MAX_FACE));
      const doubt = warningFor(row, choice, overflows);
      if (doubt) findings.warnings.push(finding(row, doubt));
    }
  }
  return { ...findings, pairs, pronunciations };
}

/** Gives a test for a row that has more cells than its table has columns. */
function overflowTest(
  parsed: ParsedList,
  { start, header }: ListTop,
  { front, back }: ChosenColumns,
) {
  const { names, ignored = [] } = parsed;
  const rows = parsed.rows.slice(start);
  const last = Math.max(...front, ...back, ((header?.cells ?? names)?.length ?? 0) - 1);
  const hasExtra = ({ cells }: Row) =>
    cells.length > last + 1 &&
    cells.some((cell, at) => at > last && cell !== '' && !ignored.includes(at));
  // If most rows have extra cells, those are real columns. One row is too few to tell.
  const areColumns =
    rows.length > 1 &&
    (rows.every(hasExtra) || most(rows, (row) => hasExtra(row) && !ambiguousSplit(row, parsed)));
  return areColumns ? () => false : hasExtra;
}

function aboveThePairs(row: Row, rows: readonly Row[], { start, header }: ListTop): Finding {
  if (header) return finding(row, row === header ? 'a header' : 'a title', false);
  // With one filled cell and no blank line below, it may be a title or half of a pair.
  const isPadded = row.cells.length > 1 && filledCells(row).length === 1;
  return isPadded && rows[start]?.line === row.end
    ? finding(row, 'a title, or one side of the pair is missing')
    : finding(row, 'a title', false);
}

function reasonToSkip(row: Row, pair: Pair, { splitAt }: ParsedList): string | null {
  if (pair.includes('')) {
    return row.cells.length > 1 || !splitAt
      ? 'one side of the pair is missing'
      : `it has no ${separatorName(splitAt)} between two faces`;
  }
  if (pair.some(isTooLong)) return `a face is over ${MAX_FACE} characters`;
  return pair.some((face) => SPREADSHEET_ERROR.test(face)) ? 'it holds a spreadsheet error' : null;
}

/**
 * Rejects `yes, please,sí, por favor` and `a - b - c`: the first face could end at any separator.
 */
function ambiguousSplit({ source }: Row, { splitAt: separator = '' }: ParsedList): string | null {
  const bare = source.replace(/"[^"]*"/g, 'q');
  const inSentence = /^[,;]$/.test(separator) && bare.includes(`${separator} `);
  return inSentence || separator.length > 1
    ? `it has "${separator}" more than once; put each face in quotes, and one pair on a line`
    : null;
}

function warningFor(row: Row, choice: ChosenColumns, overflows: boolean): string | null {
  if (overflows && !choice.isExplicit)
    return 'it has more than its two faces, and the rest is left out';
  const isGuessedWhole = isOneColumn(choice) && !choice.isExplicit;
  if (isGuessedWhole && [row.source, pairOf(row, choice)[0]].every(looksLikePair)) {
    return 'it is read as one face, like the other rows';
  }
  const lost = row.source.includes('\ufffd');
  return lost ? 'a character was lost before it was saved' : null;
}
