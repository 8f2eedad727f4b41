import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { digest } from '../engine/random';
import { replaceFile, unlessMissing } from './files';
import { readFields, VERSION, type Unreadable } from './format';

/** Something stored that cannot be used. */
export interface Problem {
  /** The same whenever this problem is met, and different for another. */
  readonly key: string;
  readonly message: string;
}

export function describe(what: string, why: Unreadable, where: string, content: string): Problem {
  const state = why === 'newer' ? 'is from a newer version' : 'is damaged';
  return {
    key: `${why} ${content}`,
    message: `${what} ${state}; it is skipped and kept: ${where}`,
  };
}

/** A short name for a text that is safe in a file name. */
export const fingerprint = (text: string): string =>
  digest(text)
    .map((word) => word.toString(16).padStart(8, '0'))
    .join('');

const pathOf = (folder: string) => join(folder, 'told.json');

/** The fingerprints of the problems that the player knows of. Null if a newer version keeps them. */
export function loadTold(folder: string): Set<string> | null {
  const fields = readFields(unlessMissing(() => readFileSync(pathOf(folder), 'utf8'), ''));
  if (fields === 'newer') return null;
  return new Set(fields !== 'damaged' && Array.isArray(fields.told) ? fields.told.map(String) : []);
}

export function saveTold(folder: string, told: ReadonlySet<string>): void {
  replaceFile(pathOf(folder), `${JSON.stringify({ version: VERSION, told: [...told] })}\n`);
}
