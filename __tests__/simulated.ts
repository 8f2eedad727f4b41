// Players with a memory and habits of a known kind.
import { oneOf } from '../src/engine/random';
import { seenOf } from '../src/engine/seen';
import { sizeFor } from '../src/engine/size';
import { computerPick } from '../src/opponents/opponent';
import { climbed, playOut, recordOf } from './games';

/** Holds each card for a random time with this half-life, and follows each habit for its share of the chances. */
export function simulatedPlayer(halfLife, { knownFirst = 0, knownSecond = 0 } = {}) {
  const lasts = [];
  return (game, random) => {
    const { picks, first, takenBy, guesses, rules } = game;
    if (picks.length === 0) lasts.length = 0;
    while (lasts.length < picks.length) lasts.push(halfLife * -Math.log2(random.unit()));
    const isHeld = (card) => {
      const at = picks.lastIndexOf(card);
      return at >= 0 && guesses - Math.floor(at / 2) <= lasts[at];
    };
    const open = [...takenBy.keys()].filter((card) => takenBy[card] === null && card !== first);
    const [held, others] = [open.filter(isHeld), open.filter((card) => !isHeld(card))];
    const partnerOf = (card) =>
      held.find((other) => other !== card && rules.deal[other] === rules.deal[card]);
    const sure = first === null ? held.find((card) => partnerOf(card) >= 0) : partnerOf(first);
    // Turning a known card both first and second would never end.
    const mayBeHabit = first === null || !picks.slice(0, -1).includes(first);
    const isHabit = mayBeHabit && random.unit() < (first === null ? knownFirst : knownSecond);
    return sure ?? oneOf(isHabit && held.length > 0 ? held : others, random) ?? open[0];
  };
}

export const gamesBy = (player, length, cards, seed = '') =>
  Array.from({ length }, (_, at) => playOut(cards, 'each', `${seed} ${at}`, player));

export const recordsBy = (player, length, cards, seed = '') =>
  gamesBy(player, length, cards, seed).map((game, at) =>
    recordOf(game.rules.deal, [], {}, { game, id: `game-${seed}-${at}` }),
  );

/** The climb of one of the computer's levels. */
export const climbBy = (level, seed) =>
  climbed(seed, (game) =>
    computerPick(
      { level, seed: `${seed} ${game.rules.deal}` },
      seenOf(game),
      sizeFor(game.rules.deal.length).columns,
    ),
  );
