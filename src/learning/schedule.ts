// When each word is due. Nothing of it is stored: it follows from the answers, by FSRS.
import {
  createEmptyCard,
  fsrs,
  Rating,
  State,
  type FSRSState,
  type Grade as FsrsRating,
} from 'ts-fsrs';
import type { Pair } from '../engine/deck';
import { dateOfDay, DAY_MS } from '../records/dates';
import type { WordProgress } from '../records/progress';
import { getOrMake, type AskedWord, type Day } from './answer-log';

// Lessons come a day at a time, and the same answers have to give the same dates.
const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });

/** A word that can wait this many days counts as known, as a mature card does in Anki. */
const KNOWN_FROM_DAYS = 21;

/** A long log has few dates, and converting one is slow. */
const dates = new Map<number, string>();

const ratingOf = ({ answers: [first] }: Day): FsrsRating =>
  first?.almost ? Rating.Hard : first?.right ? Rating.Good : Rating.Again;

/** From the answers to all the spellings that a pair has had. */
export function progressOfWord([front, back]: Pair, spellings: readonly AskedWord[]): WordProgress {
  const graded = spellings
    .flatMap(({ days }) => days)
    .sort((a, b) => a.day - b.day)
    .filter(({ day }, at, all) => all[at - 1]?.day !== day);
  const [first, last] = [graded[0], graded.at(-1)];
  const wait = waitAfter(graded);
  return {
    front,
    back,
    due: last ? getOrMake(dates, last.day + wait, dateOfDay) : null,
    answers: graded.length,
    misses: graded.filter((one) => ratingOf(one) === Rating.Again).length,
    firstAsked: first ? getOrMake(dates, first.day, dateOfDay) : null,
    isKnown: last !== undefined && ratingOf(last) === Rating.Good && wait >= KNOWN_FROM_DAYS,
  };
}

/** Only the last answer needs a whole scheduling step, which costs ten times a step of memory. */
function waitAfter(graded: readonly Day[]): number {
  const last = graded.at(-1);
  if (!last) return 0;
  let memory: FSRSState | null = null;
  let previousDay = graded[0]?.day ?? 0;
  for (const one of graded.slice(0, -1)) {
    memory = scheduler.next_state(memory, one.day - previousDay, ratingOf(one));
    previousDay = one.day;
  }
  const empty = createEmptyCard(new Date(previousDay * DAY_MS));
  const card = memory
    ? { ...empty, ...memory, state: State.Review, last_review: empty.due }
    : empty;
  return scheduler.next(card, new Date(last.day * DAY_MS), ratingOf(last)).card.scheduled_days;
}
