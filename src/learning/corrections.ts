// Follows a word whose front or back has been corrected in its file, so that it keeps its progress.
//
// A word that was asked once and is not in the list now may be an earlier spelling of a pair with
// which it shares one side. It may as well belong to another list: `dog, Hund` to the German one
// and `dog, hond` to the Dutch. So two of three signs must speak for it:
// - this same list asked it;
// - at least half of the other words of one of its lessons are in this list;
// - the sides that differ are alike, as `die Tur` and `die Tür` are.
import type { Pair } from '../engine/deck';
import { getOrMake, type AnswerLog, type AskedWord, type Day } from './answer-log';
import { formsOf } from './forms';
import { gradeTyped } from './grade';

/** A side that more pairs share, such as an article, tells nothing about which one was corrected. */
const MOST_SHARING = 10;

const loose = (face: string) => face.toLowerCase().replace(/[.!?。]+$/, '');
const sidesOf = ([front, back]: Pair) => [`front ${loose(front)}`, `back ${loose(back)}`];
const lastDayOf = ({ days }: AskedWord) => days.at(-1)?.day ?? 0;
/** Answers from before 2.0.0 name no lesson, so their day stands for it. */
const lessonOf = ({ day, answers }: Day) => answers[0]?.lesson ?? day;

/** A correction follows the last answer to the old spelling, and is in no lesson with it. */
function wereAskedSideBySide(earlier: AskedWord, later: AskedWord | undefined): boolean {
  const [last, first] = [earlier.days.at(-1), later?.days[0]];
  if (!last || !first) return false;
  const lesson = first.answers[0]?.lesson;
  return first.day < last.day || (lesson !== undefined && lesson === lessonOf(last));
}

const areAlike = (one: string, other: string) =>
  gradeTyped(one, formsOf(other)) !== 'wrong' || gradeTyped(other, formsOf(one)) !== 'wrong';

/** The earlier spellings of those pairs that have any. */
export function earlierSpellings(
  log: AnswerLog,
  pairs: readonly Pair[],
  list: string,
): Map<Pair, AskedWord[]> {
  const found = new Map<Pair, AskedWord[]>();
  const [all, listed] = [log.all(), new Set(pairs.map((pair) => log.find(pair)))];
  const missing = all.filter((word) => word.days.length > 0 && !listed.has(word));
  if (missing.length === 0) return found;

  /** Each spelling that is known to belong to a pair, under both of its sides. */
  const bySide = new Map<string, { spelling: Pair; pair: Pair }[]>();
  function index(spelling: Pair, pair: Pair): void {
    for (const side of sidesOf(spelling))
      getOrMake(bySide, side, () => []).push({ spelling, pair });
  }
  for (const pair of pairs) index(pair, pair);
  let lessons: Set<string | number> | undefined;

  function signsFor(word: AskedWord, spelling: Pair): number {
    const lists = word.days.map(({ answers }) => answers[0]?.list);
    const isOnlyCase = sidesOf(word.pair).join() === sidesOf(spelling).join();
    if (isOnlyCase && lists.includes(undefined)) return 3;
    if (!isOnlyCase && wereAskedSideBySide(word, log.find(spelling))) return 0;
    lessons ??= lessonsOfList(all, listed);
    const isInCompany = word.days.some((day) => lessons?.has(lessonOf(day)));
    const isAlike = areAlike(word.pair[0], spelling[0]) && areAlike(word.pair[1], spelling[1]);
    // Likeness weighs a little more, to choose between two pairs that share the side.
    return Number(lists.includes(list)) + Number(isInCompany) + 1.5 * Number(isAlike);
  }

  // The latest first, so that a word is followed through one correction after another.
  for (const word of missing.sort((a, b) => lastDayOf(b) - lastDayOf(a))) {
    const [best, ...others] = sidesOf(word.pair)
      .map((side) => bySide.get(side) ?? [])
      .flatMap((sharing) => (sharing.length > MOST_SHARING ? [] : sharing))
      .map(({ spelling, pair }) => ({ pair, signs: signsFor(word, spelling) }))
      .sort((a, b) => b.signs - a.signs);
    if (!best || best.signs < 2) continue;
    if (others.some(({ pair, signs }) => pair !== best.pair && signs === best.signs)) continue;
    getOrMake(found, best.pair, () => []).push(word);
    index(word.pair, best.pair);
  }
  return found;
}

/** The lessons of whose words, leaving one aside, at least half are in the list. */
function lessonsOfList(
  words: readonly AskedWord[],
  listed: ReadonlySet<AskedWord | undefined>,
): Set<string | number> {
  const counts = new Map<string | number, { all: number; listed: number }>();
  for (const word of words)
    for (const day of word.days) {
      const count = getOrMake(counts, lessonOf(day), () => ({ all: 0, listed: 0 }));
      count.all += 1;
      count.listed += Number(listed.has(word));
    }
  const ours = [...counts].filter(([, { all, listed }]) => listed > 0 && 2 * listed >= all - 1);
  return new Set(ours.map(([lesson]) => lesson));
}
