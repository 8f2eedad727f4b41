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

/** Smooth hills of colour, which `phase` moves about, as the arguments for sharp. */
export function scenery(width, { phase = 0, shift = 0, light = 0 } = {}) {
  const height = (3 * width) / 4;
  const rgb = Uint8Array.from({ length: 3 * width * height }, (_, at) => {
    const pixel = Math.floor(at / 3);
    const [x, y] = [(pixel % width) / width + shift, pixel / width / height];
    return 120 + light + 45 * (Math.sin(7 * x + phase + (at % 3)) + Math.sin(9 * y + 2 * phase));
  });
  return [rgb, { raw: { width, height, channels: 3 } }];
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
