// Today's deal: one board whose seed is the date.
import type { Size } from '../engine/size';
import { seatingOf, playersIn, revealOf } from '../records/seating';
import type { Mode } from '../records/mode';
import type { Setup } from '../records/setup';
import { SINGLE } from './single';

export const DAILY_SIZE: Size = { cards: 24, columns: 6 };

export const DAILY: Mode = {
  ...SINGLE,
  name: 'daily',
  about: 'the same for all',
  adapt: (setup, today) => ({
    ...setup,
    size: DAILY_SIZE,
    anyShape: false,
    seating: seatingOf(1, revealOf(setup.seating)),
    seed: today,
    deal: null,
  }),
  countsOnce: true,
  words: {
    ...SINGLE.words,
    shared: (record, signs) => ({
      ...SINGLE.words.shared(record, signs),
      title: `daily ${record.daily ?? ''}`,
    }),
  },
};

/** Today's seed on today's board is the daily deal, however it was asked for, as by a friend's challenge. */
export const isTodaysDeal = ({ mode, seed, size, seating }: Setup, today: string): boolean =>
  !mode.boards &&
  seed === today &&
  playersIn(seating) === 1 &&
  size.cards === DAILY_SIZE.cards &&
  size.columns === DAILY_SIZE.columns;
