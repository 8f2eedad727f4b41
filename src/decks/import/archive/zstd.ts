import { accept, refuse, type Result } from '../../../engine/result';
import { DAMAGED, MAX_UNPACKED, TOO_LARGE } from './limits';

const MAGIC = 0xfd2fb528;
const MAX_BLOCK = 128 * 1024;
const REPEATED_BYTE = 1;
const COMPRESSED = 2;

/** Unpacks one frame of zstd. The result may have padding after its end. */
export async function unzstd(packed: Buffer): Promise<Result<Uint8Array>> {
  const room = maxUnpackedSize(packed);
  if (room === null) return refuse(DAMAGED);
  if (room > MAX_UNPACKED) return refuse(TOO_LARGE);
  const { decompress } = await import('fzstd');
  try {
    // With our own output buffer, fzstd cannot allocate whatever size the frame claims.
    return accept(decompress(packed, new Uint8Array(room)));
  } catch {
    return refuse(DAMAGED);
  }
}

/**
 * The most that the frame can unpack to, from the headers of its blocks. Anki states no size, and
 * a stated one may lie. Null if it is not exactly one frame.
 */
function maxUnpackedSize(packed: Buffer): number | null {
  if (packed.length < 5 || packed.readUInt32LE(0) !== MAGIC) return null;
  const flags = packed.readUInt8(4);
  let at = headerSize(flags);
  let room = 0;
  for (let isLast = false; !isLast && room <= MAX_UNPACKED;) {
    if (at + 3 > packed.length) return null;
    const header = packed.readUIntLE(at, 3);
    const [type, size] = [(header >> 1) & 3, header >> 3];
    isLast = (header & 1) === 1;
    room += type === COMPRESSED ? MAX_BLOCK : size;
    at += 3 + (type === REPEATED_BYTE ? 1 : size);
  }
  const checksumSize = flags & 4;
  return room > MAX_UNPACKED || at + checksumSize === packed.length ? room : null;
}

/** As RFC 8878 lays it out, in section 3.1.1.1. */
function headerSize(flags: number): number {
  const singleSegment = (flags >> 5) & 1;
  const dictionary = [0, 1, 2, 4][flags & 3] ?? 0;
  const contentSize = [singleSegment, 2, 4, 8][flags >> 6] ?? 0;
  return 6 - singleSegment + dictionary + contentSize;
}
