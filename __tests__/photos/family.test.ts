// Photos as people keep them: in folders within folders, in a phone's format, and in bursts.
import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { looksAlike } from '../../src/photos/alike';
import { memory } from '../command';
import { newFolder } from '../folders';
import { folderOf, image } from './samples';

function read(folder, ...flags) {
  const env = { XDG_CACHE_HOME: newFolder() };
  const { pairs, skipped } = JSON.parse(memory(['deck', folder, '--json', ...flags], { env }).out);
  return {
    faces: pairs.map(([face]) => face),
    skipped: skipped.map(({ text, reason }) => `${text}: ${reason}`),
  };
}

test('HEIC, JFIF, JPE, AVIF and TIFF play, and another image is named', async () => {
  const folder = await folderOf(['a.avif', 'b.tiff']);
  for (const name of ['c.jfif', 'd.jpe']) await image().jpeg().toFile(join(folder, name));
  copyFileSync(join(__dirname, 'red-blue.heic'), join(folder, 'e.HEIC'));
  writeFileSync(join(folder, 'cut.heic'), '\0\0\0\x18ftypheic');
  writeFileSync(join(folder, 'f.CR2'), 'x');
  expect(read(folder)).toEqual({
    faces: ['a', 'b', 'c', 'd', 'e'],
    skipped: ['cut.heic: it is damaged', 'f.CR2: CR2 is not read; save it as JPEG'],
  });
});

test('a folder without photos takes those inside it, and equal names are two photos', async () => {
  const folder = await folderOf(['2024/a.png', '2025/a.png', '2025/may/b.png', '.trash/c.png']);
  symlinkSync(await folderOf(['outside.png']), join(folder, '2024', 'link'));
  symlinkSync(folder, join(folder, 'loop'));
  expect(read(folder)).toEqual({ faces: ['a', 'a 2', 'b'], skipped: [] });
});

test('a folder with photos takes those inside it only with --subfolders', async () => {
  const folder = await folderOf(['a.png', 'trip/b.png']);
  expect([read(folder).faces, read(folder, '--subfolders').faces]).toEqual([['a'], ['a', 'b']]);
});

test('folders that lie too deep are refused', () => {
  const folder = newFolder();
  mkdirSync(join(folder, ...'d'.repeat(21)), { recursive: true });
  expect(memory(['deck', folder])).toMatchObject({
    status: 2,
    err: expect.stringMatching(/over 20 deep/),
  });
});

/** Smooth hills of colour, which `phase` moves about. */
function scenery(width, { phase = 0, shift = 0, light = 0 } = {}) {
  const height = (3 * width) / 4;
  const rgba = Uint8Array.from({ length: 4 * width * height }, (_, at) => {
    const [x, y] = [((at >> 2) % width) / width + shift, (at >> 2) / width / height];
    return 120 + light + 45 * (Math.sin(7 * x + phase + (at % 4)) + Math.sin(9 * y + 2 * phase));
  });
  return { width, height, rgba };
}

test.each([
  ['a smaller copy', true, scenery(80)],
  ['a second shot', true, scenery(200, { shift: 0.03, light: 10 })],
  ['another scene', false, scenery(200, { phase: 1.5 })],
])('%s looks alike: %s', (_, isAlike, other) => {
  expect(looksAlike(scenery(200), other)).toBe(isAlike);
});
