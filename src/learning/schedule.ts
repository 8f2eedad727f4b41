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
import type { Answer } from '../records/answer';
import { dateOfDay, DAY_MS, dayNumber } from '../records/dates';
import type { WordProgress } from '../records/progress';

// Lessons come a day at a time, and the same answers have to give the same dates.
const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });

/** A word's answers of one day, of which only the first is graded. */
interface Graded {
  readonly day: number;
  readonly answers: { readonly rating: FsrsRating; readonly lesson: string | undefined }[];
}

const ratingOf = ({ answers }: Graded): FsrsRating => answers[0]?.rating ?? Rating.Again;

interface Word {
  readonly pair: Pair;
  readonly graded: Graded[];
}

/** The value of a key, which is made if there is none yet. */
function getOrMake<Key, Value>(map: Map<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make(key)));
  return value;
}

/** Stays the same when a face's case or full stop is corrected. */
const looseKeyOf = ([front, back]: Pair) =>
  `${front}\n${back}`.toLowerCase().replace(/[.!?。]+$/gm, '');

/** The graded answers of all words, from any list. */
export class Schedule {
  /** By the front of each word, and then by its back. */
  private readonly words = new Map<string, Map<string, Word>>();
  private readonly spellings = new Map<string, Word[]>();
  /** A long log has few dates, and converting one is slow. */
  private readonly days = new Map<string, number>();
  private readonly dates = new Map<number, string>();

  add({ date, front, back, right, almost, lesson, undo }: Answer): void {
    const day = getOrMake(this.days, date, dayNumber);
    const byBack = getOrMake(this.words, front, () => new Map<string, Word>());
    const { graded } = getOrMake(byBack, back, () => this.newWord([front, back]));
    // A clock that was set back leaves the log out of order.
    const at = graded.findLastIndex((one) => one.day <= day);
    const answers = graded[at]?.day === day ? graded[at].answers : undefined;
    if (undo) {
      const undone = answers?.findLastIndex((one) => one.lesson === lesson) ?? -1;
      if (undone >= 0) answers?.splice(undone, 1);
      if (answers?.length === 0) graded.splice(at, 1);
      return;
    }
    const rating: FsrsRating = almost ? Rating.Hard : right ? Rating.Good : Rating.Again;
    const answer = { rating, lesson };
    if (answers) answers.push(answer);
    else graded.splice(at + 1, 0, { day, answers: [answer] });
  }

  /** Answers to an earlier spelling count too, unless that `isListed` as a word of its own. */
  progressOf(pair: Pair, isListed: (pair: Pair) => boolean = () => false): WordProgress {
    const [front, back] = pair;
    const own = this.words.get(front)?.get(back);
    const spellings =
      this.spellings
        .get(looseKeyOf(pair))
        ?.filter((word) => word === own || !isListed(word.pair)) ?? [];
    const graded = spellings.length === 1 ? (spellings[0]?.graded ?? []) : merged(spellings);
    const [first, last] = [graded[0], graded.at(-1)];
    const wait = waitAfter(graded);
    return {
      front,
      back,
      due: last ? getOrMake(this.dates, last.day + wait, dateOfDay) : null,
      answers: graded.length,
      misses: graded.filter((one) => ratingOf(one) === Rating.Again).length,
      firstAsked: first ? getOrMake(this.dates, first.day, dateOfDay) : null,
      wait,
    };
  }

  private newWord(pair: Pair): Word {
    const word = { pair, graded: [] };
    getOrMake(this.spellings, looseKeyOf(pair), () => []).push(word);
    return word;
  }
}

const merged = (words: readonly Word[]): Graded[] =>
  words
    .flatMap(({ graded }) => graded)
    .sort((a, b) => a.day - b.day)
    .filter(({ day }, at, all) => all[at - 1]?.day !== day);

/** Only the last answer needs a whole scheduling step, which costs ten times a step of memory. */
function waitAfter(graded: readonly Graded[]): number {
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
