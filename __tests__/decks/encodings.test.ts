import { encode } from 'iconv-lite';
import { pairsOf, read } from './read';

const list = (raw) => Buffer.from(`a,b\nword,${raw}\n`, 'latin1');

test.each([
  ['cp949', '\x8c\x63', '똠'],
  ['big5', '\x9d\xef', '嘅'],
  ['cp850', 'T\x81r', 'Tür'],
  ['latin1', '\x80 c\x9cur', '€ cœur'],
  ['ASCII', 'T\xfcr', 'Tür'],
  ['sjis', '\x82\xcb\x82\xb1', 'ねこ'],
])('--encoding %s is understood', async (encoding, raw, word) => {
  expect(await pairsOf(list(raw), '', { encoding })).toEqual(['a=b', `word=${word}`]);
});

test.each([
  ['windows-1252', 'niño', 'mañana', 'café'],
  ['windows-1250', 'książka', 'jabłko', 'słońce'],
  ['windows-1251', 'собака', 'кошка', 'молоко'],
  ['koi8-u', 'собака', 'кошка', 'молоко'],
  ['windows-1253', 'σκύλος', 'θάλασσα', 'νερό'],
  ['windows-874', 'สุนัข', 'แมว', 'หนังสือ'],
  ['shift_jis', 'ねこ', 'いぬ', '学生'],
  ['euc-kr', '고양이', '학생', '사과'],
  ['gbk', '学生', '老师', '朋友'],
])('%s is guessed, and named', async (encoding, ...words) => {
  const pairs = words.map((word, at) => [['cat', 'dog', 'owl'][at], word]);
  expect((await read(encode(pairs.join('\n'), encoding))).value).toMatchObject({
    pairs,
    doubts: [{ line: 1, note: `the encoding ${encoding} is a guess` }],
  });
});

test('the guess looks at the first letters beyond ASCII, however late they come', async () => {
  const rows = Array.from({ length: 9000 }, (_, n) => `word ${n},meaning ${n}\n`).join('');
  const pairs = await pairsOf(encode(`${rows}dog,собака\ncat,кошка\n`, 'windows-1251'));
  expect(pairs.at(-1)).toBe('cat=кошка');
});

test('a byte order mark outweighs a damaged byte', async () => {
  const content = Buffer.concat([Buffer.from('\ufeffdoor,Tür\ncheese,K'), Buffer.of(0xe4)]);
  expect((await pairsOf(content))[0]).toBe('door=Tür');
});
