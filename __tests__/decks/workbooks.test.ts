// What the definitions of .xlsx and .ods allow, and libraries get wrong.
import { pairsOf, read } from './read';
import { ods, workbookParts, zip } from './samples';

const SHEET = 'xl/worksheets/sheet0.xml';
const inline = (text, place = '') => `<c ${place} t="inlineStr"><is><t>${text}</t></is></c>`;
const STYLES = `<styleSheet><numFmts><numFmt numFmtId="170" formatCode="[h]:mm"/></numFmts>
  <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="170"/><xf numFmtId="20"/></cellXfs></styleSheet>`;

function bookWith(rows, { is1904 = false } = {}) {
  const parts = workbookParts({ Words: [] });
  parts[SHEET] = `<worksheet><sheetData>${rows}</sheetData></worksheet>`;
  parts['xl/styles.xml'] = STYLES;
  if (is1904)
    parts['xl/workbook.xml'] = parts['xl/workbook.xml'].replace(
      '<sheets>',
      '<workbookPr date1904="true"/>$&',
    );
  return parts;
}

test.each([
  [inline('&#x20BB7;&#128054;'), '𠮷🐶', false],
  [inline('<![CDATA[a < b]]>'), 'a < b', false],
  ['<c t="d"><v>12:30:00</v></c>', '12:30', false],
  ['<c t="d"><v>1969-07-20T00:00:00Z</v></c>', '1969-07-20', false],
  ['<c t="b"><v>0</v></c>', 'FALSE', false],
  ['<c s="1"><v>25404</v></c>', '1969-07-20', false],
  ['<c s="1"><v>23942</v></c>', '1969-07-20', true],
  ['<c s="3"><v>0.375</v></c>', '9:00', true],
  ['<c s="2"><v>1.5</v></c>', '36:00', false],
  ['<c s="2"><v>100</v></c>', '2400:00', false],
  ['<c s="2"><v>100</v></c>', '2400:00', true],
])('the cell %s is %s', async (cell, text, is1904) => {
  expect(await pairsOf(zip(bookWith(`<row>${inline('x')}${cell}</row>`, { is1904 })))).toEqual([
    `x=${text}`,
  ]);
});

