import { lapsesOf } from '../../src/engine/hearts';
import { CLIMB, LEVEL_SCORES } from '../../src/modes/climb';
import { makeDeck } from '../../src/engine/deck';
import { seenOf } from '../../src/engine/seen';
import { sizeFor } from '../../src/engine/size';
import { computerPick } from '../../src/opponents/opponent';
import { gamesOf, tallyOf } from '../../src/records/record';
import { StatsCollector } from '../../src/records/stats';
import { readRecord, writeRecord } from '../../src/storage/format';
import { readFields } from '../../src/storage/fields';
import { climbed, flawless, gameOf, TODAY } from '../games';
import { climbBy } from '../simulated';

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
  [[1, 3, 2, 4], { hearts: { left: 3, isOneBack: false }, score: 2, isOver: false }],
  [[1, 2, 1, 2], { hearts: { left: 2 }, score: 0, isOver: false }],
  [
    [1, 2, 1, 2, 1, 2, 1, 3, 2, 4],
    { hearts: { left: 2, isOneBack: true }, score: 2, isOver: false },
  ],
  [[1, 2, 1, 2, 1, 2, 1, 2], { hearts: { left: 0 }, isOver: true }],
])('after %j on the first board', (picks, tally) => {
  expect(CLIMB.tally([gameOf('ABAB', picks)], 11)).toMatchObject(tally);
});

test('a flawless memory reaches 125 on every seed', () => {
  const ends = Array.from({ length: 60 }, (_, seed) => tallyOf(climbed(seed, flawless)));
  expect(new Set(ends.map(({ score, hearts }) => [score, hearts.left].join()))).toEqual(
    new Set(['125,3']),
  );
});

test("the computer's forgetful levels score in their order", () => {
  const medians = ['easy', 'medium', 'hard'].map((level) => {
    const scores = Array.from(
      { length: 41 },
      (_, seed) => tallyOf(climbed(seed, byLevel(level, seed))).score,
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

test('the quicker of two equal climbs is the best, whichever came first', () => {
  const [quick, slow] = [5000, 9000].map((elapsedMs) => ({ ...climbed(1, flawless), elapsedMs }));
  for (const order of [
    [quick, slow],
    [slow, quick],
  ]) {
    const collector = new StatsCollector();
    for (const record of order) collector.add(record);
    expect(collector.runs.get(CLIMB).best.seconds).toBe(5);
  }
});

describe('stored', () => {
  const record = climbed(1, byLevel('hard', 1));
  const text = writeRecord(record);

  test('it is read back whole, and is too new for a reader of version 1', () => {
    expect(tallyOf(readRecord(text))).toEqual(tallyOf(record));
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
    expect(collector.runs.get(CLIMB)).toEqual({ games: 1, best: null, weeks: new Map() });
    collector.add(record);
    const { recall, ...stats } = collector.stats(TODAY);
    expect(stats).toMatchObject({
      games: 0,
      boards: [],
      recent: [],
    });
    expect(collector.runs.get(CLIMB)).toMatchObject({
      games: 2,
      best: { score: tallyOf(record).score },
    });
    expect(recall.some(({ chances }) => chances > 0)).toBe(true);
  });
});

test.each(Object.entries(LEVEL_SCORES))('the %s computer climbs to about %d', (level, marked) => {
  const scores = Array.from({ length: 201 }, (_, seed) => tallyOf(climbBy(level, seed)).score);
  expect(Math.abs(scores.sort((a, b) => a - b)[100] - marked)).toBeLessThanOrEqual(1);
});
