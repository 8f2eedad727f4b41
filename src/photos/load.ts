// Loads photos. The build makes it a bundle of its own, so import it only with `import()`.
import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { accept, refuse, type Result } from '../engine/result';
import type { Photo } from '../records/bitmap';
import { causeOf } from '../stdio/system-errors';
import { gridOf } from './alike';
import { cacheFolder, cacheKey, PhotoCache } from './cache';
import { decode, NO_PHOTO, SharpMissing, UnsureFailure } from './decode';
import { isGarbled, NOT_UTF8 } from './formats';

export { isCopy, isNear, likenessOf } from './alike';
export { clearCache } from './cache';

/** As many as Node has threads for such work. */
const AT_ONCE = 4;

/**
 * Gives each photo's small copy, or the reason why it has none, and tells of each as it is ready.
 * It refuses only if sharp is needed and missing.
 */
export async function loadPhotos(
  paths: readonly string[],
  mayWrite: boolean,
  onReady?: (at: number, copy: Result<Photo>) => void,
): Promise<Result<Result<Photo>[]>> {
  const folder = cacheFolder(process.env);
  const cache = folder === null ? null : new PhotoCache(folder, mayWrite);
  const [waiting, copies] = [paths.entries(), new Array<Result<Photo>>()];
  const work = async () => {
    for (const [at, path] of waiting) {
      const copy = await loadPhoto(path, cache);
      copies[at] = copy;
      onReady?.(at, copy);
    }
  };
  try {
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  } catch (error) {
    if (error instanceof SharpMissing) return refuse(error.message);
    throw error;
  }
  await cache?.trim();
  return accept(copies);
}

async function loadPhoto(path: string, cache: PhotoCache | null): Promise<Result<Photo>> {
  try {
    const info = await stat(path);
    if (!info.isFile()) return refuse('it is not a file');
    if (info.size === 0) return refuse(NO_PHOTO);
    const key = cacheKey(path, info);
    const cached = await cache?.read(key);
    if (cached) return cached;
    const decoded = await decode(path);
    const copy = decoded.ok
      ? accept({ ...decoded.value, grid: [...gridOf(decoded.value)] })
      : decoded;
    await cache?.write(key, copy);
    return copy;
  } catch (error) {
    if (error instanceof SharpMissing) throw error;
    if (error instanceof UnsureFailure) return refuse(error.message);
    if (isGarbled(path) && !existsSync(path)) return refuse(NOT_UTF8);
    return refuse(`it cannot be read: ${causeOf(error)}`);
  }
}
