import { accept, refuse, type Result } from '../../../engine/result';
import type { ListOptions } from '../../../records/list-source';
import { clean } from '../../../text/clean';
import { DAMAGED } from '../archive/limits';
import { unpack, type Archive } from '../archive/zip';
import { pickSheet, type Sheet } from '../sheets';
import { MAX_COLUMNS, MAX_ROWS, rowOf, type Table } from '../table';

/** Leaves out pictures, charts and all else that holds no cells. */
const NEEDED = /^xl\/(_rels\/workbook\.xml\.rels|(worksheets\/)?[^/]+\.xml)$/;
const PLACE = /\sr\s*=\s*["']([^"'<>]*)/g;
const MAX_CELLS = 30_000_000;
const TOO_WIDE = 'Its cells lie too far apart. Copy the list into a new workbook.';
/** Cuts text that is too long for a face anyway, since many cells can share one huge string. */
const MAX_TEXT = 1000;
/** Significant digits, as in a spreadsheet, so that 0.1 + 0.2 gives 0.3. */
const DIGITS = 15;

export const isWorkbook = ({ files }: Archive): boolean => files.has('xl/workbook.xml');

export async function readWorkbook(archive: Archive, options: ListOptions): Promise<Result<Table>> {
  const parts = await unpack(archive, (path) => NEEDED.test(path));
  if (!parts.ok) return parts;
  const cells = [...parts.value.values()].reduce((sum, part) => sum + areaOf(part), 0);
  if (cells > MAX_CELLS) return refuse(TOO_WIDE);

  const [first, ...others] = await sheetsOf(parts.value);
  if (!first) return refuse(DAMAGED);
  const { picked, ...choice } = pickSheet([first, ...others], options.sheet);
  const origin = `from the sheet "${picked.name}"`;
  return accept({ ...choice, rows: picked.rows, skipped: [], origin });
}

/** How many cells the library would allocate. It fills every gap, so a tiny file can need many. */
function areaOf(xml: Buffer): number {
  let [rows, columns] = [0, 1];
  for (const [, place = ''] of xml.toString('latin1').matchAll(PLACE)) {
    const letters = /^\D*/.exec(place)?.[0] ?? '';
    const column = Buffer.from(letters).reduce((sum, letter) => sum * 26 + letter - 64, 0);
    rows = Math.max(rows, Number(place.slice(letters.length)) || 0);
    columns = Math.max(columns, column);
  }
  return rows > MAX_ROWS ? Infinity : rows * columns;
}

/** None if the workbook is damaged. */
async function sheetsOf(parts: ReadonlyMap<string, Buffer>): Promise<Sheet[]> {
  const { zipSync } = await import('fflate');
  const { default: readExcelFile } = await import('read-excel-file/universal');
  // The library unpacks without any limit, so it gets an archive of the parts already checked.
  const archive = new Blob([zipSync(Object.fromEntries(parts), { level: 0 })]);
  const sheets = await readExcelFile(archive).catch(() => []);
  // A damaged workbook can list one sheet again and again.
  const distinct = new Map(sheets.map(({ sheet, data }) => [data, sheet]));
  // A sheet that is only a chart comes without data.
  return [...distinct]
    .filter(([data]) => Array.isArray(data))
    .map(([data, sheet]) => ({
      name: clean(sheet),
      rows: data.flatMap((values, index) => {
        const cells = values.slice(0, MAX_COLUMNS).map(textOf);
        return cells.some(Boolean) ? [rowOf(index + 1, cells)] : [];
      }),
    }));
}

function textOf(value: unknown): string {
  if (typeof value === 'string') return clean(value.slice(0, MAX_TEXT));
  if (typeof value === 'number') return String(Number(value.toPrecision(DIGITS)));
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  return value instanceof Date ? dateText(value) : '';
}

/** `2024-05-01`, `14:30` or both. A spreadsheet keeps a time alone on a day before 1900. */
function dateText(date: Date): string {
  const rounded = new Date(Math.round(date.getTime() / 1000) * 1000);
  if (Number.isNaN(rounded.getTime())) return '';
  const [day = '', clock = ''] = rounded.toISOString().split(/[T.]/);
  const time = clock.replace(/:00$/, '');
  if (day.startsWith('1899-12-3')) return time;
  return time === '00:00' ? day : `${day} ${time}`;
}
