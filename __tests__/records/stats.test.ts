import { starsOf } from '../../src/analysis/review';
import { localDate } from '../../src/session/world';
import { StatsCollector } from '../../src/records/stats';
import { streakOf } from '../../src/records/streak';
import { dealt, recordOf, setupOf } from '../games';

const perfect = (more = {}) => recordOf('ABAB', [1, 3, 2, 4], {}, { elapsedMs: 9000, ...more });
const slow = (more = {}) =>
  recordOf('ABAB', [1, 2, 1, 2, 1, 3, 2, 4], {}, { elapsedMs: 5000, ...more });

function collected(...records) {
  const collector = new StatsCollector();
  for (const record of records) collector.add(record);
  return collector;
}

const stats = (...records) => collected(...records).stats('2026-03-08');
const bestOf = (record, ...earlier) => collected(...earlier).bestOf(record);

test('each size and reveal rule has its own figures', () => {
  const { games, boards, recent } = stats(
    perfect(),
    slow(),
    recordOf('ABAB', [1, 3, 2, 4], { reveal: 'both' }),
  );
  expect(games).toBe(3);
  expect(boards).toMatchObject([
    { cards: 4, reveal: 'each', games: 2, bestGuesses: 2, averageGuesses: 3, bestSeconds: 5 },
    { cards: 4, reveal: 'both', games: 1 },
  ]);
  expect(recent.map((game) => game.slipsPerPair > 0)).toEqual([false, true, false]);
});

test('practice is counted, but sets no best', () => {
  expect(stats(perfect({ isUnranked: true }), slow()).boards).toMatchObject([
    { games: 2, bestGuesses: 4 },
  ]);
  expect(bestOf(perfect({ isUnranked: true }), slow())).toBeNull();
});

test('games against others count by level, and leave the solo figures alone', () => {
  const result = stats(
    recordOf('ABAB', [1, 3, 2, 4], { seats: 'easy' }),
    recordOf('ABAB', [1, 2, 1, 3, 2, 4], { seats: 'easy' }),
    recordOf('AABBCCDD', [1, 2, 3, 4, 5, 7, 5, 6, 7, 8], { seats: 'hard' }),
    recordOf('ABAB', [1, 3, 2, 4], { seats: 2 }),
  );
  expect(result).toMatchObject({ games: 4, boards: [], recent: [] });
  expect(result.opponents).toMatchObject({
    easy: { wins: 1, draws: 0, losses: 1 },
    hard: { wins: 0, draws: 1, losses: 0 },
  });
});

test('a best falls only when it is beaten', () => {
  expect([
    bestOf(slow()),
    bestOf(perfect(), slow()),
    bestOf(slow(), perfect()),
    bestOf(perfect({ elapsedMs: 1000 }), slow()),
    bestOf(perfect(), perfect()),
  ]).toEqual(['first', 'guesses', 'time', 'both', null]);
});

test.each([
  [[], '2026-03-08', 0, 0],
  [['2026-03-07', '2026-03-08', '2026-03-08'], '2026-03-08', 2, 2],
  [['2026-03-06', '2026-03-07'], '2026-03-08', 2, 2],
  [['2026-03-05', '2026-03-06'], '2026-03-08', 0, 2],
  [['2025-12-31', '2026-01-01'], '2026-01-01', 2, 2],
  [['2026-02-28', '2026-03-01'], '2026-03-01', 2, 2],
  [['2028-02-28', '2028-03-01'], '2028-03-01', 1, 1],
])('dailies on %j make, on %s, a streak of %d (longest %d)', (dates, now, current, longest) => {
  expect(streakOf(dates, now)).toEqual({ current, longest });
});

test('a game is the daily deal only with its board and the date of today', () => {
  const dailyOf = (cards, seed) => dealt(setupOf(cards, { seed })).daily;
  const date = localDate(new Date(2026, 2, 8, 23));
  expect([dailyOf(24, date), dailyOf(16, date), dailyOf(24, '2026-03-09')]).toEqual([
    '2026-03-08',
    null,
    null,
  ]);
});

describe('the forgetting curve', () => {
  const rowsOf = (...records) =>
    stats(...records)
      .recall.map(({ chances, hits }) => `${hits}/${chances}`)
      .join(' ');
  // Card 5 is new, and its partner was shown two guesses before: a miss. Card 7 after three: a hit.
  const picks = [1, 2, 3, 4, 5, 2, 1, 5, 7, 3, 6, 2, 8, 4];
  const game = (setup, more) => recordOf('ABCDABCD', picks, setup, more);

  test('has six ages', () => {
    expect(stats().recall.map(({ from, to }) => [from, to])).toEqual([
      [1, 1],
      [2, 2],
      [3, 4],
      [5, 8],
      [9, 16],
      [17, null],
    ]);
  });

  test('counts a chance by when the partner was last shown', () => {
    expect(rowsOf(game())).toBe('0/0 0/1 2/2 1/1 0/0 0/0');
  });

  test('takes the last 100 solo games whose cards turned one by one, without practice', () => {
    const others = [game({ reveal: 'both' }), game({ seats: 2 }), game({}, { isUnranked: true })];
    expect(rowsOf(...Array.from({ length: 101 }, () => game()), ...others)).toBe(
      '0/0 0/100 200/200 100/100 0/0 0/0',
    );
  });
});

test.each([
  [0, 3],
  [1.5, 3],
  [1.51, 2],
  [6, 2],
  [6.01, 1],
])('slips of %d on ten pairs earn %d stars, whatever the luck', (slips, stars) => {
  expect([-5, 5].map((luck) => starsOf({ slips, luck, best: 10 }))).toEqual([stars, stars]);
});

test('a game with extra tries is left out of the tally against the computer', () => {
  const won = (tries) => recordOf('ABAB', [1, 3, 2, 4], { seats: 'easy', tries });
  expect(stats(won([]), won([3, 1])).opponents.easy).toEqual({ wins: 1, draws: 0, losses: 0 });
});
