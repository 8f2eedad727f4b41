import fc from 'fast-check';
import { shuffleDeal } from '../../src/engine/deal';
import { isOver, newGame, pickCard, replay, winnersOf } from '../../src/engine/game';
import { computerPick, LEVELS } from '../../src/opponents/opponent';
import { parityRule } from '../../src/opponents/perfect';
import { makeRandom, shuffled } from '../../src/engine/random';
import { computerChoice, computerStalled } from '../../src/records/record';
import { seenOf } from '../../src/engine/seen';
import { sizeFor } from '../../src/engine/size';
import { dealt, mean, playOut, recordOf, rulesOf, setupOf } from '../games';

const computerMove = (record) => pickCard(record.game, computerChoice(record));

const move = (level, game, seed) =>
  computerPick({ level, seed }, seenOf(game), sizeFor(game.takenBy.length).columns);

function duel(levels, cards, n) {
  let game = newGame(
    rulesOf(shuffleDeal(cards, makeRandom(`${n}`)), { players: 2, starter: n % 2 }),
  );
  while (!isOver(game)) {
    const next = pickCard(game, move(levels[game.turn], game, `${n} ${game.turn}`));
    if (next.picks.length !== game.picks.length + 1 || next.guesses > 2000)
      throw new Error('Stuck');
    game = next;
  }
  return game;
}

test('two deals that agree on all that was shown give the same move', () => {
  fc.assert(
    fc.property(fc.constantFrom(...LEVELS), fc.nat(), fc.nat(15), (level, n, length) => {
      const { rules, picks: all } = duel(['easy', 'easy'], 24, n);
      const picks = all.slice(0, length);
      const hidden = [
        ...shuffled(
          [...rules.deal].filter((_, card) => !picks.includes(card)),
          makeRandom('other'),
        ),
      ];
      const other = [...rules.deal]
        .map((letter, card) => (picks.includes(card) ? letter : hidden.pop()))
        .join('');
      const record = dealt(setupOf(24, { seats: level }), { opponentSeed: `${n}` });
      const moveIn = (deal) =>
        computerMove({ ...record, game: replay({ ...rules, deal }, picks) }).picks;
      expect(other).not.toBe(rules.deal);
      expect(moveIn(other)).toEqual(moveIn(rules.deal));
    }),
  );
});

test('its seed says nothing of the deal', () => {
  const seedFor = (setup, chance) =>
    dealt(setupOf(16, { seats: 'hard', ...setup }), chance).opponent.seed;
  expect(seedFor({ seed: 'one' })).toBe(seedFor({ seed: 'other' }));
  expect(seedFor({}, { dealSeed: 'one' })).toBe(seedFor({}, { dealSeed: 'other' }));
});

test.each([
  ['easy', 23.1],
  ['medium', 16.6],
  ['hard', 13.8],
])('%s needs about %d guesses for 4x4 alone', (level, expected) => {
  const games = Array.from({ length: 600 }, (_, n) =>
    playOut(16, 'each', n, (game) => move(level, game, `${n}`)),
  );
  expect(Math.abs(mean(games.map(({ guesses }) => guesses)) / expected - 1)).toBeLessThan(0.03);
});

test.each([
  ['medium', 'easy'],
  ['hard', 'medium'],
  ['perfect', 'hard'],
])('%s mostly beats %s', (...levels) => {
  const results = Array.from({ length: 400 }, (_, n) => winnersOf(duel(levels, 16, n)).join());
  expect(mean(results.map((winners) => Number(winners === '0')))).toBeGreaterThan(0.66);
});

test('the parity rule always picks a best move by the recurrence of Zwick and Paterson', () => {
  const memo = new Map();
  const gains = (n, k) => {
    const [m, u] = [n - k, 2 * n - k];
    const found = k > 0 ? (k / u) * (1 + gain(n - 1, k - 1)) : 0;
    const twoFresh = m > 1 ? 2 * (m - 1) * gain(n, k + 2) : 0;
    return [
      k >= 2 ? 0 : -Infinity,
      k >= 1 ? found - ((2 * m) / u) * gain(n, k + 1) : -Infinity,
      found - ((2 * m) / (u * (u - 1))) * ((k - 1) * (1 + gain(n - 1, k)) + twoFresh),
    ];
  };
  const gain = (n, k) => {
    if (!memo.has(`${n} ${k}`)) memo.set(`${n} ${k}`, n === k ? n : Math.max(...gains(n, k)));
    return memo.get(`${n} ${k}`);
  };
  expect(gain(8, 0)).toBeCloseTo(-0.033459873, 8);
  for (let n = 1; n <= 26; n++) {
    for (let k = 0; k < n; k++) {
      expect(gains(n, k)[parityRule({ known: 0, singles: k, unseen: n - k })]).toBeCloseTo(
        gain(n, k),
        9,
      );
    }
  }
});

test('perfect passes when it should, says so, and yields the next time', () => {
  // Four singles are known among five pairs.
  const before = recordOf('ABCDEABCDE', [1, 2, 3, 4, 1, 2], { seats: 'perfect' });
  const turn = (record) => ({ ...record, game: computerMove(record) });
  const passed = turn(turn(before));
  expect(passed.game.picks.slice(-2).every((card) => card < 4)).toBe(true);
  expect([computerStalled(turn(before)), computerStalled(passed)]).toEqual([true, true]);

  const again = { ...passed, game: pickCard(pickCard(passed.game, 0), 1) };
  expect(computerStalled(again)).toBe(false);
  expect(turn(again).game.first).toBeGreaterThanOrEqual(4);
});

test.each([2, 4, 12, 34, 52])('two perfect players finish %d cards', (cards) => {
  for (let n = 0; n < 10; n++)
    expect(duel(['perfect', 'perfect'], cards, n).guesses).toBeLessThan(cards * 4);
});
