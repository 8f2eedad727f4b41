// An append-only file with one JSON object to a line.
import type { Unreadable } from './fields';
import { readLines } from './files';
import { describe, type Problem } from './problems';

/** Quotes inside an entry's strings are escaped, so this only ever stands at its start. */
const ENTRY_START = /(?=\{"version":)/;

export interface LogFormat<Entry> {
  /** What an entry is called in a warning. */
  readonly name: string;
  /** Tells a damaged line from all others, so that the player hears of it once. */
  keyOf(line: number): string;
  read(text: string): Entry | Unreadable;
}

/** Every entry that can be read and holds `text`, oldest first. The rest are added to `problems`. */
export function* readLog<Entry extends object>(
  path: string,
  format: LogFormat<Entry>,
  problems: Problem[],
  text = '',
): Generator<Entry> {
  let number = 0;
  for (const line of readLines(path)) {
    number += 1;
    if (!line.includes(text) || line.trim() === '') continue;
    const whole = format.read(line);
    if (typeof whole !== 'string') {
      yield whole;
      continue;
    }
    // Two entries share a line if the break between them was lost.
    const parts =
      whole === 'damaged' ? line.split(ENTRY_START).map((part) => format.read(part)) : [whole];
    for (const part of parts) {
      if (typeof part !== 'string') yield part;
      else
        problems.push(
          describe(format.name, part, `line ${number} of ${path}`, format.keyOf(number)),
        );
    }
  }
}
