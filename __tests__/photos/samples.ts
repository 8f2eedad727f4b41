import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { newFolder } from '../folders';

let made = 0;

/** An image of one colour, which differs from all those made before it. */
export function image(width = 60, height = 40) {
  made += 1;
  const background = { r: (made % 8) * 32, g: ((made >> 3) % 8) * 32, b: ((made >> 6) % 8) * 32 };
  return sharp({ create: { width, height, channels: 3, background } });
}

export async function folderOf(names, folder = join(newFolder(), 'family')) {
  for (const name of names) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    await image().toFile(join(folder, name));
  }
  return folder;
}

export const numbered = (count) => Array.from({ length: count }, (_, n) => `p${n + 10}.png`);

/** Cuts a file off in the middle, as a copy that was interrupted. */
export function damage(file) {
  const bytes = readFileSync(file);
  writeFileSync(file, bytes.subarray(0, bytes.length >> 1));
}

/** Gives each test a cache of its own. */
export function useOwnCache() {
  const before = process.env.XDG_CACHE_HOME ?? '';
  beforeEach(() => void (process.env.XDG_CACHE_HOME = newFolder()));
  afterAll(() => void (process.env.XDG_CACHE_HOME = before));
}
