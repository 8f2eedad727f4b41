// Changing a file that other windows may change too, without a lock.
//
// A window writes a draft, syncs it to the disk, deletes every other draft of that file, checks that
// the file is still as it was, and renames its draft over it. Of two windows that overlap, one loses
// its draft or sees the other's change, and starts again. A kill or a power cut leaves the old file
// or the new one, and at worst a draft, which blocks nobody.
import { renameSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { codeOf, systemError } from '../stdio/system-errors';
import { createFile, namesIn, readSmallFile, removeFile, syncFile } from './files';

const DRAFT = '.tmp';
const MAX_TRIES = 50;
const RENAME_WAITS_MS = [1, 10, 40];

/**
 * Replaces a file with what `change` makes of its content, which is null if there is no file.
 * Where `change` gives null the file is left alone, and the result is false.
 */
export async function changeFile(
  path: string,
  change: (old: string | null) => string | null,
): Promise<boolean> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const old = readSmallFile(path);
    const content = change(old);
    if (content === null) return false;
    if (content === old || (await replaceIfUnchanged(path, old, content))) return true;
  }
  throw systemError('EBUSY');
}

async function replaceIfUnchanged(
  path: string,
  old: string | null,
  content: string,
): Promise<boolean> {
  // Processes in two containers can have the same id, so the name is random.
  const draft = `${path}.${Math.random().toString(36).slice(2)}${DRAFT}`;
  let isReplaced = false;
  try {
    if (!createFile(draft, content)) return false;
    await syncFile(draft);
    removeDrafts(
      dirname(path),
      (name) => name.startsWith(`${basename(path)}.`) && name !== basename(draft),
    );
    isReplaced = readSmallFile(path) === old && (await rename(draft, path));
    return isReplaced;
  } finally {
    if (!isReplaced) removeFile(draft);
  }
}

/** False if another window has deleted the draft. */
async function rename(from: string, to: string, waits = RENAME_WAITS_MS): Promise<boolean> {
  try {
    renameSync(from, to);
    return true;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return false;
    // Windows refuses for a moment while another program, such as a scanner, has the file open.
    const isRefused = ['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error) ?? '');
    if (!isRefused || waits.length === 0) throw error;
    await new Promise((resolve) => setTimeout(resolve, waits[0]));
    return rename(from, to, waits.slice(1));
  }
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
