// The zip libraries want the whole archive in memory, and a package with sounds can have gigabytes.
// This reads the directory at its end, and then only the entries that are asked for.
import { inflateRawSync } from 'node:zlib';
import { accept, refuse, type Result } from '../../../engine/result';
import type { Input } from '../input';
import { LOCKED } from '../unreadable';
import { crc32 } from './checksum';
import { DAMAGED, MAX_UNPACKED, TOO_LARGE } from './limits';

export interface Entry {
  readonly name: string;
  readonly locked: boolean;
  readonly deflated: boolean;
  readonly checksum: number;
  readonly size: number;
  readonly packedSize: number;
  readonly offset: number;
}

const ENTRY = 0x02014b50;
const ENTRY_SIZE = 46;
const LOCAL_HEADER_SIZE = 30;
const END = Buffer.from('PK\x05\x06');
/** The end record, its longest comment, and the pointer to a 64-bit end record before it. */
const MAX_TAIL = 22 + 0xffff + 20;
const POINTER_64 = 0x07064b50;
/** Stands in for a number that needs 64 bits. */
const OVERFLOW = 0xffffffff;

export function readDirectory(input: Input): Result<Entry[]> {
  try {
    const directory = directoryOf(input);
    const entries: Entry[] = [];
    for (let at = 0; at < directory.length && directory.readUInt32LE(at) === ENTRY;) {
      const extraAt = at + ENTRY_SIZE + directory.readUInt16LE(at + 28);
      const commentAt = extraAt + directory.readUInt16LE(at + 30);
      entries.push(
        entryOf(directory.subarray(at, extraAt), directory.subarray(extraAt, commentAt)),
      );
      at = commentAt + directory.readUInt16LE(at + 32);
    }
    return entries.length > 0 ? accept(entries) : refuse(DAMAGED);
  } catch (error) {
    // A buffer throws when a wrong offset leads outside it.
    if ((error as Error).name !== 'RangeError') throw error;
    return refuse(DAMAGED);
  }
}

function directoryOf(input: Input): Buffer {
  const tail = input.read(Math.max(0, input.size - MAX_TAIL), MAX_TAIL);
  const end = tail.lastIndexOf(END);
  if (end < 0) return Buffer.alloc(0);
  let [size, offset] = [tail.readUInt32LE(end + 12), tail.readUInt32LE(end + 16)];
  if (end >= 20 && tail.readUInt32LE(end - 20) === POINTER_64) {
    const record = input.read(read64(tail, end - 12), 56);
    [size, offset] = [read64(record, 40), read64(record, 48)];
  }
  return input.read(offset, Math.min(size, MAX_UNPACKED));
}

const read64 = (bytes: Buffer, at: number) => Number(bytes.readBigUInt64LE(at));

function entryOf(header: Buffer, extra: Buffer): Entry {
  // The 64-bit numbers stand in the extra field with id 1, in the order in which they are read.
  let at = 0;
  while (at + 4 < extra.length && extra.readUInt16LE(at) !== 1)
    at += 4 + extra.readUInt16LE(at + 2);
  const number = (place: number) => {
    const short = header.readUInt32LE(place);
    if (short !== OVERFLOW) return short;
    at += 8;
    return read64(extra, at - 4);
  };
  return {
    name: header.toString('utf8', ENTRY_SIZE),
    locked: (header.readUInt16LE(8) & 1) === 1,
    deflated: header.readUInt16LE(10) !== 0,
    checksum: header.readUInt32LE(16),
    size: number(24),
    packedSize: number(20),
    offset: number(42),
  };
}

/** The contents of some entries, by their names. Together they may have 200 MB. */
export function unpack(input: Input, entries: readonly Entry[]): Result<Map<string, Buffer>> {
  if (entries.some(({ locked }) => locked)) return refuse(LOCKED);
  const total = entries.reduce((sum, entry) => sum + Math.max(entry.size, entry.packedSize), 0);
  if (total > MAX_UNPACKED) return refuse(TOO_LARGE);

  const contents = new Map<string, Buffer>();
  for (const entry of entries) {
    const bytes = contentOf(input, entry);
    if (!bytes || crc32(bytes) !== entry.checksum) return refuse(DAMAGED);
    contents.set(entry.name, bytes);
  }
  return accept(contents);
}

function contentOf(input: Input, { offset, packedSize, size, deflated }: Entry): Buffer | null {
  const header = input.read(offset, LOCAL_HEADER_SIZE);
  if (header.length < LOCAL_HEADER_SIZE) return null;
  const start = offset + LOCAL_HEADER_SIZE + header.readUInt16LE(26) + header.readUInt16LE(28);
  const packed = input.read(start, packedSize);
  try {
    // It stops at the stated size, so an entry that lies cannot get round the limit.
    return deflated ? inflateRawSync(packed, { maxOutputLength: Math.max(1, size) }) : packed;
  } catch {
    return null;
  }
}
