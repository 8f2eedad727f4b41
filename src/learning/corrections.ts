// Follows a word that has been corrected in its file, so that it keeps its progress: in the same
// list, one side is as it was, and the other has had a small change.
import type { Pair } from '../engine/deck';
import { getOrMake, type AnswerLog, type AskedWord } from './answer-log';
import { changeBetween } from './small-change';

const loose = (face: string) => face.toLowerCase().replace(/[.!?。]+$/, '');
const sidesOf = ([front, back]: Pair) => [`front ${loose(front)}`, `back ${loose(back)}`];
const lastDayOf = ({ days }: AskedWord) => days.at(-1)?.day ?? 0;

const distance = (one: Pair, other: Pair) =>
  changeBetween(loose(one[0]), loose(other[0])) + changeBetween(loose(one[1]), loose(other[1]));

/** A correction comes after the last answer to the old spelling, and is in no lesson with it. */
function wereAskedSideBySide(earlier: AskedWord, later: AskedWord | undefined): boolean {
  const [last, first] = [earlier.days.at(-1), later?.days[0]];
  if (!last || !first) return false;
  const lesson = first.answers[0]?.lesson;
  return first.day < last.day || (lesson !== undefined && lesson === last.answers[0]?.lesson);
}

/** A word that was asked, and what the list has made of it. */
export interface Correction {
  readonly word: AskedWord;
  readonly pair: Pair;
  /** Only its case, or a full stop, has changed. */
  readonly isTrivial: boolean;
}

/** Finds the nearest pair for each of these words, which the list no longer holds. */
export function correctionsOf(
  words: readonly AskedWord[],
  pairs: readonly Pair[],
  log: AnswerLog,
): Correction[] {
  if (words.length === 0) return [];
  /** Each spelling that is known to belong to a pair, under both of its sides. */
  const bySide = new Map<string, { spelling: Pair; pair: Pair }[]>();
  function index(spelling: Pair, pair: Pair): void {
    for (const side of sidesOf(spelling))
      getOrMake(bySide, side, () => []).push({ spelling, pair });
  }
  for (const pair of pairs) index(pair, pair);

  const corrections: Correction[] = [];
  // The latest first, so that a word is followed through one correction after another.
  for (const word of words.toSorted((a, b) => lastDayOf(b) - lastDayOf(a))) {
    const [nearest] = sidesOf(word.pair)
      .flatMap((side) => bySide.get(side) ?? [])
      .map((known) => ({ ...known, change: distance(word.pair, known.spelling) }))
      .filter(({ change }) => change < Infinity)
      .filter(({ spelling, change }) => !change || !wereAskedSideBySide(word, log.find(spelling)))
      .sort((a, b) => a.change - b.change);
    if (!nearest) continue;
    corrections.push({
      word,
      pair: nearest.pair,
      isTrivial: distance(word.pair, nearest.pair) === 0,
    });
    index(word.pair, nearest.pair);
  }
  return corrections;
}
