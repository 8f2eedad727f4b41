// Damage to stored files, of which the player is told once.
import { join } from 'node:path';
import { digest } from '../engine/random';
import { isString, readFields, writeFields, type Unreadable } from './fields';
import { readSmallFile } from './files';
import { changeFile } from './replace';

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

/** Null if a newer version keeps the file. */
function readTold(text: string | null): string[] | null {
  const fields = readFields(text ?? '');
  if (fields === 'newer') return null;
  return fields !== 'damaged' && Array.isArray(fields.told) ? fields.told.filter(isString) : [];
}

/** The fingerprints of the problems that the player knows of. */
export const loadTold = (folder: string): string[] => readTold(readSmallFile(pathOf(folder))) ?? [];

export async function addTold(folder: string, fingerprints: readonly string[]): Promise<void> {
  await changeFile(pathOf(folder), (old) => {
    const told = readTold(old);
    return told && `${writeFields({ told: [...told, ...fingerprints] })}\n`;
  });
}
