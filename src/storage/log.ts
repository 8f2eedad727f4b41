// An append-only file with one JSON object to a line.
import type { Unreadable } from './fields';
import { readLines } from './files';
import { describe, type Problem } from './problems';

/** Quotes inside strings are escaped, so this only ever stands at the start of an object. */
const OBJECT_START = /(?=\{"version":)/;

export interface LogFormat<T> {
  /** What a line is called in a warning. */
  readonly name: string;
  /** Tells a damaged line from all others, so that the player hears of it once. */
  keyOf(line: number): string;
  read(text: string): T | Unreadable;
}

/** Reads the lines that hold `text`, oldest first. Those that cannot be used go to `problems`. */
export function* readLog<T extends object>(
  path: string,
  format: LogFormat<T>,
  problems: Problem[],
  text = '',
): Generator<T> {
  let number = 0;
  const unreadable: string[] = [];
  for (const line of readLines(path)) {
    number += 1;
    if (!line.includes(text) || line.trim() === '') continue;
    const whole = format.read(line);
    if (typeof whole !== 'string') {
      // A line that was cut short and then written again has lost nothing.
      while (isStartOf(line, unreadable.pop())) problems.pop();
      unreadable.length = 0;
      yield whole;
      continue;
    }
    // Two objects share a line if the break between them was lost.
    const parts =
      whole === 'damaged' ? line.split(OBJECT_START).map((part) => format.read(part)) : [whole];
    for (const part of parts) {
      if (typeof part !== 'string') yield part;
      else {
        const where = `line ${number} of ${path}`;
        problems.push(describe(format.name, part, where, format.keyOf(number)));
        unreadable.push(line);
      }
    }
  }
}

/** A cut in the middle of a character is read as U+FFFD. */
const isStartOf = (line: string, start: string | undefined) =>
  start !== undefined && line.startsWith(start.replace(/\uFFFD$/, ''));
