// Every word that was ever asked, from any list, with its answers by day.
import type { Pair } from '../engine/deck';
import type { Answer } from '../records/answer';
import { dayNumber } from '../records/dates';

/** A word's answers of one day, of which only the first is graded. */
export interface Day {
  readonly day: number;
  readonly answers: Omit<Answer, 'date' | 'front' | 'back'>[];
}

export interface AskedWord {
  readonly pair: Pair;
  /** The earliest first. */
  readonly days: Day[];
}

/** The value of a key, which is made if there is none yet. */
export function getOrMake<Key, Value>(
  map: Map<Key, Value>,
  key: Key,
  make: (key: Key) => Value,
): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make(key)));
  return value;
}

export class AnswerLog {
  /** By the front of each word, and then by its back. */
  private readonly byFaces = new Map<string, Map<string, AskedWord>>();
  /** A long log has few dates, and converting one is slow. */
  private readonly dayNumbers = new Map<string, number>();

  add({ date, front, back, ...answer }: Answer): void {
    const day = getOrMake(this.dayNumbers, date, dayNumber);
    const byBack = getOrMake(this.byFaces, front, () => new Map<string, AskedWord>());
    const { days } = getOrMake(byBack, back, (): AskedWord => ({ pair: [front, back], days: [] }));
    // A clock that was set back leaves the log out of order.
    const at = days.findLastIndex((one) => one.day <= day);
    const answers = days[at]?.day === day ? days[at].answers : undefined;
    if (answer.undo) {
      const undone = answers?.findLastIndex((one) => one.lesson === answer.lesson) ?? -1;
      if (undone >= 0) answers?.splice(undone, 1);
      if (answers?.length === 0) days.splice(at, 1);
    } else if (answers) answers.push(answer);
    else days.splice(at + 1, 0, { day, answers: [answer] });
  }

  find([front, back]: Pair): AskedWord | undefined {
    return this.byFaces.get(front)?.get(back);
  }

  all(): AskedWord[] {
    return [...this.byFaces.values()].flatMap((byBack) => [...byBack.values()]);
  }
}
