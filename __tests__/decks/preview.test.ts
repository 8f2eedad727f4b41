import { previewList } from '../../src/decks/preview';
import { newFile } from '../folders';
import './json-parser';
import { workbook } from './samples';

const preview = async (content, options = {}) =>
  (await previewList(newFile('list.txt', content), options)).value;

test('a preview holds the pairs, the rows that gave none, the choices and the warnings', async () => {
  expect(
    await preview('Kanji,Reading,\n雲,くも,cloud\n橋,はし,bridge\n塩\n', { header: true }),
  ).toMatchObject({
    pairs: [
      ['雲', 'cloud'],
      ['橋', 'bridge'],
    ],
    pairCount: 2,
    skipped: [{ line: 4 }, { line: 1, reason: 'a header' }],
    columns: ['Kanji', 'Reading', 'cloud'],
    reading: { columns: '1,3', header: true, separator: 'comma', encoding: 'utf-8' },
    offered: { separator: ['comma', 'newline', 'none'], sheet: [] },
    proposal: { columns: '1+2,3' },
    notes: ['Column 2 (Reading) is left out.'],
  });
});

test('a workbook has sheets, and only its first rows are shown', async () => {
  const rows = Array.from({ length: 140 }, (_, n) => [`a${n}`, `b${n}`]);
  expect(await preview(workbook({ A: rows, B: [] }))).toMatchObject({
    pairs: rows.slice(0, 100),
    pairCount: 140,
    reading: { sheet: 'A' },
    offered: { sheet: ['A', 'B'], separator: [], encoding: [] },
  });
});

test.each([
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
  expect(await preview(content, first.reading)).toEqual({
    ...first,
    notes: [],
    proposal: undefined,
  });
});

test('a damaged file has none', async () => {
  expect((await previewList(newFile('a.xlsx', 'PK\x03\x04'), {})).error).toContain('damaged');
});
