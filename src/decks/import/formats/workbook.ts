// Excel's .xlsx and LibreOffice's .ods.
import type { CellValue, Workbook } from 'hucre/xlsx';
import { accept, refuse, type Result } from '../../../engine/result';
import { clean } from '../../../text/clean';
import { DAMAGED } from '../archive/limits';
import { unpack, type Archive } from '../archive/zip';
import { pickSheet, type Sheet } from '../sheets';
import { MAX_COLUMNS, MAX_TEXT, rowOf, type TableReader } from '../table';
import { cellsIn, cured, USUAL_PARTS } from './workbook-cures';

/** Leaves out pictures, comments and all else that holds no cells. */
const NEEDED = {
  xlsx: /^_rels\/\.rels$|^xl\/(_rels|\w*sheets)\/[^/]+$|^xl\/[^/]+\.xml$/,
  ods: /^(mimetype|content\.xml)$/,
};
/** The end of a row that holds something. */
const ROW = /<\/(?:c|x:c|table:table-cell)>(?:<[^<>]*\/>)*<\/(?:row|x:row|table:table-row)>/g;
const [MAX_SHEET_ROWS, MAX_CELLS] = [500_000, 20_000_000];
const TOO_LONG = 'It has over 500,000 rows, which is too large for a workbook. Save it as CSV.';
const TOO_WIDE = 'Its cells lie too far apart. Copy the list into a new workbook.';
/** The format of a duration, such as `[h]:mm`, which is number 46 if it is built in. */
const DURATION = /\[(h+|m+|s+)\]|numFmtId="46"/i;
const DAY_ZERO = { 1900: Date.UTC(1899, 11, 31), 1904: Date.UTC(1904, 0, 1) };
/** Significant digits, as in a spreadsheet, so that 0.1 + 0.2 gives 0.3. */
const DIGITS = 15;

export async function readWorkbook(
  archive: Archive,
  kind: 'xlsx' | 'ods',
): Promise<Result<TableReader>> {
  let [rows, cells] = [0, 0];
  // Latin-1 keeps every byte as it is.
  const isTooLong = (xml: Buffer) =>
    (rows += xml.toString('latin1').match(ROW)?.length ?? 0) > MAX_SHEET_ROWS;
  const packed = await unpack(
    archive,
    (path) => NEEDED[kind].test(path),
    (xml) => (isTooLong(xml) ? TOO_LONG : null),
  );
  if (!packed.ok) return packed;
  const parts: Record<string, string> = { ...USUAL_PARTS };
  for (const [path, bytes] of packed.value) {
    parts[path] = cured(bytes.toString('latin1'), kind);
    if ((cells += cellsIn(parts[path])) > MAX_CELLS) return refuse(TOO_WIDE);
  }
  const [first, ...others] = await parse(parts, kind).then(sheetsOf, () => []);
  if (!first) return refuse(DAMAGED);
  return accept(({ sheet }) => {
    const { picked, ...choice } = pickSheet([first, ...others], sheet);
    return accept({
      ...choice,
      rows: picked.rows,
      skipped: [],
      origin: `from the sheet "${picked.name}"`,
    });
  });
}

/** The library unpacks without our limit, so it gets an archive of the parts already checked. */
async function parse(parts: Record<string, string>, kind: 'xlsx' | 'ods'): Promise<Workbook> {
  const { zipSync } = await import('fflate');
  const files = Object.entries(parts).map(
    ([path, xml]) => [path, Buffer.from(xml, 'latin1')] as const,
  );
  const archive = zipSync(Object.fromEntries(files), { level: 0 });
  if (kind === 'ods') return (await import('hucre/ods')).readOds(archive);
  return (await import('hucre/xlsx')).readXlsx(archive, {
    readStyles: DURATION.test(parts['xl/styles.xml'] ?? ''),
    // A damaged workbook can list one sheet again and again.
    sheets: (_, index) => index < files.length,
  });
}

function sheetsOf({ sheets, dateSystem = '1900' }: Workbook): Sheet[] {
  return sheets.map(({ name, rows, cells: styled }) => ({
    name: clean(name),
    rows: rows.flatMap((values, row) => {
      const beyond = values.slice(MAX_COLUMNS).filter(Boolean).slice(0, 1);
      const cells = [...values.slice(0, MAX_COLUMNS), ...beyond].map((value, column) =>
        value instanceof Date
          ? dateText(
              value.getTime(),
              DAY_ZERO[dateSystem],
              styled?.get(`${row},${column}`)?.style?.numFmt,
            )
          : textOf(value),
      );
      return cells.some(Boolean) ? [rowOf(row + 1, cells)] : [];
    }),
  }));
}

function textOf(value: CellValue): string {
  if (typeof value === 'string') return clean(value.slice(0, MAX_TEXT));
  if (typeof value === 'number') return String(Number(value.toPrecision(DIGITS)));
  return value === null ? '' : String(value).toUpperCase();
}

/** `2024-05-01`, `14:30` or both. A time alone, or a duration, counts from the workbook's day zero. */
function dateText(ms: number, dayZero: number, format = ''): string {
  const date = new Date(Math.round(ms / 1000) * 1000);
  const [day = '', hour = '', ...rest] = Number.isNaN(ms)
    ? []
    : date.toISOString().split(/[T:.]/, 4);
  const minutes = rest.join(':').replace(/:00$/, '');
  const hours = Math.floor((date.getTime() - dayZero) / 3_600_000);
  // Excel counts a 29 February 1900 that never was.
  if (DURATION.test(format))
    return `${hours + 24 * Number(dayZero === DAY_ZERO[1900] && day >= '1900-03')}:${minutes}`;
  if (hours >= 0 && hours < 24) return `${hour}:${minutes}`;
  return !day || hour + minutes === '0000' ? day : `${day} ${hour}:${minutes}`;
}
