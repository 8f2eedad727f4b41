import { reviewDuel } from '../../src/analysis/duel-review';
import { positionValue } from '../../src/analysis/duel-values';
import { shuffleDeal } from '../../src/engine/deal';
import { isOver, newGame, pickCard } from '../../src/engine/game';
import { makeRandom } from '../../src/engine/random';
import { seenOf } from '../../src/engine/seen';
import { gameOf, rulesOf, sloppy, zScore } from '../games';

const closeTo = (values) => values.map((value) => expect.closeTo(value, 9));

test('a game that is worked by hand', () => {
  const game = gameOf('ABCDABCD', [1, 2, 3, 4, 5, 2, 1, 5, 6, 2, 7, 3, 4, 8], { players: 2 });
  const { opening, lead, slips, moves } = reviewDuel(seenOf(game), 0);
  expect([opening, lead, ...slips]).toEqual(closeTo([-4 / 35, -4, 8, 28 / 15]));
  expect(moves.map(({ player }) => player)).toEqual([0, 1, 0, 1, 1, 1, 1]);
  expect(moves.map(({ cost }) => cost)).toEqual(closeTo([0, 28 / 15, 8, 0, 0, 0, 0]));
  expect(moves.map((move) => move.lead)).toEqual(closeTo([-4 / 15, 4, -4, -4, -4, -4, -4]));
  expect(moves.map(({ slip }) => slip?.kind)).toEqual([
    undefined,
    'showed',
    'partner',
    ...Array(4),
  ]);
});

/**
 * Tries every card, by none of the review's formulas. A table is the letters of the seen cards and of the unseen ones.
 * A guess of two seen cards that miss is a pass, and after two in a row nobody gains.
 */
function search(seen, unseen, afterPass = false, memo = new Map()) {
  if (seen.length + unseen.length === 0) return 0;
  const key = [seen.toSorted().join(''), unseen.toSorted().join(''), afterPass].join();
  if (memo.has(key)) return memo.get(key);
  const mean = (letters, value) =>
    letters.reduce((sum, letter, at) => sum + value(letter, letters.toSpliced(at, 1)), 0) /
    letters.length;
  function second(first, known, rest, isFirstNew) {
    const outcome = (letter, others, left, isPass) => {
      if (letter === first) return 1 + search(others, left, false, memo);
      return isPass && afterPass ? 0 : -search([...others, first, letter], left, isPass, memo);
    };
    return Math.max(
      ...known.map((letter, at) => outcome(letter, known.toSpliced(at, 1), rest, !isFirstNew)),
      rest.length > 0
        ? mean(rest, (letter, left) => outcome(letter, known, left, false))
        : -Infinity,
    );
  }
  const best = Math.max(
    ...seen.map((letter, at) => second(letter, seen.toSpliced(at, 1), unseen, false)),
    unseen.length > 0
      ? mean(unseen, (letter, rest) => second(letter, seen, rest, true))
      : -Infinity,
  );
  memo.set(key, best);
  return best;
}

test('every position of up to six pairs is worth what a search over all moves finds', () => {
  const memo = new Map();
  for (let known = 0; known <= 6; known++)
    for (let singles = 0; known + singles <= 6; singles++)
      for (let unseen = 0; known + singles + unseen <= 6; unseen++) {
        const [both, one, none] = [
          [0, known],
          [known, singles],
          [known + singles, unseen],
        ].map(([from, count]) => [...'ABCDEF'.substr(from, count)]);
        const found = search([...both, ...both, ...one], [...one, ...none, ...none], false, memo);
        expect([known, singles, unseen, positionValue({ known, singles, unseen })]).toEqual([
          known,
          singles,
          unseen,
          expect.closeTo(found, 9),
        ]);
      }
});

test.each([6, 16, 52])(
  'with %d cards luck averages zero, every cost has its reason, and the last lead is the result',
  (cards) => {
    const lucks = Array.from({ length: 600 }, (_, n) => {
      const random = makeRandom(`duel ${cards} ${n}`);
      let game = newGame(rulesOf(shuffleDeal(cards, random), { players: 2, starter: n % 2 }));
      const players = [sloppy(0.3), sloppy(0.05)];
      while (!isOver(game)) game = pickCard(game, players[game.turn](game, random));
      const { luck, lead, moves } = reviewDuel(seenOf(game), n % 2);
      const result = game.takenBy.reduce((sum, player) => sum + (player === 0 ? 0.5 : -0.5), 0);
      const unexplained = moves.filter(
        ({ cost, slip }) => cost < 0 || cost > 0 !== (slip !== null),
      );
      expect([lead, moves.at(-1).lead, unexplained]).toEqual([result, result, []]);
      return luck;
    });
    expect(zScore(lucks, 0)).toBeLessThan(3.5);
  },
);

test('a slip names the card that was wrong, and one that was better', () => {
  const kinds = new Set();
  for (let seed = 0; seed < 200; seed++) {
    const random = makeRandom(`blame ${seed}`);
    const deal = shuffleDeal(12, random);
    let game = newGame(rulesOf(deal, { players: 2 }));
    while (!isOver(game)) game = pickCard(game, random.below(deal.length));
    reviewDuel(seenOf(game), 0).moves.forEach(({ cards: [first, second], slip }, at) => {
      if (!slip) return;
      const wasSeen = (card) => game.picks.slice(0, 2 * at).includes(card);
      const partnerOf = (card) =>
        [...deal].findIndex((letter, other) => letter === deal[card] && other !== card);
      const { kind, card, better } = slip;
      const holds = {
        partner: card === first && better === partnerOf(first),
        left: card === first && wasSeen(better) && wasSeen(partnerOf(better)),
        early: card === first && wasSeen(card) && !wasSeen(better),
        seen: card === second && wasSeen(card) && !wasSeen(better),
        showed: [first, second].includes(card) && !wasSeen(card) && wasSeen(better),
      }[kind];
      expect({ seed, at, kind, holds }).toEqual({ seed, at, kind, holds: true });
      kinds.add(kind);
    });
  }
  expect(kinds.size).toBe(5);
});
