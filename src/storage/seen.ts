// Marks for the seeds whose cards have been shown.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { dealKindOf, type GameRecord } from '../records/record';
import { readFields, writeFields } from './fields';
import { createFile, readSmallFile } from './files';
import { fingerprint } from './problems';

export const seenFolder = (folder: string): string => join(folder, 'seen');

/** The places of the cards follow from the seed and their number alone. */
export const markName = (record: GameRecord): string =>
  `${fingerprint(`${dealKindOf(record)} ${record.seed ?? ''}`)}.json`;

const pathOf = (folder: string, record: GameRecord) => join(seenFolder(folder), markName(record));

export const isMarked = (folder: string, record: GameRecord): boolean =>
  existsSync(pathOf(folder, record));

/** False if the deal was marked already. */
export const markSeen = (folder: string, record: GameRecord): boolean =>
  createFile(pathOf(folder, record), `${writeFields({ game: record.id })}\n`);

/** A mark of version 1.0 names no game, so it may belong to any game that is resumed. */
export function mayBeOwnMark(folder: string, record: GameRecord): boolean {
  const fields = readFields(readSmallFile(pathOf(folder, record)) ?? '');
  return typeof fields !== 'string' && (fields.game ?? record.id) === record.id;
}
