// How far a learner has come with a list.
import { dayNumber } from './dates';

/** `memory words --json` prints these, apart from the last two, so their keys are public. */
export interface WordProgress {
  readonly front: string;
  readonly back: string;
  /** A local date, or null for a word that was never asked. */
  readonly due: string | null;
  /** Graded answers, of which there is one a day at most. */
  readonly answers: number;
  readonly misses: number;
  readonly firstAsked: string | null;
  readonly isKnown: boolean;
}

export interface Progress {
  readonly deck: string;
  readonly words: readonly WordProgress[];
  readonly unseen: number;
  readonly learning: number;
  readonly known: number;
  /** How many fall due on each day from today on. Today's count includes the overdue. */
  readonly dueByDay: readonly number[];
  /** The first day after today on which any are due. */
  readonly next: { readonly date: string; readonly days: number; readonly words: number } | null;
  /** The words missed most, the hardest first. */
  readonly hardest: readonly WordProgress[];
  /** The date on which each word falls due that has been asked the other way round. */
  readonly otherWay: readonly string[];
  readonly today: string;
}

const DAYS_AHEAD = 14;
const HARDEST = 10;

export function progressOf(
  deck: string,
  words: readonly WordProgress[],
  otherWay: readonly string[],
  today: string,
): Progress {
  const dates = words.flatMap(({ due }) => due ?? []);
  const now = dayNumber(today);
  const daysUntil = (date: string) => Math.max(0, dayNumber(date) - now);
  const days = dates.map(daysUntil);
  const [nextDate] = dates.filter((date) => date > today).sort();
  const known = words.filter(({ isKnown }) => isKnown).length;
  const dueIn = (day: number) => days.filter((other) => other === day).length;
  return {
    deck,
    words,
    unseen: words.length - dates.length,
    learning: dates.length - known,
    known,
    dueByDay: Array.from({ length: DAYS_AHEAD }, (_, day) => dueIn(day)),
    next: nextDate
      ? { date: nextDate, days: daysUntil(nextDate), words: dueIn(daysUntil(nextDate)) }
      : null,
    hardest: words
      .filter(({ misses }) => misses > 0)
      .sort((a, b) => b.misses - a.misses || a.answers - b.answers)
      .slice(0, HARDEST),
    otherWay,
    today,
  };
}

export const dueNow = ({ dueByDay }: Progress): number => dueByDay[0] ?? 0;

export const dueOtherWay = ({ otherWay, today }: Progress): number =>
  otherWay.filter((date) => date <= today).length;

export const NEW_WORDS_A_DAY = 10;
export const ROUND = 20;
/** More words than this that are due make a pile, which is worked off in rounds. */
const PILE = 50;

/** The new words that today has brought already. */
export const metToday = ({ words, today }: Progress): number =>
  words.filter(({ firstAsked }) => firstAsked === today).length;

/** How many words fall due on each date, in both directions. */
export function dueDatesOf({ words, otherWay }: Progress): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const due of words.flatMap((word) => word.due ?? []).concat(otherWay))
    counts[due] = (counts[due] ?? 0) + 1;
  return counts;
}

/** How a list is asked. The list's page remembers these. */
export interface LessonStyle {
  readonly write: boolean;
  readonly reverse: boolean;
  readonly practice: boolean;
}

export const USUAL_STYLE: LessonStyle = { write: false, reverse: false, practice: false };

export interface LessonOptions extends LessonStyle {
  /** How many new words a day may bring. Null is the usual number, or none while a pile is due. */
  readonly newWords: number | null;
  readonly quiz: boolean;
  /** Practises if a lesson would have no word to ask. */
  readonly orPractice?: boolean;
  /** Null for questions that differ each time. */
  readonly seed: string | null;
}

/** How many words a lesson would ask: those that are due, and new ones. */
export function lessonSize(
  progress: Progress,
  newWords: number | null,
): { due: number; fresh: number } {
  const isPile = dueNow(progress) > PILE;
  const room = Math.max(0, (newWords ?? (isPile ? 0 : NEW_WORDS_A_DAY)) - metToday(progress));
  return { due: isPile ? ROUND : dueNow(progress), fresh: Math.min(room, progress.unseen) };
}

export function hasLesson(progress: Progress, newWords: number | null): boolean {
  const { due, fresh } = lessonSize(progress, newWords);
  return due + fresh > 0;
}
