// Which words a lesson or a round of practice asks, and in which order.
import type { Pair } from '../engine/deck';
import { shuffled, type Random } from '../engine/random';
import { lessonSize, ROUND, type Progress, type WordProgress } from '../records/progress';

/** Two words that give each other away are kept this many questions apart, if the round is long enough. */
const DISTANCE = 5;

export const pairOf = ({ front, back }: WordProgress): Pair => [front, back];

/** The words that are due, the longest overdue first, and then new ones in the list's order. */
export function wordsForLesson(
  progress: Progress,
  newWords: number | null,
  random: Random,
): Pair[] {
  const { words, today } = progress;
  const due = [
    ...shuffled(
      words.filter((word) => word.due !== null && word.due <= today),
      random,
    ),
  ].sort((a, b) => ((a.due ?? '') < (b.due ?? '') ? -1 : Number(a.due !== b.due)));
  const size = lessonSize(progress, newWords);
  const fresh = words.filter((word) => word.due === null).slice(0, size.fresh);
  return keptApart([...due.slice(0, size.due), ...fresh].map(pairOf));
}

/** Half a round at most of the words missed most often, and the rest from anywhere in the list. */
export function wordsForPractice(words: readonly WordProgress[], random: Random): Pair[] {
  const mixed = [...shuffled(words, random)];
  const weakest = mixed
    .filter(({ misses, isKnown }) => misses > 0 && !isKnown)
    .sort((a, b) => b.misses / b.answers - a.misses / a.answers)
    .slice(0, ROUND / 2);
  const round = new Set([...weakest, ...mixed.slice(0, ROUND)]);
  return keptApart([...round].slice(0, ROUND).map(pairOf));
}

/** The same for two gaps of one sentence, and for one pair in both directions. */
function noteOf([front, back]: Pair): string {
  const filled = front.replace(/\[[^\]]*\]/, () => back);
  return filled === front ? [front, back].sort().join('\n') : filled;
}

/** Keeps the order as far as it can. A word that could only follow its sibling waits for another lesson. */
function keptApart(words: readonly Pair[]): Pair[] {
  const waiting = words.map((word) => ({ word, note: noteOf(word) }));
  const order: typeof waiting = [];
  const nextApart = (distance: number) => {
    const recent = order.slice(-distance);
    return waiting.findIndex(({ note }) => !recent.some((other) => other.note === note));
  };
  for (;;) {
    const far = nextApart(DISTANCE);
    const next = far >= 0 ? far : nextApart(1);
    if (next < 0) return order.map(({ word }) => word);
    order.push(...waiting.splice(next, 1));
  }
}
