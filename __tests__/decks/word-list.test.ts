import fc from 'fast-check';
import { readWordList } from '../../src/decks/import/word-list';
import { clean } from '../../src/text/clean';

const PAIRS = [
  ['dog', 'der Hund'],
  ['door', 'die Tür'],
  ['no, thanks', 'nein, danke'],
  ['size', 'die Größe'],
];
const rows = (row) => PAIRS.map(([front, back], index) => `${row(front, back, index)}\n`).join('');
const quoted = (face) => (face.includes(',') ? `"${face}"` : face);
const CSV = rows((a, b) => `${quoted(a)},${quoted(b)}`);
const TSV = rows((a, b) => `${a}\t${b}`);
const ANKI = '#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n';
const ANKI_ROWS = rows((a, b, n) => `"#${n}"\tGerman\t<i>${a}</i>\t${b}[sound:${n}.mp3]\tweek`);

const read = (content, name = 'list.txt') => readWordList(Buffer.from(content), name);

test.each(
  Object.entries({
    commas: CSV,
    tabs: TSV,
    semicolons: rows((a, b) => `${a};${b}`),
    pipes: rows((a, b) => `${a}|${b}`),
    'equals signs': rows((a, b) => `${a} = ${b}`),
    dashes: rows((a, b, n) => `${a} ${n === 1 ? '–' : '-'} ${b}`),
    'no-break spaces': rows((a, b) => `${a} - ${b}`.replaceAll(' ', '\xa0')),
    'columns lined up with spaces': rows((a, b) => a.padEnd(14) + b),
    'columns lined up with tabs': rows((a, b) => `${a}${a.length < 8 ? '\t\t' : '\t'}${b}`),
    'quotes and padding': rows((a, b) => ` "${a}" , "${b}" `),
    'single quotes': rows((a, b) => `'${a}','${b}'`),
    'curled quotes': CSV.replace(/"(.*?)"/g, '“$1”'),
    'cells kept as text': rows((a, b) => `="${a}",="${b}"`),
    'a line break in a cell': CSV.replace('der Hund', '"der\nHund"'),
    'Windows line ends and an end mark': `${CSV.replaceAll('\n', '\r\n')}\x1a`,
    'old Mac line ends': CSV.replaceAll('\n', '\r'),
    'Unicode line ends': CSV.replaceAll('\n', '\u2028'),
    'byte order marks': `\ufeff${CSV.replace('"no', '\ufeff"no')}`,
    'UTF-16': Buffer.from(`\ufeff${TSV}`, 'utf16le'),
    'UTF-16, big end first, no mark': Buffer.from(TSV, 'utf16le').swap16(),
    'Windows-1252': Buffer.from(CSV, 'latin1'),
    'loose accents': CSV.normalize('NFD'),
    'a header': `english,GERMAN\n${CSV}`,
    'a title and a header': `My list,,\n,,\nFront,Back,Notes\n${CSV}`,
    'a title with a comma': `German, week 2\n${CSV}`,
    'comments and empty rows': `# German\n\n${CSV.replace('\n', '\n,\n// more\n')},\n`,
    'a header again, and a row again': `Front,Back\n${CSV}Front,Back\ndog,der Hund\n`,
    'an extra column': rows((a, b) => `${a};${b};noun`),
    'an empty first column': rows((a, b) => `;${a};${b}`),
    'row numbers': rows((a, b, n) => `${n + 1};${a};${b}`),
    'columns in another order': `Notes;Back;Front\n${rows((a, b) => `noun;${b};${a}`)}`,
    "a spreadsheet's hint": `sep=;\n${rows((a, b) => `${a};${b}`)}`,
    'a hint that no longer holds': `#separator:tab\n${CSV}`,
    'full-width colons': rows((a, b) => `${a}：${b}`),
    slashes: rows((a, b) => `${a} / ${b}`),
    "a word processor's bullets": rows((a, b, n) => `${n ? '' : '•\t'}${a} = ${b}`),
    bullets: rows((a, b) => `- ${a} = ${b}`),
    'a Markdown table': `| Term | Meaning |\n|---|---|\n${rows((a, b) => `| ${a} | ${b} |`)}`,
    Anki: ANKI + ANKI_ROWS,
    'Anki below a comment': `# my export\n\n${ANKI}${ANKI_ROWS}`,
    'Anki with named columns': `#columns:Notes;Front;Back\n${rows((a, b) => `noun;${a};${b}`)}`,
    'an old Anki': TSV.replace('die Tür', '<div>die&nbsp;T&uuml;r</div>'),
  }),
)('a list with %s gives the pairs of the clean one, without a doubt', async (_, content) => {
  const { pairs, skipped, warnings } = (await read(content)).value;
  expect(pairs).toEqual(PAIRS);
  expect([...skipped, ...warnings].filter(({ doubtful }) => doubtful)).toEqual([]);
});

