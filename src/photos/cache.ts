// Keeps small copies, and what is wrong in files that have none, so that sharp need not load again.
import { createHash, randomUUID } from 'node:crypto';
import type { Stats } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { accept, refuse, type Result } from '../engine/result';
import type { Photo } from '../records/bitmap';
import { userCache } from '../stdio/folders';

const MAX_BYTES = 200_000_000;
/** Raise it when the copies or their files change. */
const VERSION = 4;

/** The first line of an entry, as JSON. The pixels follow it. An entry of any other shape is made anew. */
type Heading = Omit<Photo, 'rgba'> | { fault: string };

export const cacheFolder = (env: NodeJS.ProcessEnv): string | null => userCache(env, 'photos');

/** Copies do not say whose they are, so all go when one person's must. */
export async function clearCache(): Promise<void> {
  const folder = cacheFolder(process.env);
  if (folder) await rm(folder, { recursive: true, force: true });
}

/** It differs once the photo has changed, even if a program has put its date back. */
export const cacheKey = (path: string, { size, mtimeMs, ctimeMs }: Stats): string =>
  createHash('sha256')
    .update(JSON.stringify([VERSION, path, size, mtimeMs, ctimeMs]))
    .digest('hex');

/** It only saves time, so whatever goes wrong in it is passed over. */
export class PhotoCache {
  private hasGrown = false;

  constructor(
    private readonly folder: string,
    private readonly mayWrite: boolean,
    private readonly maxBytes = MAX_BYTES,
  ) {}

  async read(key: string): Promise<Result<Photo> | null> {
    const file = join(this.folder, key);
    try {
      const bytes = await readFile(file);
      const end = bytes.indexOf('\n');
      const heading = JSON.parse(bytes.toString('utf8', 0, end)) as Heading;
      if (this.mayWrite) await utimes(file, new Date(), new Date());
      if ('fault' in heading) return refuse(heading.fault);
      const rgba = bytes.subarray(end + 1);
      return rgba.length === 4 * heading.width * heading.height
        ? accept({ ...heading, rgba })
        : null;
    } catch {
      return null;
    }
  }

  async write(key: string, copy: Result<Photo>): Promise<void> {
    if (!this.mayWrite) return;
    const heading = copy.ok ? { ...copy.value, rgba: undefined } : { fault: copy.error };
    const parts = [`${JSON.stringify(heading)}\n`, copy.ok ? copy.value.rgba : ''];
    const draft = join(this.folder, randomUUID());
    this.hasGrown = true;
    try {
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await writeFile(draft, parts, { mode: 0o600 });
      await rename(draft, join(this.folder, key));
    } catch {
      // The photo is decoded again next time.
    }
  }

  /** Removes the entries that were used longest ago, until the rest fit. */
  async trim(): Promise<void> {
    if (!this.hasGrown) return;
    try {
      const files = (await readdir(this.folder)).map((name) => join(this.folder, name));
      const entries = await Promise.all(
        files.map(async (file) => ({ file, info: await stat(file) })),
      );
      let bytes = 0;
      for (const { file, info } of entries.sort((a, b) => b.info.mtimeMs - a.info.mtimeMs)) {
        bytes += info.size;
        if (bytes > this.maxBytes) await rm(file);
      }
    } catch {
      // Another window is trimming it.
    }
  }
}
