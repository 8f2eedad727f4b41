import { dayNumber } from './dates';

export interface Streak {
  /** Days in a row up to today, or up to yesterday while today's deal is still to play. */
  readonly current: number;
  readonly longest: number;
}

export function streakOf(dates: Iterable<string>, today: string): Streak {
  const days = new Set(Array.from(dates, dayNumber));
  const runUpTo = (last: number) => {
    let length = 0;
    while (days.has(last - length)) length += 1;
    return length;
  };
  const ends = [...days].filter((day) => !days.has(day + 1));
  const now = dayNumber(today);
  return {
    current: runUpTo(now) || runUpTo(now - 1),
    longest: ends.reduce((longest, day) => Math.max(longest, runUpTo(day)), 0),
  };
}
