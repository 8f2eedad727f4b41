// From a photo's file to its small copy. Only this module meets sharp.
import { open, stat } from 'node:fs/promises';
import type { Sharp } from 'sharp';
import { accept, refuse, type Result } from '../engine/result';
import type { Bitmap } from '../records/bitmap';
import { BUDGET_MB, megabytesFor, withinBudget } from './budget';
import { FORMATS } from './formats';
import { decodeHeic } from './heic';

const MAX_PIXELS = 100_000_000;
const SHORTER_SIDE = 400;
/** Keeps the copy of a panorama small. */
const LONGER_SIDE = 1200;
/** Enough to tell a file's kind, and the size of a PNG's last chunk. */
const SAMPLE_BYTES = 12;

/** How the files start. sharp reads more kinds than these, and is given no other. */
const PHOTO_START = /^(\xff\xd8\xff|\x89PNG|GIF8|RIFF.{4}WEBP|II\*\0|MM\0\*|.{4}ftypavi[fs])/s;
const HEIC_START = /^.{4}ftyp(hei|hev|m[is]f1)/s;
/** How libvips and its decoders say that the machine has run short. */
const NO_MEMORY =
  /(insufficient|out of|not enough) memory|memory alloc|allocate|bad_alloc|creat\w+ thread/i;
const CUT_SHORT = /(premature|unexpected) end/i;

export const NO_PHOTO = `it is damaged, or no ${FORMATS}`;
const NEEDS_TOO_MUCH = `it needs over ${BUDGET_MB} MB of memory`;
const NO_HEIC =
  'HEIC needs the package heic-decode; install memory-tui again without --omit=optional';

/** The machine may be at fault and not the file, so this is not to be remembered. */
export class UnsureFailure extends Error {}

export class SharpMissing extends Error {
  override message =
    'Photos need the package sharp, which is not installed or does not run here. ' +
    'Install memory-tui again without --omit=optional, on Node 20.9 or later.';
}

async function loadSharp() {
  try {
    return (await import('sharp')).default;
  } catch {
    throw new SharpMissing();
  }
}

/** Refuses with what is surely wrong in the file, and throws for any other failure. */
export async function decode(path: string): Promise<Result<Bitmap>> {
  const start = await bytesAt(path, 0);
  const isHeic = HEIC_START.test(start);
  if (!isHeic && !PHOTO_START.test(start)) return refuse(NO_PHOTO);
  const sharp = await loadSharp();
  // Its cache would hold on to memory, and give the old picture of a file that has changed.
  sharp.cache(false);
  try {
    if (isHeic) {
      const whole = await decodeHeic(path);
      if (whole === 'no library') throw new UnsureFailure(NO_HEIC);
      if (whole === 'too large') return refuse(NEEDS_TOO_MUCH);
      const { width, height, rgba } = whole;
      return accept(await smallCopy(sharp(rgba, { raw: { width, height, channels: 4 } }), whole));
    }
    // Many cameras write files that are whole, and yet draw a warning.
    const image = sharp(path, { autoOrient: true, failOn: 'error', limitInputPixels: false });
    const metadata = await image.metadata();
    const { width, height } = metadata.autoOrient;
    if (width * height > MAX_PIXELS) return refuse('it has over 100 megapixels');
    const megabytes = megabytesFor(metadata);
    if (megabytes > BUDGET_MB) return refuse(NEEDS_TOO_MUCH);
    return accept(await withinBudget(megabytes, () => smallCopy(image, metadata.autoOrient)));
  } catch (error) {
    if (error instanceof UnsureFailure) throw error;
    if (NO_MEMORY.test(String(error)))
      throw new UnsureFailure('there is not enough memory to open it');
    if (CUT_SHORT.test(String(error)) || (await isCutPng(path, start)))
      return refuse('it is damaged');
    throw new UnsureFailure('it is damaged');
  }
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

/** libpng has one error for every cause, so the file's last chunk has to tell. */
const isCutPng = async (path: string, start: string): Promise<boolean> =>
  start.includes('PNG') &&
  !(await bytesAt(path, (await stat(path)).size - SAMPLE_BYTES)).includes('IEND');

async function bytesAt(path: string, position: number): Promise<string> {
  const file = await open(path);
  try {
    return (
      await file.read(Buffer.alloc(SAMPLE_BYTES), { position: Math.max(0, position) })
    ).buffer.toString('latin1');
  } finally {
    await file.close();
  }
}
