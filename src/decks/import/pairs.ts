import type { Pair } from '../../engine/deck';
import { filled, type Columns } from './columns';
import { finding, type Findings } from './findings';
import { nameOf } from './hints';
import type { Row } from './rows';
import { looksSplit } from './separator';

const MAX_FACE = 500;

const SPREADSHEET_ERROR = /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|ERROR!)$/;

/** The pairs of a table. Each row that gives none, or a doubtful one, is added to the findings. */
export function takePairs(
  table: readonly Row[],
  columns: Columns,
  separator: string,
  findings: Findings,
): Pair[] {
  const { start, header, front, back } = columns;
  findings.skipped.push(...table.slice(0, start).map((row) => aboveThePairs(row, table, columns)));

  const rows = table.slice(start);
  const lastColumn = Math.max(front, back, (header?.cells.length ?? 0) - 1);
  const hasExtra = (row: Row) => row.cells.findLastIndex(Boolean) > lastColumn;
  // A lone long row is more likely a list of words than a pair with notes.
  const extrasAreRare = !rows.every(hasExtra) || rows.length === 1;
  const headerText = header?.cells.join();
  const firstLineOf = new Map<string, number>();
  const pairs: Pair[] = [];

  for (const row of rows) {
    const pair: Pair = [row.cells[front] ?? '', row.cells[back] ?? ''];
    const overflows = extrasAreRare && hasExtra(row);
    const key = `${pair[0]}\n${pair[1]}`;
    const earlier = firstLineOf.get(key);
    const fault = faultOf(row, pair, separator) ?? (overflows ? splitFault(row, separator) : null);
    if (fault) findings.skipped.push(finding(row, fault));
    else if (earlier) findings.skipped.push(finding(row, `it repeats line ${earlier}`, false));
    else if (header?.cells[front] === pair[0] && row.cells.join() === headerText) {
      findings.skipped.push(finding(row, 'the header again', false));
    } else {
      firstLineOf.set(key, row.line);
      pairs.push(pair);
      const doubt = doubtOf(row, columns, overflows);
      if (doubt) findings.warnings.push(finding(row, doubt));
    }
  }
  return pairs;
}

function aboveThePairs(row: Row, table: readonly Row[], columns: Columns) {
  const { start, header, guessed, front, back } = columns;
  if (row === header) return finding(row, guessed ? 'taken for a header' : 'a header', guessed);
  if (header) return finding(row, 'a title', false);
  if (front === back) return finding(row, 'taken for a title; if it is one, put # before it');
  // A spreadsheet pads a title with empty cells, and so it does a pair with one side missing.
  const isPadded = row.cells.length > 1 && filled(row).length === 1;
  return isPadded && table[start]?.line === row.end
    ? finding(row, 'a title, or one side of the pair is missing')
    : finding(row, 'a title', false);
}

function faultOf(row: Row, pair: Pair, separator: string): string | null {
  if (pair.includes('')) {
    return row.cells.length > 1
      ? 'one side of the pair is missing'
      : `it has no ${nameOf(separator)} between two faces`;
  }
  if (pair.some((face) => face.length > MAX_FACE)) return `a face is over ${MAX_FACE} characters`;
  return pair.some((face) => SPREADSHEET_ERROR.test(face)) ? 'it holds a spreadsheet error' : null;
}

/** In `yes, please,sí, por favor` or `a - b - c`, nothing tells where the first face ends. */
function splitFault({ source }: Row, separator: string): string | null {
  const bare = source.replace(/"[^"]*"/g, 'q');
  const inSentence = /^[,;]$/.test(separator) && bare.includes(`${separator} `);
  return inSentence || separator.length > 1
    ? `it has "${separator}" more than once; put each face in quotes, and one pair on a line`
    : null;
}

function doubtOf(row: Row, { front, back, odd }: Columns, overflows: boolean): string | null {
  if (overflows) return 'it has more than its two faces, and the rest is left out';
  if (row === odd) return 'it is read as a pair; if it is a title or a header, put # before it';
  if (front === back && looksSplit(row.source) && looksSplit(row.cells[front] ?? '')) {
    return 'it is read as one face, like the other rows';
  }
  const lost = row.source.includes('\ufffd');
  return lost ? 'a character was lost before it was saved' : null;
}
