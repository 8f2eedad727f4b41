// From a photo's file to its small copy. Only this module meets sharp.
import { open } from 'node:fs/promises';
import { accept, refuse, type Result } from '../engine/result';
import type { Bitmap } from '../records/bitmap';
import { IS_HEIC } from './heic';

const MAX_PIXELS = 100_000_000;
const SHORTER_SIDE = 400;
/** Keeps the copy of a panorama small. */
const LONGER_SIDE = 1200;

/** How the files start. sharp reads more kinds than these, and is given no other. */
const PHOTO_START = /^(\xff\xd8\xff|\x89PNG|GIF8|RIFF.{4}WEBP)/s;
const HEIC_START = /^.{4}ftyp(hei|hev|m[is]f1)/s;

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

/** Refuses with what is wrong in the file. Throws if the file cannot be read, or sharp be loaded. */
export async function decode(path: string): Promise<Result<Bitmap>> {
  const start = await startOf(path);
  if (HEIC_START.test(start)) return refuse(IS_HEIC);
  if (!PHOTO_START.test(start)) return refuse('it is damaged, or no JPEG, PNG, WebP or GIF');
  const sharp = await loadSharp();
  // Its cache would hold on to memory, and give the old picture of a file that has changed.
  sharp.cache(false);
  try {
    // Many cameras write files that are whole, and yet draw a warning.
    const image = sharp(path, { autoOrient: true, failOn: 'error', limitInputPixels: false });
    const { width, height } = (await image.metadata()).autoOrient;
    if (width * height > MAX_PIXELS) return refuse('it has over 100 megapixels');
    const [shorter, longer] = [Math.min(width, height), Math.max(width, height)];
    const scale = Math.min(1, SHORTER_SIDE / shorter, LONGER_SIDE / longer);
    const scaled = (side: number) => Math.max(1, Math.round(side * scale));
    const { data, info } = await image
      .resize(scaled(width), scaled(height), { fit: 'fill' })
      .toColourspace('srgb')
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    return accept({ width: info.width, height: info.height, rgba: data });
  } catch {
    return refuse('it is damaged');
  }
}

async function startOf(path: string): Promise<string> {
  const file = await open(path);
  try {
    return (await file.read(Buffer.alloc(12))).buffer.toString('latin1');
  } finally {
    await file.close();
  }
}
