import { pairsOf } from './read';

const list = (raw) => Buffer.from(`a,b\nword,${raw}\n`, 'latin1');

test.each([
  ['cp949', '\x8c\x63', '똠'],
  ['big5', '\x9d\xef', '嘅'],
  ['cp850', 'T\x81r', 'Tür'],
  ['latin1', '\x80 c\x9cur', '€ cœur'],
  ['ASCII', 'T\xfcr', 'Tür'],
  ['iso-8859-9', '\x80 da\xf0', '€ dağ'],
  ['iso-8859-8-i', '\xe0\xe1', 'אב'],
  ['x-cp1251', '\xea\xee\xf2', 'кот'],
  ['x-mac-cyrillic', '\xea\xee\xf2', 'кот'],
  ['sjis', '\x82\xcb\x82\xb1', 'ねこ'],
  ['iso-2022-jp', '\x1b$B$M$3\x1b(I1\x1b(B!', 'ねこｱ!'],
])('--encoding %s is understood', async (encoding, raw, word) => {
  expect(await pairsOf(list(raw), '', { encoding })).toEqual(['a=b', `word=${word}`]);
});
