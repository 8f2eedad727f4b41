import { par } from '../../src/analysis/par';
import { review } from '../../src/analysis/review';
import { seenOf } from '../../src/engine/seen';
import { ALL_COUNTS, flawless, gameOf, playOut, sloppy, zScore } from '../games';

const numbers = (text) => text.match(/\d/g).map(Number);

test.each([
  ['both', 'CBACAB', '12 34 14 14 25 35 26', 1, [0, 0, 0, 1, 0, 0, 0]],
  ['both', 'ABCDBADC', '12 34 56 16 25 37 47 38', 1, [0, 0, 0, 0, 0, 0, 0, 0]],
  ['both', 'ABACDBCD', '12 13 14 24 56 27 26 47 58', -0.5, [0, 0.4, 0.6, 1, 0, 0.5, 0, 0, 0]],
  ['each', 'AABCBC', '12 34 53 64', -1 / 3, [0, 0, 0, 0]],
  ['each', 'CBACAB', '12 34 15 42 14 35 62', 2 / 3, [0, 0, 1, 1, 0, 0, 0]],
  ['each', 'ABCADBDC', '12 31 24 12 56 75 14 26 83', 1.076190476, [0, 0.5, 0.5, 1, 0, 0, 0, 0, 0]],
])('%s: %s played %s', (reveal, deal, picks, luck, costs) => {
  const result = review(seenOf(gameOf(deal, numbers(picks), { reveal })));
  expect(result.luck).toBeCloseTo(luck, 8);
  expect(result.moves.map(({ cost }) => cost)).toEqual(
    costs.map((cost) => expect.closeTo(cost, 8)),
  );
});

test('what was seen holds no card that was not turned', () => {
  const blind = { reveal: 'both' };
  expect(seenOf(gameOf('ABCABC', [1, 2]))).toEqual(seenOf(gameOf('ABBCCA', [1, 2])));
  expect(seenOf(gameOf('ABCABC', [1, 2, 3], blind))).toEqual(
    seenOf(gameOf('ABBCCA', [1, 2, 3], blind)),
  );
});

describe.each(['each', 'both'])('reveal %s', (reveal) => {
  const reviews = (cards, player, games) =>
    Array.from({ length: games }, (_, n) =>
      review(seenOf(playOut(cards, reveal, `${cards} ${n}`, player))),
    );

  test.each(ALL_COUNTS)('%d cards: a flawless player has no slips and averages par', (cards) => {
    const all = reviews(cards, flawless, 80);
    expect(all.filter(({ slips }) => slips !== 0)).toEqual([]);
    expect(
      zScore(
        all.map(({ guesses }) => guesses),
        par(cards / 2, reveal),
      ),
    ).toBeLessThan(4);
  });

  test.each(ALL_COUNTS)('%d cards: a sloppy game adds up, and its luck averages zero', (cards) => {
    const all = reviews(cards, sloppy(0.3), 60);
    for (const { guesses, par, luck, slips, moves } of all) {
      expect(par + luck + slips).toBeCloseTo(guesses, 8);
      expect(moves.filter(({ cost }) => cost < 0)).toEqual([]);
      // Every cost has its reason, and names a card that was not played.
      expect(moves.filter(({ cost, slip }) => cost > 0 !== (slip !== null))).toEqual([]);
      expect(moves.filter(({ cards, slip }) => slip && cards.includes(slip.better))).toEqual([]);
    }
    expect(
      zScore(
        all.map(({ luck }) => luck),
        0,
      ),
    ).toBeLessThan(4);
  });
});
