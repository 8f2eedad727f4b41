// Which letters of a typed answer differ from the right one.
import { clustersOf } from '../text/width';
import { formsOf } from './forms';
import { tidy } from './spelling';

export interface Letter {
  readonly text: string;
  readonly differs: boolean;
}

interface Compared {
  readonly text: string;
  /** What is compared, or null for a character that does not count. */
  readonly key: string | null;
}

/** Spaces and the punctuation of a sentence do not count. */
const comparable = (text: string, counts = true): Compared[] =>
  clustersOf(text).map((letter) => ({
    text: letter.text,
    key: counts && !/[\s¿¡.!?。]/.test(letter.text) ? tidy(letter.text) : null,
  }));

/** Against the nearest form that stands in the answer as it is. An answer with little in common has no letter marked. */
export function differences(typed: string, answer: string): Record<'typed' | 'answer', Letter[]> {
  const written = comparable(typed);
  const parts = formsOf(answer).map(({ text }) => text.replace(/[.!?。]+$/, ''));
  const { letters, shared, likeness } = [...new Set([answer, ...parts])]
    .filter((part) => answer.includes(part))
    .map((part) => {
      const at = answer.indexOf(part);
      const letters = [
        ...comparable(answer.slice(0, at), false),
        ...comparable(part),
        ...comparable(answer.slice(at + part.length), false),
      ];
      const shared = inCommon(written, letters);
      const all = [...written, ...letters].filter(({ key }) => key !== null);
      return { letters, shared, likeness: shared.size / all.length };
    })
    .reduce((best, next) => (next.likeness > best.likeness ? next : best));
  const mark = (letter: Compared): Letter => ({
    text: letter.text,
    differs: likeness >= 0.5 && letter.key !== null && !shared.has(letter),
  });
  return { typed: written.map(mark), answer: letters.map(mark) };
}

/** The letters of both texts that are in their longest common subsequence. */
function inCommon(first: readonly Compared[], second: readonly Compared[]): Set<Compared> {
  const lengths = Array.from(
    { length: first.length + 1 },
    () => new Uint16Array(second.length + 1),
  );
  const from = (a: number, b: number) => lengths[a]?.[b] ?? 0;
  const isSame = (a: number, b: number) => first[a]?.key && first[a].key === second[b]?.key;
  for (let a = first.length - 1; a >= 0; a--)
    for (let b = second.length - 1; b >= 0; b--)
      (lengths[a] as Uint16Array)[b] = isSame(a, b)
        ? from(a + 1, b + 1) + 1
        : Math.max(from(a + 1, b), from(a, b + 1));

  const shared = new Set<Compared>();
  for (let [a, b] = [0, 0]; from(a, b) > 0;) {
    if (isSame(a, b)) shared.add(first[a++] as Compared).add(second[b++] as Compared);
    else if (from(a + 1, b) >= from(a, b + 1)) a++;
    else b++;
  }
  return shared;
}
