// When each word is due. Nothing of it is stored: it follows from the answers, by FSRS.
import { createEmptyCard, fsrs, Rating, State, type FSRSState } from 'ts-fsrs';
import type { Pair } from '../engine/deck';
import type { Answer } from '../records/answer';
import { dateOfDay, DAY_MS, dayNumber } from '../records/dates';
import type { WordProgress } from '../records/progress';

// Lessons come a day at a time, and the same answers have to give the same dates.
const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });

const gradeOf = (right: boolean) => (right ? Rating.Good : Rating.Again);

/** The value of a key, which is made if there is none yet. */
function valueOf<Key, Value>(map: Map<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make(key)));
  return value;
}

/** The graded answers of all words, from any list. */
export class Schedule {
  /** By the front of each word, and then by its back. */
  private readonly grades = new Map<string, Map<string, Grade[]>>();
  /** A long log has few dates, and converting one is slow. */
  private readonly days = new Map<string, number>();
  private readonly dates = new Map<number, string>();

  /** Only a word's first answer of a day is graded. */
  add({ date, front, back, right }: Answer): void {
    const day = valueOf(this.days, date, dayNumber);
    const byBack = valueOf(this.grades, front, () => new Map<string, Grade[]>());
    const grades = valueOf(byBack, back, () => []);
    // A clock that was set back leaves the log out of order.
    const before = grades.findLastIndex((grade) => grade.day <= day);
    if (grades[before]?.day !== day) grades.splice(before + 1, 0, { day, right });
  }

  progressOf([front, back]: Pair): WordProgress {
    const grades = this.grades.get(front)?.get(back) ?? [];
    const [first, last] = [grades[0], grades.at(-1)];
    const wait = waitAfter(grades);
    return {
      front,
      back,
      due: last ? valueOf(this.dates, last.day + wait, dateOfDay) : null,
      answers: grades.length,
      misses: grades.filter(({ right }) => !right).length,
      firstAsked: first ? valueOf(this.dates, first.day, dateOfDay) : null,
      wait,
    };
  }
}

interface Grade {
  readonly day: number;
  readonly right: boolean;
}

/** Only the last answer needs a whole scheduling step, which costs ten times a step of memory. */
function waitAfter(grades: readonly Grade[]): number {
  const last = grades.at(-1);
  if (!last) return 0;
  let memory: FSRSState | null = null;
  let previousDay = grades[0]?.day ?? 0;
  for (const { day, right } of grades.slice(0, -1)) {
    memory = scheduler.next_state(memory, day - previousDay, gradeOf(right));
    previousDay = day;
  }
  const empty = createEmptyCard(new Date(previousDay * DAY_MS));
  const card = memory
    ? { ...empty, ...memory, state: State.Review, last_review: empty.due }
    : empty;
  return scheduler.next(card, new Date(last.day * DAY_MS), gradeOf(last.right)).card.scheduled_days;
}
