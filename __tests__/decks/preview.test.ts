import { previewList } from '../../src/decks/preview';
import { newFile } from '../folders';
import './json-parser';
import { workbook } from './samples';

const preview = async (content, options = {}) =>
  (await previewList(newFile('list.txt', content), options)).value;

test('a preview shows the table, the choices and the doubts', async () => {
  expect(
    await preview('Kanji,Reading,\n雲,くも,cloud\n橋,はし,bridge\n塩\n', { header: true }),
  ).toEqual({
    columns: ['Kanji', 'Reading', '3'],
    rows: [
      ['雲', 'くも', 'cloud'],
      ['橋', 'はし', 'bridge'],
      ['塩', '', ''],
    ],
    front: [0],
    back: [2],
    header: true,
    separator: 'comma',
    separators: ['comma', 'newline', 'none'],
    encoding: 'utf-8',
    encodings: expect.arrayContaining(['utf-8', 'gbk']),
    sheet: null,
    sheets: [],
    skipped: 2,
    pairs: [
      ['雲', 'cloud'],
      ['橋', 'bridge'],
    ],
    others: [{ columns: '1+2,3' }, { columns: '2,3' }, { columns: '3,2' }],
    notes: ['Column 2 (Reading) is left out.'],
  });
});

test('a workbook has sheets, and only its first rows are shown', async () => {
  const rows = Array.from({ length: 40 }, (_, n) => [`a${n}`, `b${n}`]);
  expect(await preview(workbook({ A: rows, B: [] }))).toMatchObject({
    rows: rows.slice(0, 30),
    pairs: rows,
    sheet: 'A',
    sheets: ['A', 'B'],
    separator: null,
    encodings: [],
  });
});

test.each([
  ['a,b - c\nd,e - f\n', {}, 2, 'Line 1 could be split at "," or at " - ".'],
  ['Front,Back\n', {}, 0, 'It holds no pairs. Line 1 is skipped: a header.'],
  ['a,b\n', { columns: '1,3' }, 0, 'It has no column "3". Its columns are 1, 2.'],
  [Buffer.from('a,\xfc', 'latin1'), { encoding: 'utf-8' }, 0, 'Line 1 is not in utf-8.'],
])(
  'what an option can mend still has a preview: case %#',
  async (content, options, count, note) => {
    const { pairs, notes } = await preview(content, options);
    expect([pairs.length, notes]).toEqual([count, [note]]);
  },
);

test.each([
  'Week 1\nEnglish,German\ndog,Hund\ncat,Katze\n',
  'dog - Hund\ncat – Katze\n',
  'dog   der Hund\ncat   die Katze\n',
  'otter [ˈɒtə] 水獭\nspoon [spuːn] 勺子\n',
  '| a | b |\n|--|--|\n| c | d |\n',
  'red\nblue\n',
  'Q: a\nA: b\n',
  '[{"word": "a", "meaning": "b"}]',
])('%j reads the same with all that its preview shows as options', async (content) => {
  const first = await preview(content);
  const options = {
    columns: [first.front, first.back].map(([at]) => at + 1).join(),
    header: first.header,
    separator: first.separator ?? undefined,
    encoding: first.encoding ?? undefined,
  };
  expect(await preview(content, options)).toEqual({ ...first, notes: [], others: [] });
});

test('a damaged file has none', async () => {
  expect((await previewList(newFile('a.xlsx', 'PK\x03\x04'), {})).error).toContain('damaged');
});
