// Only the files that are asked for are unpacked, since a package with sounds can have gigabytes.
import { gzipSync } from 'node:zlib';
import type { Entry as ZipEntry, ZipFile } from 'yauzl';
import { accept, refuse, type Result } from '../../../engine/result';
import type { InputFile } from '../input';
import { LOCKED } from '../unreadable';
import { DAMAGED, MAX_UNPACKED, TOO_LARGE } from './limits';

export interface Archive {
  readonly zip: ZipFile;
  /** The files inside, by their paths. */
  readonly files: ReadonlyMap<string, ZipEntry>;
}

/** Names are left undecoded, or yauzl would refuse an archive for one odd name that we never use. */
const OPTIONS = { autoClose: false, decodeStrings: false };

export async function openArchive({ source }: InputFile): Promise<Result<Archive>> {
  const { fromBufferPromise, fromFdPromise } = await import('yauzl');
  try {
    const zip = await (typeof source === 'number'
      ? fromFdPromise(source, OPTIONS)
      : fromBufferPromise(source, OPTIONS));
    const files = new Map<string, ZipEntry>();
    for await (const file of zip.eachEntry()) files.set(file.fileNameRaw.toString(), file);
    return accept({ zip, files });
  } catch {
    return refuse(DAMAGED);
  }
}

/** The contents of the wanted files, by their paths. Together they may have 200 MB. */
export async function unpack(
  { zip, files }: Archive,
  isWanted: (path: string) => boolean,
  objectionTo: (bytes: Buffer) => string | null = () => null,
): Promise<Result<Map<string, Buffer>>> {
  const wanted = [...files].filter(([path]) => isWanted(path));
  if (wanted.some(([, file]) => file.isEncrypted())) return refuse(LOCKED);
  // yauzl stops at the stated size, so a false one cannot get round this limit.
  const total = wanted.reduce(
    (sum, [, file]) => sum + Math.max(file.uncompressedSize, file.compressedSize),
    0,
  );
  if (total > MAX_UNPACKED) return refuse(TOO_LARGE);

  const contents = new Map<string, Buffer>();
  for (const [path, file] of wanted) {
    const bytes = await zip
      .openReadStreamPromise(file)
      .then(async (stream) => Buffer.concat(await stream.toArray()))
      .catch(() => null);
    if (!bytes || crc32(bytes) !== file.crc32) return refuse(DAMAGED);
    const objection = objectionTo(bytes);
    if (objection) return refuse(objection);
    contents.set(path, bytes);
  }
  return accept(contents);
}

/** `zlib.crc32` needs Node 20.15. Gzip ends with the same checksum, followed by the size. */
const crc32 = (bytes: Buffer) => gzipSync(bytes, { level: 0 }).subarray(-8).readUInt32LE();
