// Games to test with. Cards are counted from 1 here, as a player reads them.
import { CLIMB } from '../src/modes/climb';
import { tallyOf } from '../src/records/record';
import { seatingOf } from '../src/records/seating';
import { shuffleDeal } from '../src/engine/deal';
import { LETTER_DECK } from '../src/engine/deck';
import { isOver, newGame, pickCard } from '../src/engine/game';
import { makeRandom, oneOf } from '../src/engine/random';
import { dealGame, nextBoard, soloSetup } from '../src/modes/deal';
import { sizeFor } from '../src/engine/size';

export const ALL_COUNTS = Array.from({ length: 26 }, (_, index) => 2 * index + 2);

export const rulesOf = (deal, more = {}) => ({
  deal,
  reveal: 'each',
  players: 1,
  starter: 0,
  ...more,
});

export const pick = (game, ...numbers) => numbers.reduce((now, n) => pickCard(now, n - 1), game);

export const gameOf = (deal, numbers = [], more = {}) =>
  pick(newGame(rulesOf(deal, more)), ...numbers);

export const setupOf = (cards, { seats = 1, reveal, ...more } = {}) => ({
  ...soloSetup(LETTER_DECK),
  size: sizeFor(cards),
  seating: seatingOf(seats, reveal),
  ...more,
});

export const TODAY = '2026-03-08';

const CHANCE = { id: 'game-1', dealSeed: 'chance', opponentSeed: 'model' };

export const dealt = (setup, chance = {}) => dealGame(setup, { ...CHANCE, ...chance }, TODAY);

export function recordOf(deal, numbers = [], setup = {}, more = {}) {
  const record = dealt(setupOf(deal.length, { deal, ...setup }));
  return {
    ...record,
    game: gameOf(deal, numbers, record.game.rules),
    isUnranked: false,
    date: TODAY,
    ...more,
  };
}

/** Plays without a slip, by the strategy in words and with none of the review's code. */
export function flawless(game) {
  const { deal, reveal } = game.rules;
  const shown = new Set(
    reveal === 'both' && game.first !== null ? game.picks.slice(0, -1) : game.picks,
  );
  const open = [...deal].map((_, card) => card).filter((card) => game.takenBy[card] === null);
  const known = open.filter((card) => shown.has(card));
  const fresh = open.filter((card) => !shown.has(card) && card !== game.first);
  const partner = (card) => known.find((other) => other !== card && deal[other] === deal[card]);
  if (game.first !== null)
    return (shown.has(game.first) ? partner(game.first) : undefined) ?? fresh[0];
  const nearTheEnd = reveal === 'both' && fresh.length === known.length && known.length <= 2;
  return known.find((card) => partner(card) !== undefined) ?? (nearTheEnd ? known[0] : fresh[0]);
}

/** Picks any card at all, matched ones too, for a share of its picks. */
export const sloppy = (share) => (game, random) =>
  random.unit() < share
    ? oneOf([...game.takenBy.keys()], random)
    : (flawless(game) ?? random.below(game.takenBy.length));

export function playOut(cards, reveal, seed, player) {
  const random = makeRandom(`${seed}`);
  let game = newGame(rulesOf(shuffleDeal(cards, random), { reveal }));
  while (!isOver(game)) game = pickCard(game, player(game, random));
  return game;
}

export const mean = (values) => values.reduce((a, b) => a + b, 0) / values.length;

/** How many standard errors the mean lies from what is expected. */
export function zScore(values, expected) {
  const average = mean(values);
  const error = Math.sqrt(mean(values.map((value) => (value - average) ** 2)) / values.length);
  return Math.abs(average - expected) < 1e-9 ? 0 : Math.abs(average - expected) / error;
}

/** The cards, from 1, that play the rest of a board without a slip. */
export function flawlessPicks(game) {
  const start = game.picks.length;
  while (!isOver(game)) game = pickCard(game, flawless(game));
  return game.picks.slice(start).map((card) => card + 1);
}

/** Two cards, from 1, that do not match. Turned a second time, they cost a heart. */
export function missOn({ rules: { deal }, takenBy }) {
  const open = [...takenBy.keys()].filter((card) => takenBy[card] === null);
  return [open[0], open.find((card) => deal[card] !== deal[open[0]])].map((card) => card + 1);
}

/** A climb that is played to its end. `player` gets the game, and gives a card from 0. */
export function climbed(seed, player, setup = {}) {
  let record = dealt(setupOf(52, { mode: CLIMB, ...setup }), {
    id: `climb-${seed}`,
    dealSeed: `${seed}`,
  });
  while (!tallyOf(record).isOver) {
    record = isOver(record.game)
      ? nextBoard(record, record.run)
      : { ...record, game: pickCard(record.game, player(record.game)) };
  }
  return { ...record, date: TODAY };
}
