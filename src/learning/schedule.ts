// When each word is due. Nothing of it is stored: it follows from the answers, by FSRS.
import { createEmptyCard, fsrs, Rating, State, type FSRSState } from 'ts-fsrs';
import type { Pair } from '../engine/deck';
import type { Answer } from '../records/answer';
import { addDays, DAY_MS, dayNumber } from '../records/dates';
import type { WordProgress } from '../records/progress';

// Lessons come a day at a time, and the same answers have to give the same dates.
const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });

const keyOf = (front: string, back: string) => `${front}\n${back}`;

const gradeOf = (right: boolean) => (right ? Rating.Good : Rating.Again);

/** The graded answers of all words, from any list. */
export class Schedule {
  /** For each word, whether its first answer of each date was right. */
  private readonly grades = new Map<string, Map<string, boolean>>();

  constructor(answers: Iterable<Answer>) {
    for (const answer of answers) this.add(answer);
  }

  add({ date, front, back, right }: Answer): void {
    const key = keyOf(front, back);
    const byDate = this.grades.get(key);
    if (!byDate) this.grades.set(key, new Map([[date, right]]));
    else if (!byDate.has(date)) byDate.set(date, right);
  }

  progressOf([front, back]: Pair): WordProgress {
    const byDate = this.grades.get(keyOf(front, back));
    // A clock that was set back leaves the log out of order.
    const dates = [...(byDate?.keys() ?? [])].sort();
    const grades = dates.map((date) => ({
      day: dayNumber(date),
      right: byDate?.get(date) === true,
    }));
    const [firstAsked = null, lastAsked] = [dates[0], dates.at(-1)];
    const wait = waitAfter(grades);
    return {
      front,
      back,
      due: lastAsked === undefined ? null : addDays(lastAsked, wait),
      answers: grades.length,
      misses: grades.filter(({ right }) => !right).length,
      firstAsked,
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
