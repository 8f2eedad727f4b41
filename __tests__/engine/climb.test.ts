import { lapsesOf, replayClimb } from '../../src/engine/climb';
import { makeDeck } from '../../src/engine/deck';
import { seenOf } from '../../src/engine/seen';
import { sizeFor } from '../../src/engine/size';
import { computerPick } from '../../src/opponents/opponent';
import { climbOf, gamesOf } from '../../src/records/record';
import { StatsCollector } from '../../src/records/stats';
import { readRecord, writeRecord } from '../../src/storage/format';
import { readFields } from '../../src/storage/fields';
import { climbed, flawless, gameOf, TODAY } from '../games';

const byLevel = (level, seed) => (game) =>
  computerPick(
    { level, seed: `${seed} ${game.takenBy.length}` },
    seenOf(game),
    sizeFor(game.takenBy.length).columns,
  );

test.each([
  ['two new cards', [1, 2], []],
  ['a known card and a new one', [1, 2, 1, 3], []],
  ['a new card whose partner was seen, and that partner', [1, 2, 4, 1], []],
  [
    'a new card whose partner was seen, and another',
    [1, 2, 4, 3],
    [{ guess: 1, card: 0, isPartner: true }],
  ],
  ['a new card, and one that was seen', [1, 2, 3, 2], [{ guess: 1, card: 1, isPartner: false }]],
  ['both faults at once', [1, 2, 4, 2], [{ guess: 1, card: 0, isPartner: true }]],
])('%s', (_, picks, lapses) => {
  expect(lapsesOf(gameOf('ABCABC', picks))).toEqual(lapses);
});

test.each([
  [[1, 3, 2, 4], { hearts: 3, score: 2, isHeartBack: false, over: false }],
  [[1, 2, 1, 2], { hearts: 2, score: 0, over: false }],
  [[1, 2, 1, 2, 1, 2, 1, 3, 2, 4], { hearts: 2, score: 2, isHeartBack: true, over: false }],
  [[1, 2, 1, 2, 1, 2, 1, 2], { hearts: 0, over: true }],
])('after %j on the first board', (picks, climb) => {
  expect(replayClimb(11, [gameOf('ABAB', picks)])).toMatchObject(climb);
});

test('a flawless memory reaches 125 on every seed', () => {
  const ends = Array.from({ length: 60 }, (_, seed) => climbOf(climbed(seed, flawless)));
  expect(new Set(ends.map(({ score, hearts, board }) => [score, hearts, board].join()))).toEqual(
    new Set(['125,3,10']),
  );
});

test("the computer's forgetful levels score in their order", () => {
  const medians = ['easy', 'medium', 'hard'].map((level) => {
    const scores = Array.from(
      { length: 41 },
      (_, seed) => climbOf(climbed(seed, byLevel(level, seed))).score,
    );
    return scores.sort((a, b) => a - b)[20];
  });
  const [easy, medium, hard] = medians;
  expect([easy < medium, medium < hard, hard < 125]).toEqual([true, true, true]);
});

test('a short deck ends at the last board that it fills', () => {
  const deck = makeDeck(
    'short',
    [...'abcdefg'].map((face) => [face, face.toUpperCase() + face]),
  );
  const record = climbed('short', flawless, { deck, size: sizeFor(12) });
  expect(gamesOf(record).map(({ rules }) => rules.deal.length)).toEqual([4, 6, 8, 12]);
});

test('a seed keeps its boards', () => {
  const boards = gamesOf(climbed('x', flawless, { seed: 'plum' })).slice(0, 4);
  expect(boards.map(({ rules }) => rules.deal)).toMatchInlineSnapshot(`
   [
     "ABAB",
     "CAABCB",
     "DABCBADC",
     "CFEEDCADBBFA",
   ]
  `);
});

describe('stored', () => {
  const record = climbed(1, byLevel('hard', 1));
  const text = writeRecord(record);

  test('it is read back whole, and is too new for a reader of version 1', () => {
    expect(climbOf(readRecord(text))).toEqual(climbOf(record));
    expect([writeRecord(readRecord(text)), readFields(text, 1)]).toEqual([text, 'newer']);
  });

  test.each([
    ['a board is left out', ({ climb }) => climb.cleared.shift()],
    ['a board was not cleared', ({ climb }) => climb.cleared[0].picks.pop()],
    ['a heart too many was lost', ({ picks }) => picks.push(...picks.slice(-2))],
    ['a face holds an escape', ({ climb }) => (climb.pairs[0][0] = '\x1b[2J')],
  ])('it is damaged if %s', (_, change) => {
    const fields = JSON.parse(text);
    change(fields);
    expect(readRecord(JSON.stringify(fields))).toBe('damaged');
  });

  test('it counts for the forgetting curve, but as no game, and practice sets no best', () => {
    const collector = new StatsCollector();
    collector.add({ ...climbed(2, flawless), isUnranked: true });
    expect(collector.stats(TODAY).climbs).toEqual({ games: 1, best: null });
    collector.add(record);
    const { recall, ...stats } = collector.stats(TODAY);
    expect(stats).toMatchObject({
      games: 0,
      boards: [],
      recent: [],
      climbs: { games: 2, best: climbOf(record).score },
    });
    expect(recall.some(({ chances }) => chances > 0)).toBe(true);
  });
});
