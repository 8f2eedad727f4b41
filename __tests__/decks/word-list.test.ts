import fc from 'fast-check';

import { clean } from '../../src/text/clean';
import { read } from './read';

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
    'loose accents': CSV.normalize('NFD'),
    'a header': `english,GERMAN\n${CSV}`,
    'a header in capitals': `Thing,Ding\n${CSV}`,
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
    'its own separator': rows((a, b) => `${a}/////${b}`),
    'a tilde': rows((a, b) => `${a} ~ ${b}`),
    'double colons': rows((a, b, n) => `${a}${n ? ' :: ' : ':::'}${b}`),
    'bold fronts': rows((a, b) => `**${a}** — ${b}`),
    'all rows on one line': TSV.replaceAll('\n', ';'),
    'numbered items': rows((a, b, n) => `${n + 1}. ${a} = ${b}`),
    'several columns of numbers': rows((a, b, n) => `${n};${90 - n};${a};${b}`),
    'a column of ids': rows((a, b, n) => `week1-${n};${a};${b}`),
    'columns that never change': rows((a, b) => `English;German;${a};${b}`),
    'a column of links': rows((a, b, n) => `${a};https://example.org/${n};${b}`),
    'an old Anki': TSV.replace('die Tür', '<div>die&nbsp;T&uuml;r</div>'),
  }),
)('a list with %s gives the pairs of the clean one, without a doubt', async (_, content) => {
  const { pairs, skipped, warnings, doubts } = (await read(content)).value;
  expect({ pairs, doubts }).toEqual({ pairs: PAIRS, doubts: [] });
  expect([...skipped, ...warnings].filter(({ doubtful }) => doubtful)).toEqual([]);
});

test.each([
  ['Words\nred\nsky blue\n', ['red', 'red'], ['sky blue', 'sky blue']],
  ['9 - 2 = 7\n8 - 3 = 5\n', ['9 - 2', '7'], ['8 - 3', '5']],
  ['0,5;half\n0,25;quarter\n', ['0,5', 'half'], ['0,25', 'quarter']],
  ['1. Mai,May Day\n3. Oktober,Unity\n', ['1. Mai', 'May Day'], ['3. Oktober', 'Unity']],
  ['"a\nb","""c""\nd"\ne,f\n', ['a b', '"c" d'], ['e', 'f']],
  [
    'otter n. 水獭，海獭\ngive up 放弃，停止\n',
    ['otter', 'n. 水獭，海獭'],
    ['give up', '放弃，停止'],
  ],
  ['добрый день good day\nкот cat\n', ['добрый день', 'good day'], ['кот', 'cat']],
  ['T恤 衫,t shirt\nX光 片,x ray\n', ['T恤 衫', 't shirt'], ['X光 片', 'x ray']],
  ['std::map,a tree\nstd::list,a chain\n', ['std::map', 'a tree'], ['std::list', 'a chain']],
  [
    'q: quit\nw: write\na: add\nd: delete\n',
    ['q', 'quit'],
    ['w', 'write'],
    ['a', 'add'],
    ['d', 'delete'],
  ],
  ['#html:true\nWord\tMeaning\n//\tcomment\n', ['Word', 'Meaning'], ['//', 'comment']],
  ['#html:true\n2<sup>3</sup>\t<ruby>八<rp>(</rp><rt>hachi</ruby>\n', ['2^3', '八']],
  [
    '#html:false\n{{c1::Oslo}} is in {{c2::Norway::a land}}\tmaps\n',
    ['[...] is in Norway', 'Oslo'],
    ['Oslo is in [a land]', 'Norway'],
  ],
  ['{{c1::a {{c2::big}} cat}} purrs\n', ['[...] purrs', 'a big cat'], ['a [...] cat purrs', 'big']],
  [
    'run v. to hurry, to go\nsun n. a star, hot\n',
    ['run', 'v. to hurry, to go'],
    ['sun', 'n. a star, hot'],
  ],
  ['Question,Answer,Hint\n2+2,4,even\n1+3,4,odd\n', ['2+2', '4'], ['1+3', '4']],
  ['{"title": "Colours", "words": ["red", "blue"]}', ['red', 'red'], ['blue', 'blue']],
  ['word,Wort\nname,Name\n', ['word', 'Wort'], ['name', 'Name']],
  ['<b>\tbold\n{red}\t{/}\n', ['<b>', 'bold'], ['{red}', '{/}']],
  ['5",five inches\n"say ""hi""",greet\n', ['5"', 'five inches'], ['say "hi"', 'greet']],
  [Buffer.from('\x80,euro\n\xe9t\xe9,summer\n', 'latin1'), ['€', 'euro'], ['été', 'summer']],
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
  [`${CSV}cow,#BEZUG!\n`, 5, 'spreadsheet error'],
  [`${CSV}cow,Err:502\n`, 5, 'spreadsheet error'],
  [`${CSV}cow,a${'\u0301\u0323'.repeat(100_000)}\n`, 5, 'over 500'],
  [`${CSV}#,hash\n`, 5, 'put the first face in quotes'],
  [`${CSV}cow,${'o'.repeat(501)}\n`, 5, 'over 500'],
  [`${CSV}cow,K\ufffdh\n`, 5, 'a character was lost'],
  ['red,blue,green,pink\n', 1, 'the rest is left out'],
])('case %#: a doubtful row is named by its line and its cause', async (content, line, cause) => {
  const { skipped, warnings } = (await read(content)).value;
  expect([...skipped, ...warnings]).toMatchObject([
    { line, reason: expect.stringContaining(cause), doubtful: true },
  ]);
});

test.each([
  ['a,b\nc,"d\ne,f\n', 'Line 2 opens a quote'],

  ['Front,Back\n', 'Line 1 is skipped: a header'],
  [' \n\n', 'It is empty'],
  ['<!DOCTYPE html>', 'HTML'],
  ['PK\x03\x04', 'damaged'],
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
