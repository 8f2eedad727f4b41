// From a photo's file to its small copy. Only this module meets sharp.
import { readFile } from 'node:fs/promises';
import type { Metadata, Sharp } from 'sharp';
import { accept, refuse, type Result } from '../engine/result';
import type { Bitmap, Photo } from '../records/bitmap';
import { BUDGET_MB, megabytesFor, withinBudget } from './budget';
import { groundOf } from './drawing';
import { FORMATS, isHeicName } from './formats';
import { decodeHeic } from './heic';

const MAX_PIXELS = 100_000_000;
const SHORTER_SIDE = 400;
/** Keeps the copy of a panorama small. */
const LONGER_SIDE = 1200;

/** How libvips and its decoders say that the machine has run short. */
const NO_MEMORY =
  /(insufficient|out of|not enough) memory|memory alloc|allocate|bad_alloc|creat\w+ thread/i;
const CUT_SHORT = /(premature|unexpected) end/i;
const JPEG_END = Buffer.from([0xff, 0xd9]);
/** Many cameras write files that are whole, and yet draw a warning. */
const READING = { autoOrient: true, failOn: 'error', limitInputPixels: false } as const;

export const NO_PHOTO = `it is damaged, or no ${FORMATS}`;
const DAMAGED = 'it is damaged';
const TOO_LITTLE_MEMORY = 'there is not enough memory to open it';
const NEEDS_TOO_MUCH = `it needs over ${BUDGET_MB} MB of memory`;
const NO_HEIC =
  'HEIC needs the package libheif-js; install memory-tui again without --omit=optional';

/** The machine may be at fault and not the file, so this is not to be remembered. */
export class UnsureFailure extends Error {}

export class SharpMissing extends Error {
  override message =
    'Photos need the package sharp, which is not installed or does not run here. ' +
    'Install memory-tui again without --omit=optional, on Node 20.9 or later.';
}

type OpenImage = typeof import('sharp').default;

async function loadSharp(): Promise<OpenImage> {
  const { default: sharp } = await import('sharp').catch(() => Promise.reject(new SharpMissing()));
  // Its cache would hold on to memory, and give the old picture of a file that has changed.
  sharp.cache(false);
  return sharp;
}

/** Refuses with what is surely wrong in the file, and throws for any other failure. */
export async function decode(path: string): Promise<Result<Photo>> {
  const sharp = await loadSharp();
  const metadata = await sharp(path, READING).metadata().catch(throwIfShortOfMemory);
  // Drawing an SVG can take any time, and read other files.
  if (metadata?.format === 'svg') return refuse(NO_PHOTO);
  const isHeic = metadata ? metadata.compression === 'hevc' : isHeicName(path);
  const copy = await (isHeic
    ? copyOfHeic(sharp, path, metadata)
    : metadata && copyOf(sharp, path, metadata));
  if (!copy?.ok) return copy ?? refuse(NO_PHOTO);
  return accept({ ...copy.value, ground: groundOf(copy.value), takenAt: timeIn(metadata?.exif) });
}

function throwIfShortOfMemory(error: unknown): null {
  if (error instanceof UnsureFailure) throw error;
  if (NO_MEMORY.test(String(error))) throw new UnsureFailure(TOO_LITTLE_MEMORY);
  return null;
}

async function copyOf(sharp: OpenImage, path: string, metadata: Metadata): Promise<Result<Bitmap>> {
  const { format, autoOrient: size } = metadata;
  if (size.width * size.height > MAX_PIXELS) return refuse('it has over 100 megapixels');
  const megabytes = megabytesFor(metadata);
  if (megabytes > BUDGET_MB) return refuse(NEEDS_TOO_MUCH);
  const shrink = (image: Sharp) => withinBudget(megabytes, () => smallCopy(image, size));
  try {
    return accept(await shrink(sharp(path, READING)));
  } catch (error) {
    throwIfShortOfMemory(error);
    // libpng has one error for every cause, and libvips mixes up the messages of images that fail
    // together. So the file's end has to tell, where the format has a mark for it.
    const ending = { png: 'IEND', jpeg: JPEG_END }[format as string];
    const isCut = ending
      ? !(await readFile(path)).includes(ending, -12)
      : CUT_SHORT.test(String(error));
    if (!isCut) throw new UnsureFailure(DAMAGED);
    if (format !== 'jpeg') return refuse(DAMAGED);
    // If only its end marker is missing, it reads without a warning once that is there.
    const ended = sharp(Buffer.concat([await readFile(path), JPEG_END]), {
      ...READING,
      failOn: 'warning',
    });
    const copy = await shrink(ended).catch(throwIfShortOfMemory);
    return copy ? accept(copy) : refuse(DAMAGED);
  }
}

async function copyOfHeic(
  sharp: OpenImage,
  path: string,
  metadata: Metadata | null,
): Promise<Result<Bitmap> | null> {
  const pixels = await decodeHeic(path);
  if (pixels === 'no library') throw new UnsureFailure(NO_HEIC);
  if (pixels === 'no memory') throw new UnsureFailure(TOO_LITTLE_MEMORY);
  // It may be an AVIF under a general brand, which sharp takes for a HEIC and can still decode.
  if (pixels === 'unreadable') return metadata && copyOf(sharp, path, metadata);
  if (pixels === 'too large') return refuse(NEEDS_TOO_MUCH);
  const copy = await inOwnColours(sharp, pixels, metadata?.icc).catch(throwIfShortOfMemory);
  return copy && accept(copy);
}

async function inOwnColours(sharp: OpenImage, pixels: Bitmap, profile?: Buffer): Promise<Bitmap> {
  const { width, height, rgba } = pixels;
  const image = sharp(rgba, { raw: { width, height, channels: 4 } });
  if (!profile) return smallCopy(image, pixels);
  // libheif converts no colours, and sharp does only for a file that carries its profile.
  const jpeg = await image
    .jpeg({ quality: 100, chromaSubsampling: '4:4:4', optimiseCoding: false })
    .toBuffer();
  return smallCopy(sharp(withProfile(jpeg, profile)), pixels);
}

/** Puts a colour profile into a JPEG, as an APP2 segment after its first marker. */
function withProfile(jpeg: Buffer, profile: Buffer): Buffer {
  const segment = Buffer.concat([
    Buffer.from('\xff\xe2\0\0ICC_PROFILE\0\x01\x01', 'latin1'),
    profile,
  ]);
  if (segment.length > 0xffff) return jpeg;
  segment.writeUInt16BE(segment.length - 2, 2);
  return Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2)]);
}

async function smallCopy(
  image: Sharp,
  { width, height }: { width: number; height: number },
): Promise<Bitmap> {
  const [shorter, longer] = [Math.min(width, height), Math.max(width, height)];
  const scale = Math.min(1, SHORTER_SIDE / shorter, LONGER_SIDE / longer);
  const scaled = (side: number) => Math.max(1, Math.round(side * scale));
  const { data, info } = await image
    .resize(scaled(width), scaled(height), { fit: 'fill' })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, rgba: data };
}

/** Exif writes its times as plain text, and that of the shot is the earliest. */
function timeIn(exif: Buffer | undefined): number | undefined {
  const written = (exif?.toString('latin1') ?? '').matchAll(/(\d{4}):(\d\d):(\d\d) ([\d:]{8})/g);
  const times = Array.from(written, ([, year, month, day, time]) =>
    Date.parse(`${year}-${month}-${day}T${time}Z`),
  );
  return times.filter(Number.isFinite).sort((a, b) => a - b)[0];
}
