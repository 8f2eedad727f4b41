// A seed must give the same deal in every release, so no number in this file may change.

export interface Random {
  /** A whole number from 0 to `limit - 1`, each equally likely. */
  below(limit: number): number;
  /** A number above 0 and up to 1. */
  unit(): number;
}

const WORDS = 2 ** 32;
const KEY_STARTS = [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344];

function mix(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** A 128-bit digest of a text. It keeps texts apart, but is no secret. */
export function digest(text: string): number[] {
  return KEY_STARTS.map((start) => {
    let hash = start;
    for (let i = 0; i < text.length; i++) hash = mix((hash ^ text.charCodeAt(i)) + start);
    return hash;
  });
}

/** The stream of numbers that belongs to a seed. It uses 32-bit integers, alike on all machines. */
export function makeRandom(seed: string): Random {
  const key = digest(seed);
  let drawn = 0;
  const next = () => {
    drawn += 1;
    let word = drawn;
    for (const part of key) word = mix((word ^ part) + drawn);
    return word;
  };
  return {
    below(limit) {
      // Above the last whole multiple of the limit, a word would favour small results.
      const fair = WORDS - (WORDS % limit);
      let word = next();
      while (word >= fair) word = next();
      return word % limit;
    },
    unit: () => (next() + 1) / WORDS,
  };
}

/** Fisher-Yates, one item at a time, so that a few draws from a long list stay cheap. */
export function* shuffled<T>(items: readonly T[], random: Random): Generator<T> {
  const rest = [...items];
  while (rest.length > 0) {
    const place = random.below(rest.length);
    yield rest[place] as T;
    rest[place] = rest.at(-1) as T;
    rest.pop();
  }
}

export function oneOf<T>(items: readonly T[], random: Random): T | undefined {
  return items.length > 0 ? items[random.below(items.length)] : undefined;
}
