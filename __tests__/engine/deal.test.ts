import fc from 'fast-check';
import { builtInDeck } from '../../src/decks/built-in';
import { isDeal, LETTERS, parseDeal, shuffleDeal } from '../../src/engine/deal';
import { makeRandom } from '../../src/engine/random';
import { ALL_COUNTS, dealt, setupOf } from '../games';

test.each(ALL_COUNTS)('%d cards are the first letters, twice each', (cards) => {
  const letters = LETTERS.slice(0, cards / 2);
  expect([...shuffleDeal(cards, makeRandom('any'))].sort()).toEqual(
    [...letters, ...letters].sort(),
  );
});

// These are promised to players, and must never change.
test.each([
  ['hello', 6, 'CABBCA'],
  ['2026-12-25', 24, 'JFGFEDIBHJCAEKDCALHKBIGL'],
  ['árbol 🐢', 16, 'DAHFCHFGBDEECBAG'],
  ['0', 52, 'OXBHCFULDNZCTAQEMWNXFKJZIMEBYARRGTVHLQDUOGWIJKSYSVPP'],
])('the seed %s deals %d cards as %s', (seed, cards, deal) => {
  expect(dealt(setupOf(cards, { seed })).game.rules.deal).toBe(deal);
});

test('a seed draws the same faces from each built-in deck', () => {
  expect(
    ['letters', 'emoji', 'sums', 'hiragana', 'animals', 'food', 'capitals']
      .map(builtInDeck)
      .map((deck) => dealt(setupOf(6, { seed: 'hello', deck })).faces.join()),
  ).toEqual([
    'C,A,B,B,C,A',
    '🐳,🐌,🐘,🐘,🐳,🐌',
    '15,1 + 12,4 + 8,12,4 + 11,13',
    'ra,れ,も,mo,ら,re',
    '🐢,🦋,🦕,🦕,🐢,🦋',
    '🥦,🍕,🍗,🍗,🥦,🍕',
    'Washington,Lithuania,Haiti,Port-au-Prince,United States,Vilnius',
  ]);
});

const chiSquare = (counts, expected) =>
  counts.reduce((sum, n) => sum + (n - expected) ** 2 / expected, 0);

test('all 90 deals of six cards are equally likely, over seeds that differ little', () => {
  const counts = new Map();
  for (let n = 0; n < 18_000; n++) {
    const deal = shuffleDeal(6, makeRandom(`${n}`));
    counts.set(deal, (counts.get(deal) ?? 0) + 1);
  }
  expect(counts.size).toBe(90);
  // With 89 degrees of freedom, a fair shuffle exceeds this once in a thousand.
  expect(chiSquare([...counts.values()], 200)).toBeLessThan(136);
});

test('each of 52 places gets each letter equally often', () => {
  const counts = new Array(52 * 26).fill(0);
  for (let n = 0; n < 2600; n++) {
    [...shuffleDeal(52, makeRandom(`day ${n}`))].forEach(
      (letter, card) => counts[card * 26 + LETTERS.indexOf(letter)]++,
    );
  }
  expect(chiSquare(counts, 100)).toBeLessThan(1460);
});

test.each([
  ['ABA', 'even number'],
  ['AAAA', 'A appears 4 times'],
  ['AABC', 'B appears once'],
  ['A1A1', 'letters A to Z'],
  ['AB'.repeat(27), 'not 54'],
])('the deal %s is refused', (deal, cause) => {
  expect(parseDeal(deal).error).toContain(cause);
});

test('the quick check of a deal agrees with the one that explains', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom('A', 'B', 'Z', '[', '@'), maxLength: 4 }),
      (text) => {
        expect(isDeal(text)).toBe(parseDeal(text).ok);
      },
    ),
    { numRuns: 2000 },
  );
});
