import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { codeOf } from '../stdio/system-errors';

const NEWLINE = 0x0a;
const CHUNK = 1 << 16;

/** An empty or relative variable counts as unset, as the XDG specification asks. */
export function stateFolder(env: NodeJS.ProcessEnv, homeFolder: () => string): string {
  const state = env.XDG_STATE_HOME;
  const base = state && isAbsolute(state) ? state : join(homeFolder(), '.local', 'state');
  return join(base, 'memory-tui');
}

/** Gives `fallback` if the path, or its folder, does not exist. */
export function unlessMissing<T>(read: () => T, fallback: T): T {
  try {
    return read();
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return fallback;
    throw error;
  }
}

/** Node's recursive mkdir never returns where the parent exists and still refuses, as in /proc. */
function makeFolder(path: string): void {
  if (!existsSync(dirname(path))) makeFolder(dirname(path));
  try {
    mkdirSync(path, 0o700);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

function openToWrite(path: string, flags: string): number {
  const open = () => openSync(path, flags, 0o600);
  const file = unlessMissing(open, null);
  if (file !== null) return file;
  makeFolder(dirname(path));
  return open();
}

function using<T>(file: number, use: (file: number) => T): T {
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}

/** Writes beside the file and renames, so that a kill leaves the old content or the new. */
export function replaceFile(path: string, content: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  const file = openToWrite(draft, 'w');
  try {
    using(file, () => writeFileSync(file, content));
    holdOpen(path);
    renameSync(draft, path);
  } catch (error) {
    removeFile(draft);
    throw error;
  }
}

let held: number | null = null;

/** Linux frees a replaced file at its last close. That is slow, so it waits until after the frame. */
function holdOpen(path: string): void {
  if (process.platform !== 'linux') return;
  const release = () => {
    if (held !== null) closeSync(held);
    held = null;
  };
  release();
  held = unlessMissing(() => openSync(path, 'r'), null);
  setImmediate(release);
}

export function removeFile(path: string): void {
  unlessMissing(() => {
    unlinkSync(path);
  }, undefined);
}

/** One write in append mode, so that games which finish together do not mix their lines. */
export function appendLine(path: string, line: string): void {
  using(openToWrite(path, 'a+'), (file) => {
    const { size } = fstatSync(file);
    const last = Buffer.of(NEWLINE);
    if (size > 0) readSync(file, last, 0, 1, size - 1);
    // A line that was cut short must not take this one with it.
    writeFileSync(file, `${last[0] === NEWLINE ? '' : '\n'}${line}\n`);
  });
}

/** Reads a piece at a time, so that a long history need not fit in memory. */
export function* readLines(path: string): Generator<string> {
  const file = unlessMissing(() => openSync(path, 'r'), null);
  if (file === null) return;
  try {
    // A device, such as /dev/full, has no size and would never end.
    let left = fstatSync(file).size;
    let rest = Buffer.alloc(0);
    while (left > 0) {
      const chunk = Buffer.allocUnsafe(Math.min(CHUNK, left));
      const length = readSync(file, chunk);
      left = length === 0 ? 0 : left - length;
      const bytes = Buffer.concat([rest, chunk.subarray(0, length)]);
      const end = left > 0 ? bytes.lastIndexOf(NEWLINE) : bytes.length;
      if (end >= 0) yield* bytes.toString('utf8', 0, end).split('\n');
      rest = bytes.subarray(end + 1);
    }
  } finally {
    closeSync(file);
  }
}
