import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { GameRecord } from '../records/record';
import { causeOf } from '../stdio/system-errors';
import { removeFile, replaceFile, unlessMissing } from './files';
import { readSave, writeSave } from './format';
import { describe, type Problem } from './problems';

/** Older ones stay on disk, and come forward as these are finished. */
const OFFERED = 9;

// Each unfinished game has a file of its own, so no game can overwrite another.
const pathOf = (folder: string, id: string) => `${folder}/saves/${id}.json`;

export function save(folder: string, record: GameRecord): void {
  replaceFile(pathOf(folder, record.id), `${writeSave(record)}\n`);
}

export function discard(folder: string, id: string): void {
  removeFile(pathOf(folder, id));
}

/** The unfinished games, the one played last first. */
export function loadSaves(folder: string, problems: Problem[]): GameRecord[] {
  const saves = join(folder, 'saves');
  const files = unlessMissing(() => readdirSync(saves), [])
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(saves, name))
    .map((path) => ({ path, info: statSync(path, { throwIfNoEntry: false }) }))
    .sort((a, b) => (b.info?.mtimeMs ?? 0) - (a.info?.mtimeMs ?? 0));

  const records: GameRecord[] = [];
  for (const { path, info } of files) {
    if (records.length === OFFERED) break;
    try {
      const text = info?.isFile() ? readFileSync(path, 'utf8') : '';
      const record = readSave(text);
      if (typeof record !== 'string') records.push(record);
      else if (info) problems.push(describe('A saved game', record, path, path + text));
    } catch (error) {
      problems.push({ key: path, message: `${path} cannot be read: ${causeOf(error)}.` });
    }
  }
  return records;
}
