import fc from 'fast-check';
import { shuffleDeal } from '../../src/engine/deal';
import {
  isFaceUp,
  isOver,
  matchesInARow,
  newGame,
  reduce,
  replay,
  scoresOf,
  winnersOf,
} from '../../src/engine/game';
import { makeRandom } from '../../src/engine/random';
import { gameOf, pick, rulesOf } from '../games';

const table = (game) =>
  [...game.rules.deal].map((face, card) => (isFaceUp(game, card) ? face : '*')).join('');

describe('one card at a time', () => {
  const start = gameOf('CBACAB');

  test.each([
    ['a card turns as it is picked', [1], 'C*****', 0],
    ['a pair stays up', [1, 4, 2], 'CB*C**', 1],
    ['a miss stays up', [1, 2], 'CB****', 1],
    ['a third card turns the miss back and starts a guess', [1, 2, 3], '**A***', 1],
    ['a pick on a card of the miss keeps it up', [1, 2, 2], '*B****', 1],
    ['the partner of a missed card matches nothing yet', [1, 2, 4], '***C**', 1],
    ['the same card twice stays the first card', [1, 1], 'C*****', 0],
    ['a matched card does nothing, even to a miss', [1, 4, 2, 3, 1], 'CBAC**', 2],
    ['a matched card is no second card', [1, 4, 2, 4], 'CB*C**', 1],
  ])('%s', (_, picks, faces, guesses) => {
    const game = pick(start, ...picks);
    expect([table(game), game.guesses]).toEqual([faces, guesses]);
  });

  test.each([0, 7, 1.5, NaN])('card %d leaves the very same game', (number) => {
    expect(pick(start, number)).toBe(start);
  });

  test('a card that was shown cannot be withdrawn', () => {
    const game = pick(start, 1);
    expect(reduce(game, { type: 'withdraw' })).toBe(game);
  });
});

describe('blind', () => {
  const start = gameOf('CBACAB', [], { reveal: 'both' });

  test('the first card stays down until the second', () => {
    expect([table(pick(start, 1)), table(pick(start, 1, 2))]).toEqual(['******', 'CB****']);
  });

  test('naming matched cards counts, and finds nothing twice', () => {
    expect(pick(start, 1, 4, 1, 4)).toMatchObject({
      guesses: 2,
      pairsLeft: 2,
      last: { outcome: 'again' },
    });
    expect(table(pick(start, 1, 4, 1, 2))).toBe('CB*C**');
  });

  test('the first card can be withdrawn', () => {
    expect(reduce(pick(start, 1), { type: 'withdraw' })).toEqual(start);
  });

  test('a finished game takes no pick', () => {
    const over = pick(start, 1, 4, 2, 6, 3, 5);
    expect(pick(over, 1)).toBe(over);
  });
});

describe('with others', () => {
  test('a match earns another turn, and a miss passes it on', () => {
    const turns = [
      [1, 4],
      [1, 2],
      [1, 2, 3, 4],
      [1, 2, 3, 4, 5, 6],
    ].map((picks) => gameOf('CBACAB', picks, { players: 3 }).turn);
    expect(turns).toEqual([0, 1, 2, 0]);
  });

  test('the last pair is counted before the winner is named', () => {
    const game = gameOf('AABBCC', [1, 2, 3, 5, 3, 4, 5, 6], { players: 2 });
    expect([scoresOf(game), winnersOf(game)]).toEqual([[1, 2], [1]]);
  });

  test('a tie is a draw', () => {
    expect(winnersOf(gameOf('AABBCCDD', [1, 2, 3, 4, 5, 7, 5, 6, 7, 8], { players: 2 }))).toEqual([
      0, 1,
    ]);
  });
});

test('any picks keep the books, change no earlier game, and replay to the same game', () => {
  const anyGame = [
    fc.integer({ min: 1, max: 5 }),
    fc.constantFrom('each', 'both'),
    fc.integer({ min: 1, max: 4 }),
  ];
  fc.assert(
    fc.property(
      ...anyGame,
      fc.string(),
      fc.array(fc.nat(11), { size: 'medium' }),
      (pairs, reveal, players, seed, picks) => {
        const rules = rulesOf(shuffleDeal(pairs * 2, makeRandom(seed)), { reveal, players });
        let game = newGame(rules);
        for (const number of picks) {
          const [before, copy] = [game, JSON.stringify(game)];
          game = pick(game, number);
          expect(JSON.stringify(before)).toBe(copy);
        }
        expect(game.guesses).toBe(Math.floor(game.picks.length / 2));
        expect(scoresOf(game).reduce((a, b) => a + b)).toBe(pairs - game.pairsLeft);
        expect(isOver(game)).toBe(!game.takenBy.includes(null));
        expect({ ...replay(rules, game.picks), last: null }).toEqual({ ...game, last: null });
      },
    ),
  );
});

test.each([[[0, 0]], [[0, 2, 0]], [[4]], [[0, 2, 1, 3, 1]]])(
  'the picks %j cannot be replayed',
  (picks) => {
    expect(replay(rulesOf('ABAB'), picks)).toBeNull();
  },
);

test('naming a pair that is already taken ends a run of matches', () => {
  const runAfter = (...picks) => matchesInARow(gameOf('AABBCC', picks, { reveal: 'both' }));
  expect([runAfter(1, 2, 3, 4), runAfter(1, 2, 1, 2)]).toEqual([2, 0]);
});
