// Each unfinished game has a file of its own, so no game can overwrite another.
import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gamesOf, isFinished, type GameRecord } from '../records/record';
import { causeOf } from '../stdio/system-errors';
import { namesIn, readSmallFile, removeFile, syncFolder } from './files';
import { readRecord, writeRecord } from './format';
import { describe, type Problem } from './problems';
import { changeFile } from './replace';

/** A game and its file. `writeSave` changes this object in place, so it stays current after a retry too. */
export interface Save {
  /** The game's id and `.json`, unless somebody has renamed the file. */
  name: string;
  /** The game as this window knows it. */
  record: GameRecord;
  /** What the file held when this window last read or wrote it. Null if there is no file yet. */
  stored: GameRecord | null;
  /** When the file was last written, in milliseconds since 1970, if it has been read from the disk. */
  readonly savedAt?: number;
  isDiscarded?: boolean;
}

export const newSave = (record: GameRecord): Save => ({
  name: `${record.id}.json`,
  record,
  stored: null,
});

export const savesFolder = (folder: string): string => join(folder, 'saves');

export const savePath = (folder: string, { name }: Save): string => join(savesFolder(folder), name);

/** The saved games, the one played last first. Each is read only when it is reached. */
export function* loadSaves(folder: string, problems: Problem[]): Generator<Save> {
  const attempt = <T>(path: string, read: () => T): T | undefined => {
    try {
      return read();
    } catch (error) {
      problems.push({ key: path, message: `${path} cannot be read: ${causeOf(error)}.` });
      return undefined;
    }
  };
  const files = namesIn(savesFolder(folder))
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(savesFolder(folder), name))
    .map((path) => ({ path, info: attempt(path, () => statSync(path, { throwIfNoEntry: false })) }))
    .sort((a, b) => (b.info?.mtimeMs ?? 0) - (a.info?.mtimeMs ?? 0));

  for (const { path, info } of files) {
    const text = info && attempt(path, () => readSmallFile(path));
    if (typeof text !== 'string') continue;
    const record = readRecord(text);
    if (typeof record !== 'string')
      yield { name: basename(path), record, stored: record, savedAt: info?.mtimeMs };
    else problems.push(describe('A saved game', record, path, path + text));
  }
}

const picksIn = (record: GameRecord) =>
  gamesOf(record)
    .flatMap(({ picks }) => picks)
    .join();

export const samePicks = (a: GameRecord, b: GameRecord | null): boolean =>
  b !== null && picksIn(a) === picksIn(b);

/** The game in a file's text. Null if another window has moved it on or ended it. */
function ifUnchanged({ stored }: Save, text: string | null): GameRecord | null {
  const found = readRecord(text ?? '');
  if (!stored || typeof found === 'string' || isFinished(found)) return null;
  return samePicks(found, stored) ? found : null;
}

/**
 * If another window has moved the game on, that window keeps the file. New picks made here then go
 * on as a practice game, with the id that `branchOff` gives.
 */
export async function writeSave(
  folder: string,
  save: Save,
  branchOff: () => string,
): Promise<void> {
  const { record, stored } = save;
  const written = await changeFile(savePath(folder, save), (text) => {
    const found = stored ? ifUnchanged(save, text) : record;
    if (!found) return null;
    return `${writeRecord({ ...record, elapsedMs: Math.max(record.elapsedMs, found.elapsedMs) })}\n`;
  });
  if (written) {
    save.stored = record;
    await syncFolder(savesFolder(folder));
  } else if (!samePicks(record, stored)) {
    Object.assign(save, newSave({ ...save.record, id: branchOff(), isUnranked: true }));
    await writeSave(folder, save, branchOff);
  }
}

/** Leaves a game alone that has gone on in another window. */
export function discardSave(folder: string, save: Save): void {
  const path = savePath(folder, save);
  if (ifUnchanged(save, readSmallFile(path))) removeFile(path);
}
