export const count = (n: number, one: string, many = `${one}s`): string =>
  `${n} ${n === 1 ? one : many}`;

export const guesses = (n: number): string => count(n, 'guess', 'guesses');

export const tenths = (value: number): string => (Math.round(value * 10) / 10).toFixed(1);

/** `0:42`, or `1:02:03` from an hour on. */
export function clock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const two = (n: number) => String(n % 60).padStart(2, '0');
  return minutes < 60
    ? `${minutes}:${two(seconds)}`
    : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

const SMALL = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

export const inWords = (n: number): string => SMALL[n] ?? String(n);
