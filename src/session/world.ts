/** Time and chance, which tests replace with their own. */
export interface World {
  /** Whole milliseconds from any fixed moment. */
  now(): number;
  /** The local date, as YYYY-MM-DD. */
  today(): string;
  /** Random letters and digits. */
  noise(): string;
  /** Calls `then` later, and gives a way to cancel that. It does not keep the process alive. */
  after(ms: number, then: () => void): () => void;
}

export function localDate(moment: Date): string {
  const two = (n: number) => String(n).padStart(2, '0');
  return `${moment.getFullYear()}-${two(moment.getMonth() + 1)}-${two(moment.getDate())}`;
}

export const REAL_WORLD: World = {
  now: () => Math.round(process.uptime() * 1000),
  today: () => localDate(new Date()),
  // A card game needs no secrecy, and loading node:crypto would delay the first frame.
  noise: () => [Math.random(), Math.random()].map((n) => n.toString(36).slice(2, 9)).join(''),
  after(ms, then) {
    const timer = setTimeout(then, ms).unref();
    return () => clearTimeout(timer);
  },
};
