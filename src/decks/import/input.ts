import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { accept, refuse, type Result } from '../../engine/result';
import { causeOf, codeOf } from '../../stdio/system-errors';

/** An open file. It is read on demand, so that the sounds in a large archive are never loaded. */
export interface InputFile {
  /** The file's descriptor, or all the bytes that a pipe gave. */
  readonly source: number | Buffer;
  readonly size: number;
  /** False for a pipe or a device, which gives its bytes only once. */
  readonly isFile: boolean;
  /** The first bytes, or all of them if there are fewer. */
  read(length: number): Buffer;
}

export const MAX_BYTES = 20_000_000;
const CHUNK = 1 << 16;
/** How long a pipe or a device may take to end. */
const TIMEOUT_MS = 2000;
const POLL_MS = 2;
const NOT_A_FILE =
  'It is a socket, or a device that is not connected. Save the list as a file first.';

export const inputOf = (bytes: Buffer): InputFile => ({
  source: bytes,
  size: bytes.length,
  isFile: false,
  read: (length) => bytes.subarray(0, length),
});

/** Opens a file, or a pipe such as `<(grep ...)`, for as long as `use` takes. It never hangs. */
export async function withInput<T>(
  path: string,
  use: (input: InputFile) => Promise<Result<T>>,
): Promise<Result<T>> {
  let file: number | undefined;
  try {
    file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const info = fstatSync(file);
    if (info.isDirectory()) return refuse('It is a folder, not a file.');
    if (info.isFile() && info.size > 0) return await use(fileInput(file, info.size));
    const bytes = await readToEnd(file, info.isFIFO());
    return bytes.ok ? await use(inputOf(bytes.value)) : bytes;
  } catch (error) {
    if (codeOf(error) === 'ENXIO') return refuse(NOT_A_FILE);
    return refuse(`It cannot be read: ${causeOf(error)}.`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

const fileInput = (file: number, size: number): InputFile => ({
  source: file,
  size,
  isFile: true,
  read(length) {
    const buffer = Buffer.allocUnsafe(Math.min(length, size));
    return buffer.subarray(0, readSync(file, buffer, 0, buffer.length, 0));
  },
});

async function readToEnd(file: number, isPipe: boolean): Promise<Result<Buffer>> {
  const deadline = Date.now() + TIMEOUT_MS;
  const buffer = Buffer.allocUnsafe(CHUNK);
  const chunks: Buffer[] = [];
  for (let total = 0; total <= MAX_BYTES;) {
    const length = readSome(file, buffer);
    // A pipe that no writer has opened yet reads just like one that has ended.
    const awaitsWriter = isPipe && total === 0;
    if (length === 0 && !awaitsWriter) return accept(Buffer.concat(chunks));
    if (Date.now() > deadline) {
      return refuse(
        length === 0
          ? 'It is a pipe, and nothing was written to it.'
          : 'It does not end. Save the list as a file first.',
      );
    }
    if (length) {
      chunks.push(Buffer.from(buffer.subarray(0, length)));
      total += length;
    } else await sleep(POLL_MS);
  }
  return refuse('It does not end within 20 MB, which is too large for a word list.');
}

/** Null if a pipe has nothing yet. */
function readSome(file: number, buffer: Buffer): number | null {
  try {
    return readSync(file, buffer);
  } catch (error) {
    if (codeOf(error) !== 'EAGAIN') throw error;
    return null;
  }
}
