import { join } from 'node:path';
import type { FinishedRecord } from '../records/record';
import { readFinished } from './format';
import { readLog, type LogFormat } from './log';
import type { Problem } from './problems';

const FORMAT: LogFormat<FinishedRecord> = {
  name: 'A finished game',
  keyOf: String,
  read: readFinished,
};

export const historyPath = (folder: string): string => join(folder, 'history.jsonl');

/** The finished games, oldest first. */
export const loadHistory = (folder: string, problems: Problem[]): Generator<FinishedRecord> =>
  readLog(historyPath(folder), FORMAT, problems);

/** A game can come twice: two windows may archive it at once, or it is written and still waits. */
export function* withoutRepeats(...lists: Iterable<FinishedRecord>[]): Generator<FinishedRecord> {
  const met = new Set<string>();
  for (const list of lists) {
    for (const record of list) {
      const key = `${record.id} ${record.game.guesses} ${record.elapsedMs}`;
      if (!met.has(key)) yield record;
      met.add(key);
    }
  }
}

/** Much quicker than reading all games, since only the lines that hold the value are parsed. */
export function findInHistory(
  folder: string,
  key: 'id' | 'drawnSeed',
  value: string,
): FinishedRecord[] {
  const candidates = readLog(historyPath(folder), FORMAT, [], JSON.stringify(value));
  return [...candidates].filter((record) => record[key] === value);
}