test.each([
  ['Words\nred\nsky blue\n', ['red', 'red'], ['sky blue', 'sky blue']],
  ['9 - 2 = 7\n8 - 3 = 5\n', ['9 - 2', '7'], ['8 - 3', '5']],
  ['0,5;half\n0,25;quarter\n', ['0,5', 'half'], ['0,25', 'quarter']],
  ['word,Wort\nname,Name\n', ['word', 'Wort'], ['name', 'Name']],
  ['<b>\tbold\n{red}\t{/}\n', ['<b>', 'bold'], ['{red}', '{/}']],
  ['5",five inches\n"say ""hi""",greet\n', ['5"', 'five inches'], ['say "hi"', 'greet']],
  [Buffer.from('\x80,euro\n\x9cuf,egg\n', 'latin1'), ['€', 'euro'], ['œuf', 'egg']],
])('%j is read as it was meant', async (content, ...pairs) => {
  expect((await read(content)).value.pairs).toEqual(pairs);
});

test.each([
  [`${CSV}cow,\n`, 5, 'one side of the pair is missing'],
  [`cow,\n${CSV}`, 1, 'one side of the pair is missing'],
  ['a\tb\t\nc\t\tnote\n', 2, 'one side of the pair is missing'],
  [`${CSV}cow\n`, 5, 'no comma'],
  [`${CSV}yes, please,ja, bitte\n`, 5, 'put each face in quotes'],
  [`${CSV}cow,#REF!\n`, 5, 'spreadsheet error'],
  [`${CSV}#,hash\n`, 5, 'put the first face in quotes'],
  [`${CSV}cow,${'o'.repeat(501)}\n`, 5, 'over 500'],
  [`${CSV}cow,K\ufffdh\n`, 5, 'a character was lost'],
  [`Thing,Ding\n${CSV}`, 1, 'taken for a header'],
  ['red\n\nblue\ngreen\n', 1, 'taken for a title'],
  ['red,blue,green,pink\n', 1, 'the rest is left out'],
  ['German - week 2\n\na - b\nc - d\n', 1, 'if it is a title'],
])('case %#: a doubtful row is named by its line and its cause', async (content, line, cause) => {
  const { skipped, warnings } = (await read(content)).value;
  expect([...skipped, ...warnings]).toMatchObject([
    { line, reason: expect.stringContaining(cause), doubtful: true },
  ]);
});

test.each([
  ['a,b\nc,"d\ne,f\n', 'Line 2 opens a quote'],
  ['a,b - c\nd,e - f\n', 'Line 1 could be split at "," or at " - "'],
  [Buffer.from('a,b\ndog,\xf1\xee\xe1\xe0\xea\xe0\n', 'latin1'), 'Line 2 is not in UTF-8'],
  ['Front,Back\n', 'Line 1 is skipped: a header'],
  [' \n\n', 'It is empty'],
  ['[["a", "b"]]', 'JSON'],
  ['PK\x03\x04', 'Save As'],
  ['\x7fELF\x02\x01\x01\0\0\0\0\0\0', 'binary'],
])('%j is refused', async (content, cause) => {
  expect((await read(content)).error).toContain(cause);
});

test('in a sloppy typed list, it is the sloppy rows that are named', async () => {
  const { pairs, skipped } = (await read('Pets:\na - b\nc - d\nFood:\ne- f\ng -h\n')).value;
  expect(pairs.join(' ')).toBe('a,b c,d');
  expect(skipped.map(({ line }) => line)).toEqual([1, 4, 5, 6]);
});

test('any table that a spreadsheet saves comes back whole', async () => {
  const face = fc
    .string({ unit: fc.constantFrom(...'ab ,;|=-"é猫'), maxLength: 8 })
    .map((text) => clean(`x${text}`));
  const table = fc.uniqueArray(fc.tuple(face, face), { minLength: 1, selector: JSON.stringify });
  await fc.assert(
    fc.asyncProperty(table, fc.constantFrom(...',;\t'), async (pairs, separator) => {
      const cell = (text) => `"${text.replaceAll('"', '""')}"`;
      const content = pairs.map((pair) => pair.map(cell).join(separator)).join('\r\n');
      expect((await read(content, 'list.csv')).value?.pairs).toEqual(pairs);
    }),
    { numRuns: 1000 },
  );
});

test('any bytes give clean faces or a refusal, and never a crash', async () => {
  const pieces = [
    ...',;\t|"\'\n\n\r\0\x1b#“”a猫',
    ' - ',
    ' = ',
    '  ',
    '<b>',
    '&#27;',
    'sep=',
    ANKI,
  ];
  const content = fc.oneof(
    fc.uint8Array({ maxLength: 60 }),
    fc
      .array(fc.constantFrom(...pieces, 'Front', 'Back'), { size: 'medium' })
      .map((all) => all.join('')),
  );
  await fc.assert(
    fc.asyncProperty(content, async (bytes) => {
      const list = await read(bytes);
      if (!list.ok) return expect(list.error).toMatch(/^(It|Line) /);
      const faces = list.value.pairs.flat();
      expect(faces.filter((face) => !face || /\p{Cc}/u.test(face))).toEqual([]);
    }),
    { numRuns: 3000 },
  );
});
