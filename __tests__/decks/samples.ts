// Builds workbooks and Anki packages, for the tests and the benchmark.
import { zipSync } from 'fflate';
import initSql from 'sql.js';

export function zip(files, level = 6) {
  const entries = Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level }));
}

const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const DAY_MS = 86_400_000;
const DAY_ZERO = Date.UTC(1899, 11, 30);

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** Takes the rows of each sheet by its name. A cell is a text, a number, a Date or null. */
export const workbook = (sheets) => zip(workbookParts(sheets));

export function workbookParts(sheets) {
  const texts = [];
  const cell = (value, place) => {
    if (value === null) return '';
    if (value instanceof Date)
      return `<c r="${place}" s="1"><v>${(value - DAY_ZERO) / DAY_MS}</v></c>`;
    if (typeof value === 'number') return `<c r="${place}"><v>${value}</v></c>`;
    return `<c r="${place}" t="s"><v>${texts.push(`<si><t>${escaped(value)}</t></si>`) - 1}</v></c>`;
  };
  const row = (values, index) => {
    const cells = values.map((value, at) =>
      cell(value, String.fromCharCode(65 + at) + (index + 1)),
    );
    return `<row r="${index + 1}">${cells.join('')}</row>`;
  };
  const each = (write) => Object.keys(sheets).map(write).join('');
  const relation = (_, n) =>
    `<Relationship Id="r${n}" Type="${RELATION}/worksheet" Target="worksheets/sheet${n}.xml"/>`;
  const sheet = (name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="r${n}"/>`;
  const parts = Object.values(sheets).map((rows, n) => [
    `xl/worksheets/sheet${n}.xml`,
    `<worksheet><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`,
  ]);
  return {
    ...Object.fromEntries(parts),
    'xl/workbook.xml': `<workbook xmlns:r="${RELATION}"><sheets>${each(sheet)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(relation)}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${texts.join('')}</sst>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
  };
}

/** Takes the XML of the rows. */
export const ods = (rows) =>
  zip({
    mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
    'content.xml': `<office:document-content><office:body><office:spreadsheet>
      <table:table table:name="Words">${rows}</table:table>
    </office:spreadsheet></office:body></office:document-content>`,
  });

export const basic = (notes) => ({ name: 'Basic', fields: ['Front', 'Back'], notes });

/** Takes note types, each with its `name`, `fields` and `notes`. */
export async function ankiPackage(types, { old = false } = {}) {
  if (old) return zip({ 'collection.anki2': await collection(types, { old }) });
  return zip({
    'collection.anki2': await collection([basic([['Please update Anki', '']])], { old: true }),
    'collection.anki21b': zstd(await collection(types)),
  });
}

export async function collection(types, { old = false } = {}) {
  const database = new (await initSql()).Database();
  database.run('CREATE TABLE notes (id integer PRIMARY KEY, mid integer, flds text); BEGIN');
  types.forEach(({ notes }, id) => {
    const insert = database.prepare('INSERT INTO notes (mid, flds) VALUES (?, ?)');
    for (const note of notes) insert.run([id, note.join('\x1f')]);
  });
  (old ? describeInJson : describeInTables)(database, types);
  database.run('COMMIT');
  const bytes = Buffer.from(database.export());
  database.close();
  return bytes;
}

function describeInJson(database, types) {
  const models = types.map(({ name, fields, isCloze }) => ({
    name,
    type: Number(Boolean(isCloze)),
    flds: fields.map((name) => ({ name })),
  }));
  database.run('CREATE TABLE col (models text)');
  database.run('INSERT INTO col VALUES (?)', [JSON.stringify({ ...models })]);
}

function describeInTables(database, types) {
  database.run(`CREATE TABLE notetypes (id integer PRIMARY KEY, name text);
    CREATE TABLE fields (ntid integer, ord integer, name text, PRIMARY KEY (ntid, ord)) WITHOUT ROWID`);
  types.forEach(({ name, fields }, id) => {
    database.run('INSERT INTO notetypes VALUES (?, ?)', [id, name]);
    fields.forEach((field, at) =>
      database.run('INSERT INTO fields VALUES (?, ?, ?)', [id, at, field]),
    );
  });
  // Only Anki can make a table with its collation, so that is written in afterwards.
  database.run(`PRAGMA writable_schema = ON;
    UPDATE sqlite_master SET sql = replace(sql, 'name text', 'name text COLLATE unicase')`);
}

export const ZSTD_BLOCK = 128 * 1024;
/** As Anki writes it: a window of 2 MB, and no stated size. */
export const ZSTD_HEADER = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x00, 0x58]);

export function zstdBlock(content, { size = content.length, repeated = false, last = false }) {
  const header = Buffer.alloc(3);
  header.writeUIntLE(size * 8 + (repeated ? 2 : 0) + (last ? 1 : 0), 0, 3);
  return Buffer.concat([header, content]);
}

/** A frame of raw blocks, since Node 20 cannot compress with zstd. */
function zstd(bytes) {
  const count = Math.ceil(bytes.length / ZSTD_BLOCK);
  const blocks = Array.from({ length: count }, (_, n) =>
    zstdBlock(bytes.subarray(n * ZSTD_BLOCK, (n + 1) * ZSTD_BLOCK), { last: n === count - 1 }),
  );
  return Buffer.concat([ZSTD_HEADER, ...blocks]);
}
