// Plain Memory: one board, in as few guesses as possible.
import { par } from '../analysis/par';
import { countSlips } from '../analysis/review';
import { isOver } from '../engine/game';
import { endLines } from '../messages/ending';
import { pairsText, sizeText } from '../messages/game';
import { isNewMatch } from '../messages/review';
import type { Mode, ModeWords } from '../records/mode';
import { pairsFound } from '../records/player-view';
import { reviewOf, sizeOf } from '../records/record';
import { clock, count, guesses, tenths } from '../text/numbers';

const words: ModeWords = {
  score: guesses,
  label: ({ size }) => sizeText(size),
  soFar: (view) => `${pairsText(view)} pairs`,
  status(view) {
    const pairs = view.size.cards / 2;
    return `${pairsFound(view)} of ${count(pairs, 'pair')} in ${guesses(view.guesses)}. Par is ${tenths(par(pairs, view.reveal))}.`;
  },
  rule: null,
  result: endLines,

  /** A square for each guess. */
  shared(record, { squares: [match, miss, slip] }) {
    const review = reviewOf(record);
    const slipped = countSlips(review);
    const slips = slipped
      ? `${count(slipped, 'slip')} cost ${tenths(review.slips)}`
      : 'no slips: flawless';
    return {
      title: sizeText(sizeOf(record)),
      score: `${guesses(review.guesses)} (par ${tenths(review.par)}) in ${clock(record.elapsedMs)}, ${slips}`,
      picture: review.moves
        .map(({ cost }, at) =>
          cost > 0 ? slip : isNewMatch(record, review.moves, at) ? match : miss,
        )
        .join(''),
    };
  },
};

export const SINGLE: Mode = {
  name: 'single',
  about: 'find every pair',
  boards: null,
  adapt: (setup) => setup,
  countsOnce: false,
  asksOnlyPlaces: false,
  tally: ([game]) => ({
    score: game?.guesses ?? 0,
    isOver: game !== undefined && isOver(game),
    hearts: null,
  }),
  better: 'lower',
  words,
};
