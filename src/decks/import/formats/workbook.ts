// Excel's .xlsx and LibreOffice's .ods.
import type { CellValue } from 'hucre/xlsx';
import { accept, refuse, type Result } from '../../../engine/result';
import { clean } from '../../../text/clean';
import { DAMAGED } from '../archive/limits';
import { unpack, type Archive } from '../archive/zip';
import { MAX_COLUMNS, rowOf, type ListReader, type Row } from '../parsed-list';
import { pickSheet, type Sheet } from '../sheets';
import { DAY_ZERO, odsText, xlsxText, type CellText } from './workbook-cells';
import { cellsIn, hiddenTables, repaired, USUAL_PARTS } from './workbook-repairs';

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

export async function readWorkbook(
  archive: Archive,
  kind: 'xlsx' | 'ods',
): Promise<Result<ListReader>> {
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
    parts[path] = repaired(bytes.toString('latin1'), kind);
    if ((cells += cellsIn(parts[path])) > MAX_CELLS) return refuse(TOO_WIDE);
  }
  const [first, ...others] = await sheetsOf(parts, kind).catch(() => []);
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

async function sheetsOf(parts: Record<string, string>, kind: 'xlsx' | 'ods'): Promise<Sheet[]> {
  // The library unpacks without our limit, so it gets an archive of the parts already checked.
  const { zipSync } = await import('fflate');
  const files = Object.entries(parts).map(
    ([path, xml]) => [path, Buffer.from(xml, 'latin1')] as const,
  );
  const archive = zipSync(Object.fromEntries(files), { level: 0 });
  if (kind === 'ods') {
    const hidden = hiddenTables(parts['content.xml'] ?? '');
    const { sheets } = await (await import('hucre/ods')).readOds(archive);
    return sheets.map(({ name, rows }, index) => ({
      name: clean(name),
      isHidden: hidden[index],
      rows: rowsOf(rows, odsText),
    }));
  }
  const [{ readXlsx }, { format }] = [await import('hucre/xlsx'), await import('numfmt')];
  const { sheets, dateSystem = '1900' } = await readXlsx(archive, {
    // Styles take much memory, and most lists have no number formats.
    readStyles: /[<:]xf\s[^<>]*numFmtId=["'][1-9]/.test(parts['xl/styles.xml'] ?? ''),
    // A damaged workbook can list one sheet again and again.
    sheets: (_, index) => index < files.length,
  });
  return sheets.map(({ name, rows, cells, hidden, veryHidden }) => ({
    name: clean(name),
    isHidden: hidden ?? veryHidden,
    rows: rowsOf(rows, (value, row, column) => {
      const code = cells?.get(`${row},${column}`)?.style?.numFmt ?? '';
      return xlsxText(value, code, DAY_ZERO[dateSystem], format);
    }),
  }));
}

function rowsOf(
  rows: readonly CellValue[][],
  textOf: (value: CellValue, row: number, column: number) => CellText,
): Row[] {
  return rows.flatMap((values, index) => {
    const beyond = values.slice(MAX_COLUMNS).filter(Boolean).slice(0, 1);
    const texts = [...values.slice(0, MAX_COLUMNS), ...beyond].map((value, column) =>
      textOf(value, index, column),
    );
    const cells = texts.map(({ shown }) => shown);
    if (!cells.some(Boolean)) return [];
    const row = rowOf(index + 1, cells);
    const isFormatted = texts.some(({ shown, stored }) => shown !== stored);
    return isFormatted ? { ...row, stored: texts.map(({ stored }) => stored) } : row;
  });
}
