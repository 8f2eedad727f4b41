// Changing a file that other windows may change too, without a lock.
//
// A window writes a draft, deletes every other draft of that file, checks that the file is still as
// it was, and renames its draft over it. Of two windows that overlap, one loses its draft or sees
// the other's change, and starts again. A kill leaves only a draft, which blocks nobody.
import { renameSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { codeOf, systemError } from '../stdio/system-errors';
import { createFile, namesIn, readSmallFile, removeFile, unlessMissing } from './files';

const DRAFT = '.tmp';
const MAX_TRIES = 50;
const RENAME_WAITS_MS = [1, 10, 40];

/**
 * Replaces a file with what `change` makes of its content, which is null if there is no file.
 * Where `change` gives null the file is left alone, and the result is false.
 */
export function changeFile(path: string, change: (old: string | null) => string | null): boolean {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const old = readSmallFile(path);
    const content = change(old);
    if (content === null) return false;
    if (replaceIfUnchanged(path, old, content)) return true;
  }
  throw systemError('EBUSY');
}

function replaceIfUnchanged(path: string, old: string | null, content: string): boolean {
  // Processes in two containers can have the same id, so the name is random.
  const draft = `${path}.${Math.random().toString(36).slice(2)}${DRAFT}`;
  let replaced = false;
  try {
    if (!createFile(draft, content)) return false;
    removeDrafts(
      dirname(path),
      (name) => name.startsWith(`${basename(path)}.`) && name !== basename(draft),
    );
    if (readSmallFile(path) !== old) return false;
    replaced = unlessMissing(() => {
      rename(draft, path);
      return true;
    }, false);
    return replaced;
  } finally {
    if (!replaced) removeFile(draft);
  }
}

/** Windows refuses a rename for a moment while another program, such as a scanner, has the file open. */
function rename(from: string, to: string): void {
  for (const ms of RENAME_WAITS_MS) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error) ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
    }
  }
  renameSync(from, to);
}

/** Safe at any time: a window whose draft is removed writes it again. */
export function removeDrafts(
  folder: string,
  matches: (name: string) => boolean = () => true,
): void {
  for (const name of namesIn(folder)) {
    if (name.endsWith(DRAFT) && matches(name)) removeFile(join(folder, name));
  }
}
