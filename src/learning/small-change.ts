// Tells a correction of a face from another word.

const MOST_LETTERS = 2;
/** Between no change and one letter, so that `der Hund` is nearer to `Hund` than `Mund` is. */
const WHOLE_WORDS = 0.5;

/**
 * How far apart two faces are, if whole words were added or dropped, or a letter or two changed.
 * Otherwise Infinity. At least one letter has to stay, so that 犬 is no correction of 猫.
 */
export function changeBetween(one: string, other: string): number {
  if (one === other) return 0;
  if (holdsWordsOf(one, other) || holdsWordsOf(other, one)) return WHOLE_WORDS;
  // An accent counts as something that stays, so that `a` can become `à`.
  const longest = Math.max(one.normalize('NFD').length, other.normalize('NFD').length);
  return editDistance(Array.from(one), Array.from(other), Math.min(MOST_LETTERS, longest - 1));
}

const wordsOf = (face: string): string[] => face.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

function holdsWordsOf(longer: string, shorter: string): boolean {
  const [all, some] = [wordsOf(longer), wordsOf(shorter)];
  return some.length > 0 && all.length >= some.length && some.every((word) => all.includes(word));
}

/** The letters to change, add or drop. Infinity if that is more than `most`. */
function editDistance(one: readonly string[], other: readonly string[], most: number): number {
  if (Math.abs(one.length - other.length) > most) return Infinity;
  const at = one.findIndex((letter, place) => letter !== other[place]);
  if (at === -1) return other.length - one.length;
  const rest = (ofOne: number, ofOther: number) =>
    editDistance(one.slice(at + ofOne), other.slice(at + ofOther), most - 1);
  return 1 + Math.min(rest(1, 1), rest(1, 0), rest(0, 1));
}
