import { formatSize, neighboursOf, parseSize, sizeFor, stepFrom } from '../../src/engine/size';

test.each([
  ['16', 16, 4],
  [' 2x6 ', 12, 6],
  ['6 X 2', 12, 2],
  ['4×13', 52, 13],
  ['2', 2, 2],
  ['34', 34, 7],
  ['46', 46, 8],
])('"%s" is %d cards in %d columns', (text, cards, columns) => {
  expect(parseSize(text).value).toEqual({ cards, columns });
});

test.each(['5', '0', '-2', '54', '3x3', '0x4', '8x8', 'six', '', '4.0', '1e1'])(
  '"%s" is refused',
  (text) => {
    expect(parseSize(text).error).toContain('an even number between 2 and 52');
  },
);

test('a size is written so that it reads back the same', () => {
  for (let cards = 2; cards <= 52; cards += 2)
    expect(parseSize(formatSize(sizeFor(cards))).value).toEqual(sizeFor(cards));
});

test.each([
  ['left from the first card', 0, -1, 0, 6],
  ['right at the end of a row', 6, 1, 0, 0],
  ['up from the top', 0, 0, -1, 28],
  ['right at the end of a short row', 33, 1, 0, 28],
  ['down into the gap of a short row', 27, 0, 1, 6],
  ['up above that gap', 6, 0, -1, 27],
])('the cursor wraps %s', (_, from, right, down, to) => {
  expect(stepFrom(sizeFor(34), from, right, down)).toBe(to);
});

test('neighbours do not wrap', () => {
  expect(neighboursOf(sizeFor(34), 27).sort()).toEqual([20, 26]);
});
