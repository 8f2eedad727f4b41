// Each unfinished game has a file of its own, so no game can overwrite another.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { isFinished, type GameRecord } from '../records/record';
import { causeOf } from '../stdio/system-errors';
import { namesIn, readSmallFile, removeFile } from './files';
import { readRecord, writeRecord } from './format';
import { describe, type Problem } from './problems';
import { changeFile } from './replace';

/** A game as its file held it when this window last read or wrote it. */
export interface Save {
  /** Its name is the game's id, unless somebody has renamed it. */
  readonly path: string;
  readonly record: GameRecord;
}

export const savesFolder = (folder: string): string => join(folder, 'saves');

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
    if (typeof record !== 'string') yield { path, record };
    else problems.push(describe('A saved game', record, path, path + text));
  }
}

/** The game in a file's text, if no pick has been made in it since `known`. */
function unchangedSince(known: Save, text: string | null): GameRecord | null {
  const stored = readRecord(text ?? '');
  if (typeof stored === 'string' || isFinished(stored)) return null;
  return stored.game.picks.join() === known.record.game.picks.join() ? stored : null;
}

/** Null, with nothing written, if another window has moved the game on or ended it since `known`. */
export function writeSave(folder: string, record: GameRecord, known: Save | null): Save | null {
  const path = known?.path ?? join(savesFolder(folder), `${record.id}.json`);
  const written = changeFile(path, (text) => {
    const stored = known ? unchangedSince(known, text) : record;
    if (!stored) return null;
    return `${writeRecord({ ...record, elapsedMs: Math.max(record.elapsedMs, stored.elapsedMs) })}\n`;
  });
  return written ? { path, record } : null;
}

/** Moves the stored clock forward, and changes nothing else. */
export function writeClock(known: Save, elapsedMs: number): void {
  changeFile(known.path, (text) => {
    const stored = unchangedSince(known, text);
    return stored && elapsedMs > stored.elapsedMs
      ? `${writeRecord({ ...stored, elapsedMs })}\n`
      : null;
  });
}

/** Leaves a game alone that has gone on in another window. */
export function discardSave(known: Save): void {
  if (unchangedSince(known, readSmallFile(known.path))) removeFile(known.path);
}
