// Loads photos. The build makes it a bundle of its own, so import it only with `import()`.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { accept, refuse, type Result } from '../engine/result';
import type { Bitmap } from '../records/bitmap';
import { causeOf } from '../stdio/system-errors';
import { cacheFolder, cacheKey, PhotoCache } from './cache';
import { decode, NO_PHOTO, SharpMissing, UnsureFailure } from './decode';
import { isGarbled, NOT_UTF8 } from './formats';

/** As many as Node has threads for such work. */
const AT_ONCE = 4;

/**
 * Hands over each photo's small copy as it is ready, or the reason why it has none. It refuses only
 * if sharp is needed and missing.
 */
export async function loadPhotos(
  paths: readonly string[],
  mayWrite: boolean,
  take: (path: string, copy: Result<Bitmap>) => void,
): Promise<Result<null>> {
  const folder = cacheFolder(process.env);
  const cache = folder === null ? null : new PhotoCache(folder, mayWrite);
  const waiting = paths.values();
  const work = async () => {
    for (const path of waiting) take(path, await loadPhoto(path, cache));
  };
  try {
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  } catch (error) {
    if (error instanceof SharpMissing) return refuse(error.message);
    throw error;
  }
  await cache?.trim();
  return accept(null);
}

async function loadPhoto(path: string, cache: PhotoCache | null): Promise<Result<Bitmap>> {
  try {
    const info = await stat(path);
    if (!info.isFile()) return refuse('it is not a file');
    if (info.size === 0) return refuse(NO_PHOTO);
    const key = cacheKey(path, info);
    const cached = await cache?.read(key);
    if (cached) return cached;
    const copy = await decode(path);
    await cache?.write(key, copy);
    return copy;
  } catch (error) {
    if (error instanceof SharpMissing) throw error;
    if (error instanceof UnsureFailure) return refuse(error.message);
    if (isGarbled(path) && !existsSync(path)) return refuse(NOT_UTF8);
    return refuse(`it cannot be read: ${causeOf(error)}`);
  }
}

/** The same for two copies of one photo, whatever their names, dates and tags. */
export const fingerprintOf = ({ width, rgba }: Bitmap): string =>
  `${width} ${createHash('sha1').update(rgba).digest('hex')}`;
