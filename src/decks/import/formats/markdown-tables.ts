import { finding, NO_ROW, type Finding } from '../findings';
import { MAX_COLUMNS, type Row } from '../parsed-list';
import type { Sheet } from '../sheets';

/** One or more tables with matching columns, merged. The first row is the header. */
export interface MarkdownTable extends Sheet {
  readonly rows: Row[];
  readonly skipped: Finding[];
}

const PIPE = /(?<!\\)\|/;
const RULE_CELL = /^\s*:?-+:?\s*$/;

/** The tables among some prose. Those with as many columns, or the same first two, are joined. */
export function findTables(lines: readonly string[]): MarkdownTable[] {
  const tables = new Map<string | number, MarkdownTable>();
  const found: MarkdownTable[] = [];
  for (let at = 0; at < lines.length; at++) {
    if (!startsTable(lines, at)) continue;
    const header = rowAt(lines, at);
    const headings = headingsOf(header);
    const keys = [headings.slice(0, 2).join('|'), headings.length];
    let table = keys.map((key) => tables.get(key)).find(Boolean);
    if (table) table.skipped.push(finding(header, 'the header again', false));
    else {
      table = { name: `table ${found.length + 1}`, rows: [header], skipped: [] };
      found.push(table);
    }
    for (const key of keys) tables.set(key, table);
    table.skipped.push(finding(rowAt(lines, at + 1), NO_ROW.rule, false));

    const order = orderOf(headings, table.rows[0] ?? header);
    for (at += 1; lines[at + 1]?.includes('|') && !startsTable(lines, at + 1); at++) {
      const row = rowAt(lines, at + 1);
      table.rows.push(order ? { ...row, cells: order.map((from) => row.cells[from] ?? '') } : row);
    }
  }
  return found;
}

function startsTable(lines: readonly string[], at: number): boolean {
  const rule = lines[at + 1] ?? '';
  if (!rule.includes('|') || !lines[at]?.includes('|')) return false;
  // `| - | - |` is not enough, since people also write an empty row that way.
  return /--|:-|-:|\|-/.test(rule) && cellsOf(rule).every((cell) => RULE_CELL.test(cell));
}

const cellsOf = (line: string) =>
  line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(PIPE, MAX_COLUMNS + 1)
    .map((cell) => cell.replaceAll('\\|', '|'));

function rowAt(lines: readonly string[], at: number): Row {
  const source = lines[at] ?? '';
  return { line: at + 1, end: at + 2, source, cells: cellsOf(source) };
}

const headingsOf = ({ cells }: Row) => cells.map((cell) => cell.slice(0, 100).trim().toLowerCase());

/** Where each column of the first table stands in a later one, if that has them in another order. */
function orderOf(headings: readonly string[], firstHeader: Row): number[] | null {
  const order = headingsOf(firstHeader).map((heading) => headings.indexOf(heading));
  const hasAll = !order.includes(-1) && new Set(order).size === order.length;
  return hasAll && order.some((from, to) => from !== to) ? order : null;
}
