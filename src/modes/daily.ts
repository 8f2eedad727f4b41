// Today's deal: one board whose seed is the date.
import type { Size } from '../engine/size';
import { companyOf, playersIn, revealOf } from '../records/company';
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
    company: companyOf(1, revealOf(setup.company)),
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
export const isTodaysDeal = ({ mode, seed, size, company }: Setup, today: string): boolean =>
  !mode.boards &&
  seed === today &&
  playersIn(company) === 1 &&
  size.cards === DAILY_SIZE.cards &&
  size.columns === DAILY_SIZE.columns;
