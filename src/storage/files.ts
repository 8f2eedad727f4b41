// File operations that do not hang on a pipe or a device, and that are safe against a kill.
import {
  closeSync,
  constants,
  fstatSync,
  fsync,
  openSync,
  readdirSync,
  readSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { makeFolder } from '../stdio/folders';
import { codeOf, systemError } from '../stdio/system-errors';

const { O_RDONLY, O_RDWR, O_WRONLY, O_APPEND, O_CREAT, O_EXCL, O_NONBLOCK } = constants;

const NEWLINE = 0x0a;
const CHUNK = 1 << 16;
/** Far more than any save or setting needs. */
const MAX_SMALL_FILE = 1 << 24;

/** Gives `fallback` if the path, or its folder, does not exist. */
function unlessMissing<T>(read: () => T, fallback: T): T {
  try {
    return read();
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return fallback;
    throw error;
  }
}

function openToWrite(path: string, flags: number): number {
  const open = () => openSync(path, flags | O_CREAT | O_NONBLOCK, 0o600);
  const file = unlessMissing(open, null);
  if (file !== null) return file;
  makeFolder(dirname(path));
  return open();
}

/** Without O_NONBLOCK, opening a FIFO would wait for a writer. */
const openToRead = (path: string) =>
  unlessMissing(() => openSync(path, O_RDONLY | O_NONBLOCK), null);

function sizeOf(file: number): number {
  const info = fstatSync(file);
  if (info.isFIFO()) throw systemError('ESPIPE');
  if (info.isDirectory()) throw systemError('EISDIR');
  return info.size;
}

function using<T>(file: number, use: (file: number) => T): T {
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}

export const namesIn = (folder: string): string[] => unlessMissing(() => readdirSync(folder), []);

/** Null if there is no such file. */
export function readSmallFile(path: string): string | null {
  const file = openToRead(path);
  if (file === null) return null;
  return using(file, () => {
    const bytes = Buffer.allocUnsafe(Math.min(sizeOf(file), MAX_SMALL_FILE));
    return bytes.toString('utf8', 0, readSync(file, bytes));
  });
}

/** False if the file exists already. Of several windows that try at once, one succeeds. */
export function createFile(path: string, content: string): boolean {
  let file: number;
  try {
    file = openToWrite(path, O_WRONLY | O_EXCL);
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
  try {
    using(file, () => writeFileSync(file, content));
    return true;
  } catch (error) {
    // A full disk still lets an empty file be made.
    removeFile(path);
    throw error;
  }
}

export function removeFile(path: string): void {
  unlessMissing(() => unlinkSync(path), undefined);
}

/** One write in append mode, so that windows which write together do not mix their lines. */
export function appendLine(path: string, line: string): void {
  using(openToWrite(path, O_RDWR | O_APPEND), (file) => {
    const size = sizeOf(file);
    // After a line that was cut short, this one starts afresh.
    const text = size === 0 || readFrom(file, size - 1)[0] === NEWLINE ? line : `\n${line}`;
    try {
      writeFileSync(file, `${text}\n`);
    } catch (error) {
      // A line that lacks only its break can be read, so another try would double it.
      if (!readFrom(file, size).includes(line)) throw error;
    }
  });
}

function readFrom(file: number, start: number): Buffer {
  const bytes = Buffer.alloc(sizeOf(file) - start);
  readSync(file, bytes, 0, bytes.length, start);
  return bytes;
}

/** Reads a piece at a time, so that a long file need not fit in memory. */
export function* readLines(path: string): Generator<string> {
  const file = openToRead(path);
  if (file === null) return;
  try {
    // Going by the size, a device such as /dev/zero counts as empty and not as endless.
    let left = sizeOf(file);
    let unfinished: Buffer[] = [];
    while (left > 0) {
      const buffer = Buffer.allocUnsafe(Math.min(CHUNK, left));
      const chunk = buffer.subarray(0, readSync(file, buffer));
      left = chunk.length === 0 ? 0 : left - chunk.length;
      const end = left > 0 ? chunk.lastIndexOf(NEWLINE) : chunk.length;
      if (end >= 0) {
        yield* Buffer.concat([...unfinished, chunk.subarray(0, end)])
          .toString()
          .split('\n');
        unfinished = [chunk.subarray(end + 1)];
      } else if (unfinished.length * CHUNK < MAX_SMALL_FILE) unfinished.push(chunk);
    }
  } finally {
    closeSync(file);
  }
}

/** Waits, off the main thread, until a file's content would survive a power cut. */
export const syncFile = (path: string): Promise<void> => sync(path, O_RDWR);

/** The same for the names in a folder. */
export const syncFolder = (path: string): Promise<void> => sync(path, O_RDONLY);

async function sync(path: string, flags: number): Promise<void> {
  let file: number;
  try {
    file = openSync(path, flags | O_NONBLOCK);
  } catch {
    // It is gone, or it is a folder on a system that cannot open one.
    return;
  }
  const error = await new Promise<Error | null>((resolve) => fsync(file, resolve));
  closeSync(file);
  // Other errors only mean that this kind of file cannot be synced.
  if (error && ['EIO', 'ENOSPC', 'EDQUOT'].includes(codeOf(error) ?? '')) throw error;
}
