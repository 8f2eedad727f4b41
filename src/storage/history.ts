import { join } from 'node:path';
import type { FinishedRecord } from '../records/record';
import { appendLine, readLines } from './files';
import { readFinished, writeFinished } from './format';
import { describe, type Problem } from './problems';

/** Quotes inside a record's strings are escaped, so this only ever stands at its start. */
const RECORD_START = /(?=\{"version":)/;

const pathOf = (folder: string) => join(folder, 'history.jsonl');

export function appendRecord(folder: string, record: FinishedRecord): void {
  appendLine(pathOf(folder), writeFinished(record));
}

/** Every finished game that can be read, oldest first. The rest are added to `problems`. */
export function* loadHistory(folder: string, problems: Problem[]): Generator<FinishedRecord> {
  const path = pathOf(folder);
  let number = 0;
  for (const line of readLines(path)) {
    number += 1;
    if (line.trim() === '') continue;
    const whole = readFinished(line);
    // Two records share a line if the break between them was lost.
    const parts = whole === 'damaged' ? line.split(RECORD_START).map(readFinished) : [whole];
    for (const part of parts) {
      if (typeof part !== 'string') yield part;
      else
        problems.push(describe('A finished game', part, `line ${number} of ${path}`, `${number}`));
    }
  }
}
