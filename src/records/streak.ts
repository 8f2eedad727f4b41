export interface Streak {
  /** Days in a row up to today, or up to yesterday while today's deal is still to play. */
  readonly current: number;
  readonly longest: number;
}

/** Counts days by the calendar alone, so that time zones and clock changes play no part. */
function dayNumber(date: string): number {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  // With years that start in March, the leap day comes last.
  const years = month <= 2 ? year - 1 : year;
  const months = (month + 9) % 12;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return years * 365 + leapDays + Math.floor((153 * months + 2) / 5) + day;
}

/** Dates are written YYYY-MM-DD. */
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
