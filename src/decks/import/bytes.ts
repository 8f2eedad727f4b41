import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { accept, refuse, type Result } from '../../engine/result';
import { causeOf, codeOf } from '../../stdio/system-errors';

const MAX_BYTES = 20_000_000;
const CHUNK = 1 << 20;
/** How long a pipe or a device may take to end. */
const PATIENCE_MS = 2000;

const TOO_LARGE = 'It is over 20 MB, which is too large for a word list.';
const ENDLESS = 'It does not end. Save the list as a file first.';

/** Reads a file, or a pipe such as `<(grep ...)`, without ever hanging on it. */
export function readBytes(path: string): Result<Buffer> {
  let file: number | undefined;
  try {
    file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const info = fstatSync(file);
    if (info.isDirectory()) return refuse('It is a folder, not a file.');
    return info.size > MAX_BYTES ? refuse(TOO_LARGE) : readToEnd(file);
  } catch (error) {
    return refuse(`It cannot be read: ${causeOf(error)}.`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function readToEnd(file: number): Result<Buffer> {
  const deadline = Date.now() + PATIENCE_MS;
  const buffer = Buffer.allocUnsafe(CHUNK);
  const chunks: Buffer[] = [];
  for (let total = 0; total <= MAX_BYTES;) {
    const length = readSome(file, buffer);
    if (length === 0) return accept(Buffer.concat(chunks));
    if (length !== null) {
      chunks.push(Buffer.from(buffer.subarray(0, length)));
      total += length;
    }
    if (Date.now() > deadline && !fstatSync(file).isFile()) return refuse(ENDLESS);
  }
  return refuse('It does not end within 20 MB, which is too large for a word list.');
}

/** Null if a pipe has nothing yet. */
function readSome(file: number, buffer: Buffer): number | null {
  try {
    return readSync(file, buffer);
  } catch (error) {
    if (codeOf(error) !== 'EAGAIN') throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    return null;
  }
}
