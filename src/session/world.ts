/** Time and chance, which tests replace with their own. */
export interface World {
  /** Whole milliseconds from any fixed moment. */
  now(): number;
  /** Milliseconds since 1970, as files are dated. */
  wallClock(): number;
  /** The local date, as YYYY-MM-DD. */
  today(): string;
  /** The same, but it turns at 04:00, so that a late evening is one day of lessons. */
  lessonDay(): string;
  /** Random letters and digits. */
  noise(): string;
  /** Calls `then` later, and gives a way to cancel that. It does not keep the process alive. */
  after(ms: number, then: () => void): () => void;
}

const NEW_DAY_HOUR = 4;

export function localDate(moment: Date): string {
  const two = (n: number) => String(n).padStart(2, '0');
  return `${moment.getFullYear()}-${two(moment.getMonth() + 1)}-${two(moment.getDate())}`;
}

export const REAL_WORLD: World = {
  now: () => Math.round(process.uptime() * 1000),
  wallClock: () => Date.now(),
  today: () => localDate(new Date()),
  lessonDay() {
    const moment = new Date();
    if (moment.getHours() < NEW_DAY_HOUR) moment.setDate(moment.getDate() - 1);
    return localDate(moment);
  },
  // A card game needs no secrecy, and loading node:crypto would delay the first frame.
  noise: () => [Math.random(), Math.random()].map((n) => n.toString(36).slice(2, 9)).join(''),
  after(ms, then) {
    const timer = setTimeout(then, ms).unref();
    return () => clearTimeout(timer);
  },
};