const formatted = (code, value) => ({
  ...bookWith(`<row>${inline('x')}<c s="1"><v>${value}</v></c></row>`),
  'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="170" formatCode='${code}'/></numFmts>
    <cellXfs><xf numFmtId="0"/><xf numFmtId="170"/></cellXfs></styleSheet>`,
});

test.each([
  ['0%', 0.5, '50%', '0.5'],
  ['# ?/?', 1 / 3, '1/3', '0.333333333333333'],
  ['000', 7, '007', '7'],
  ['_("$"* #,##0.00_)', 1204.5, '$1,204.50', '1204.5'],
  ['mmmm yyyy', 25385, 'July 1969', '1969-07-01'],
  ['[$-407]mmmm', 25385, 'Juli', '1969-07-01'],
  ['mmm-yy', 37073, 'Jul-01', '2001-07-01'],
  ['d-mmm h:mm', 41255.5, '12-Dec 12:00', '2012-12-12 12:00'],
  ['h:mm AM/PM', 0.75, '6:00 PM', '18:00'],
  ['[h]:mm:ss', 100.5, '2412:00:00', '2412:00'],
  ['dd.mm.yy', 25404.5, '1969-07-20', '1969-07-20 12:00'],
  ['dddd, mmmm d, yyyy', 25404, '1969-07-20', undefined],
  ['m/d/yy h:mm', 25404.5, '1969-07-20 12:00', undefined],
  ['General', 1234567890123, '1234567890123', undefined],
  ['0;0;0;0;0;0', 7, '7', undefined],
])('the format %s shows %d as %s', async (code, value, shown, stored) => {
  const list = (await read(zip(formatted(code, value)))).value;
  expect([list.pairs[0][1], list.formatted[0]?.stored[1]]).toEqual([shown, stored]);
});

test.each(['hidden', 'veryHidden'])(
  'a %s sheet comes last, and keeps its number',
  async (state) => {
    const long = Array.from({ length: 9 }, (_, n) => [`a${n}`, `b${n}`]);
    const parts = workbookParts({ Old: long, Words: [['dog', 'Hund']] });
    parts['xl/workbook.xml'] = parts['xl/workbook.xml'].replace(
      'name="Old"',
      `$& state="${state}"`,
    );
    expect(await pairsOf(zip(parts))).toEqual(['dog=Hund']);
    expect(await pairsOf(zip(parts), '', { sheet: '1' })).toHaveLength(9);
    expect(await pairsOf(zip(parts), '', { sheet: 'x' })).toContain('Its sheets are Words, Old.');
  },
);

test('the main part may have another name', async () => {
  const parts = Object.entries(workbookParts({ Words: [['dog', 'Hund']] }));
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument';
  const book = zip({
    ...Object.fromEntries(parts.map(([path, xml]) => [path.replace('workbook', 'workbook2'), xml])),
    '_rels/.rels': `<Relationships><Relationship Id="a" Type="${type}" Target="/xl/workbook2.xml"/></Relationships>`,
  });
  expect(await pairsOf(book)).toEqual(['dog=Hund']);
});

test('an empty cell with a format may lie anywhere', async () => {
  const parts = workbookParts({
    Words: Array.from({ length: 3000 }, (_, n) => [`a${n}`, `b${n}`]),
  });
  parts[SHEET] = parts[SHEET].replace('</row>', '<c r="XFD1" s="1"/></row>');
  expect(await pairsOf(zip(parts))).toHaveLength(3000);
});

test.each([
  ['workbook', zip(bookWith(`<row>${inline('dog', 'r="CV1"')}${inline('Hund', 'r="CW1"')}</row>`))],
  ['CSV', `${','.repeat(99)}dog,Hund\n${','.repeat(99)}cat,Katze\n`],
])('a %s with pairs beyond the last column names that limit', async (_, content) => {
  expect(await pairsOf(content)).toContain('first 100 columns');
});

test('too many rows are refused as that', async () => {
  const book = zip(bookWith('<row><c><v>1</v></c></row>'.repeat(500_001)), 0);
  expect(await pairsOf(book)).toContain('over 500,000 rows');
});

const cell = (text, type = 'office:value-type="string"') =>
  `<table:table-cell ${type}><text:p>${text}</text:p></table:table-cell>`;
const PADDING = '<table:table-cell table:style-name="a" table:number-columns-repeated="16382"/>';
const row = (...cells) => `<table:table-row>${cells.join('')}${PADDING}</table:table-row>`;

test.each([
  ['percentage', 'value="0.5"', '50%', '50%', '0.5'],
  ['float', 'value="7"', '007', '007', '7'],
  ['float', 'value="7"', '', '7', undefined],
  ['boolean', 'boolean-value="true"', 'WAHR', 'WAHR', 'TRUE'],
  ['date', 'date-value="2026-12-25"', '25 Dec', '25 Dec', '2026-12-25'],
  ['date', 'date-value="2026-12-25T09:30:00"', '25.12.26 09:30', '2026-12-25 09:30', undefined],
])('in an .ods, a %s with %s that shows "%s" is %s', async (type, value, text, shown, stored) => {
  const typed = cell(text, `office:value-type="${type}" office:${value}`);
  const list = (await read(ods(row(cell('x'), typed)))).value;
  expect([list.pairs[0][1], list.formatted[0]?.stored[1]]).toEqual([shown, stored]);
});

test('a hidden sheet of an .ods comes last', async () => {
  const table = (name, ...words) =>
    `<table:table table:name="${name}" table:style-name="${name}">${row(...words.map((word) => cell(word)))}</table:table>`;
  const book = zip({
    mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
    'content.xml': `<office:document-content><office:automatic-styles>
      <style:style style:name="Old"><style:table-properties table:display="false"/></style:style>
      </office:automatic-styles><office:body><office:spreadsheet>
      ${table('Old', 'cat', 'Katze')}${table('Words', 'dog', 'Hund')}
      </office:spreadsheet></office:body></office:document-content>`,
  });
  expect(await pairsOf(book)).toEqual(['dog=Hund']);
});

test('an .ods gives grouped and header rows, and ignores its formatted rest', async () => {
  const sheet = ods(`
    <table:table-header-rows>${row(cell('dog'), cell('der</text:p><text:p>Hund'))}</table:table-header-rows>
    <table:table-row table:number-rows-repeated="3"><table:table-cell/></table:table-row>
    <table:table-row-group>${row(cell('tea'), cell('16:30', 'office:value-type="time" office:time-value="PT16H30M"'))}
    ${row(cell('half'))}</table:table-row-group>
    <table:table-row table:number-rows-repeated="1048570">${PADDING}</table:table-row>`);
  expect((await read(sheet)).value).toMatchObject({
    pairs: [
      ['dog', 'der Hund'],
      ['tea', '16:30'],
    ],
    skipped: [{ line: 6 }],
  });
});

test.each([
  [{ 'word/document.xml': '' }, 'Word document (.docx). Copy its table'],
  [{ mimetype: 'application/vnd.oasis.opendocument.text' }, 'OpenDocument text'],
  [{ 'Index/Document.iwa': '' }, 'Numbers or Pages. Export it'],
])('an archive of %j is named', async (files, name) => {
  expect(await pairsOf(zip(files))).toContain(name);
});
