import { DAILY } from '../../src/modes/daily';
import { makeDeck } from '../../src/engine/deck';
import { review } from '../../src/analysis/review';
import { reviewOf } from '../../src/records/record';
import { seenOf } from '../../src/engine/seen';
import { endLines } from '../../src/messages/ending';
import { clock } from '../../src/text/numbers';
import { sharedResult } from '../../src/messages/share';
import { moveLine, reviewLine, slipLine, nextStarLine } from '../../src/messages/review';
import { playOut, recordOf, sloppy } from '../games';

test('the rounded numbers always add up', () => {
  for (let n = 0; n < 300; n++) {
    const line = reviewLine(
      review(seenOf(playOut(2 + 2 * (n % 12), n % 5 ? 'each' : 'both', n, sloppy(0.1)))),
    );
    const tenths = (pattern) => Math.round(10 * Number(pattern.exec(line)?.[1] ?? 0));
    const luck = tenths(/bad luck cost you (\d+\.\d)/) - tenths(/good luck saved you (\d+\.\d)/);
    expect(tenths(/par is (\d+\.\d)/) + luck + tenths(/slips? cost you (\d+\.\d)/)).toBe(
      tenths(/^(\d+)/),
    );
  }
});

test('the win is worded for one guess, and for bad luck without a slip', () => {
  expect(endLines(recordOf('AA', [1, 2]))).toEqual([
    'Congratulations! You completed the game with 1 guess.',
    'That is a perfect game: the best possible.',
    '1 guess: par is 1.0, luck made no difference, and your play was flawless.',
  ]);
  expect(endLines(recordOf('ABAB', [1, 2, 3, 1, 4, 2]))[2]).toBe(
    '3 guesses: par is 2.7, bad luck cost you 0.3, and your play was flawless.',
  );
});

test.each([
  [{ seats: 'easy' }, [1, 2, 3, 4, 5, 6, 7, 8], 'You win with 4 pairs!'],
  [{ seats: 'easy' }, [1, 3, 1, 2, 3, 4, 5, 6, 7, 8], 'Computer wins with 4 pairs!'],
  [{ seats: 2 }, [1, 2, 3, 4, 5, 7, 5, 6, 7, 8], 'It is a draw, with 2 pairs each.'],
  [
    { seats: 3 },
    [1, 2, 3, 4, 5, 7, 5, 6, 7, 8],
    'It is a draw between Player 1 and Player 2, with 2 pairs each.',
  ],
])('%j ends %j with "%s"', (setup, picks, line) => {
  expect(endLines(recordOf('AABBCCDD', picks, setup))).toEqual([line]);
});

const blind = { reveal: 'both' };
const deck = makeDeck('list', [
  ['cat', 'gato'],
  ['dog', 'perro'],
  ['sun', 'sol'],
]);

test.each([
  [
    'ABCCDEFABDEF',
    [4, 1, 2, 5, 6, 7, 3, 9],
    {},
    'You had seen the other C at 4, three guesses earlier.',
  ],
  ['ABACBC', [1, 2, 3, 4], { deck }, 'You had seen the matching "cat" at 1, one guess earlier.'],
  [
    'ABCABC',
    [1, 2, 1, 3],
    {},
    'You knew the A at 1, but not its partner. A new card, like 4, was better.',
  ],
  [
    'ABCDABCD',
    [1, 2, 3, 1],
    {},
    'You had seen the A at 1, one guess earlier. A new card, like 4, was better.',
  ],
  [
    'ABCABC',
    [1, 4, 1, 2],
    blind,
    'The A at 1 was already matched. A new card, like 3, was better.',
  ],
  [
    'ABAB',
    [1, 2, 3, 4],
    blind,
    'The last two new cards could not match each other. The A at 1 was better.',
  ],
])('%s played %j is explained', (deal, picks, setup, why) => {
  const record = recordOf(deal, picks, setup);
  expect(slipLine(record, reviewOf(record), picks.length / 2 - 1)).toBe(why);
});

test('a slip that happened to match is called lucky', () => {
  const record = recordOf('ABACBC', [1, 2, 1, 3]);
  expect(moveLine(record, reviewOf(record), 1)).toMatch(
    /A lucky match, but a slip that cost 0\.\d/,
  );
});

test('the daily result tells how it went, and nothing of the cards', () => {
  const result = (deal, picks) =>
    sharedResult(
      recordOf(deal, picks, {}, { mode: DAILY, daily: '2026-03-08', elapsedMs: 61_000 }),
      'unicode',
    );
  expect(result('ABAB', [1, 2, 1, 2, 3, 1, 4, 2])).toEqual([
    'Memory daily 2026-03-08',
    '4 guesses (par 2.7) in 1:01, 1 slip cost 1.0',
    '⬜🟥🟩🟩',
  ]);
  expect(result('BBAA', [1, 3, 1, 3, 2, 1, 4, 3])).toEqual(
    result('ABAB', [1, 2, 1, 2, 3, 1, 4, 2]),
  );
});

test('the clock', () => {
  expect([0, 59_999, 600_000, 3_723_000].map(clock)).toEqual(['0:00', '0:59', '10:00', '1:02:03']);
});

test.each([
  [[0.5], 'One slip fewer would be flawless.'],
  [[1, 1, 1], 'Two slips fewer would earn the third star.'],
  [[0.5, 2, 0.5], 'One slip fewer would earn the third star.'],
  [[1, 1, 1, 1, 1, 1, 1, 1], 'Two slips fewer would earn a second star.'],
])('slips of %j on ten pairs: %s', (costs, line) => {
  const moves = costs.map((cost) => ({ cost, slip: {} }));
  expect(nextStarLine({ best: 10, slips: costs.reduce((a, b) => a + b), moves })).toBe(line);
});
