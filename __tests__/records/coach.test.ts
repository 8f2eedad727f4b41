// The coach, tried on simulated players whose memory and habits are known.
import { chancesOf } from '../../src/analysis/recall';
import { coachLines } from '../../src/messages/coach';
import { coachingOf } from '../../src/records/coach';
import { reviewOf } from '../../src/records/record';
import { gamesBy, recordsBy, simulatedPlayer } from '../simulated';

const coached = (records) => coachingOf(records.map((record) => ({ record, game: record.game })));
const PLAYERS = Array.from({ length: 12 }, (_, seed) => `player ${seed}`);
const adviceFor = (player, games, cards) =>
  PLAYERS.map((seed) => coached(recordsBy(player, games, cards, seed)).advice);

describe.each([16, 36])('on %d cards', (cards) => {
  test.each([1, 3, 10, 30, Infinity])('a half-life of %d alone is no habit', (halfLife) => {
    const kinds = adviceFor(simulatedPlayer(halfLife), 10, cards).map(({ kind }) => kind);
    expect(new Set(kinds)).toEqual(new Set([halfLife === Infinity ? 'no-slips' : 'forgetting']));
  });

  test.each([
    ['known-first', 30, { knownFirst: 0.5 }],
    ['known-first', 10, { knownFirst: 1 }],
    ['known-second', 30, { knownSecond: 0.5 }],
    ['known-second', Infinity, { knownSecond: 0.5 }],
  ])('%s is named, with a half-life of %d and %j', (habit, halfLife, habits) => {
    const named = adviceFor(simulatedPlayer(halfLife, habits), 10, cards).map((one) => one.habit);
    expect(new Set(named)).toEqual(new Set([habit]));
  });
});

test('its cost is what the slips of that kind cost a game, and the example is one of them', () => {
  const records = recordsBy(simulatedPlayer(Infinity, { knownFirst: 1 }), 10, 24);
  const { costs, example } = coached(records);
  const slips = records.reduce((all, record) => all + reviewOf(record).slips, 0);
  expect(costs).toEqual({
    'known-first': expect.closeTo(slips / 10),
    'known-second': 0,
    forgot: 0,
  });
  expect(example.record).toBe(records.at(-1));
  expect(reviewOf(example.record).moves[example.guess].slip.kind).toBe('early');
});

test('a habit that has gone is told of for twenty games', () => {
  const before = recordsBy(simulatedPlayer(Infinity, { knownFirst: 1 }), 20, 16);
  const after = recordsBy(simulatedPlayer(Infinity), 40, 16, 'later');
  const leadAfter = (games) =>
    coachLines(coached([...before, ...after.slice(0, games)].slice(-40)))[0];
  expect([5, 20, 40].map(leadAfter)).toEqual([
    expect.stringMatching(/^Beginning with a known card costs you \d\.\d guesses a game\.$/),
    'Your habit of beginning with a known card has gone. You have made no slip in 20 games.',
    'You have made no slip in 20 games.',
  ]);
});

test('it asks for about as many games as it turns out to need', () => {
  const records = recordsBy(simulatedPlayer(20), 20, 16);
  const needed = records.findIndex(
    (_, at) => coached(records.slice(0, at)).advice.kind !== 'too-few',
  );
  expect(Math.abs(coached([]).advice.gamesToGo - needed)).toBeLessThanOrEqual(2);
});

test.each([2, 5, 12])(
  'with a half-life of %d, four partners in five are found on the size to practise',
  (halfLife) => {
    const player = simulatedPlayer(halfLife);
    const sizes = adviceFor(player, 20, 24).map(({ cards }) => cards);
    const chances = sizes.flatMap((cards, at) => gamesBy(player, 30, cards, at)).flatMap(chancesOf);
    const found = chances.filter(({ isHit }) => isHit).length / chances.length;
    expect(Math.abs(found - 0.8)).toBeLessThan(0.05);
  },
);
