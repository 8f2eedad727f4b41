import { readdirSync, statSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder, PhotoCache } from '../../src/photos/cache';
import { loadPhotos } from '../../src/photos/load';
import { newFolder } from '../folders';
import { image, useOwnCache } from './samples';
import { withUnixFiles } from '../systems';

useOwnCache();

async function load(path) {
  let result;
  await loadPhotos([path], true, (_, copy) => (result = copy));
  return result;
}

async function saved(picture, name = 'a.jpg') {
  const path = join(newFolder(), name);
  await picture.toFile(path);
  return path;
}

test.each([
  ['large', () => image(1600, 1200), 533, 400],
  ['small', () => image(30, 20), 30, 20],
  ['sideways', () => image(1600, 1200).withMetadata({ orientation: 6 }), 400, 533],
  ['very wide', () => image(6000, 500), 1200, 100],
  ['grey', () => image(30, 20).toColourspace('b-w'), 30, 20],
  ['CMYK', () => image(30, 20).toColourspace('cmyk'), 30, 20],
])('the copy of a %s photo is upright, uncropped and RGBA', async (_, make, width, height) => {
  const { value } = await load(await saved(make()));
  expect([value.width, value.height, value.rgba.length]).toEqual([
    width,
    height,
    4 * width * height,
  ]);
});

test('a photo of over 100 megapixels is refused from its header', async () => {
  const bytes = await image().jpeg().toBuffer();
  const frame = bytes.indexOf(Buffer.from([0xff, 0xc0]));
  bytes.writeUInt16BE(10_001, frame + 5);
  bytes.writeUInt16BE(10_000, frame + 7);
  const path = join(newFolder(), 'huge.jpg');
  writeFileSync(path, bytes);
  expect((await load(path)).error).toBe('it has over 100 megapixels');
});

test.each([
  ['HEIC', '\0\0\0\x18ftypheic', /damaged/],
  ['SVG', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', /no JPEG/],
  ['nothing', '', /damaged/],
])('%s under the name of a JPEG is refused', async (_, content, reason) => {
  const path = join(newFolder(), 'a.jpg');
  writeFileSync(path, content);
  expect((await load(path)).error).toMatch(reason);
});

test('a photo that has changed is decoded anew', async () => {
  const path = await saved(image(30, 20));
  await load(path);
  await image(20, 30).toFile(path);
  expect((await load(path)).value.width).toBe(20);
});

withUnixFiles('the cache is private, and an entry that is cut short is made again', async () => {
  const path = await saved(image());
  const first = await load(path);
  const folder = cacheFolder(process.env);
  expect(statSync(folder).mode & 0o777).toBe(0o700);
  truncateSync(join(folder, readdirSync(folder)[0]), 100);
  expect(Buffer.compare((await load(path)).value.rgba, first.value.rgba)).toBe(0);
});

test('a full cache drops what was used longest ago', async () => {
  const folder = newFolder();
  const cache = new PhotoCache(folder, true, 1000);
  const copy = { ok: true, value: { width: 10, height: 10, rgba: new Uint8Array(400) } };
  for (const [age, key] of ['a', 'b', 'c'].entries()) {
    await cache.write(key, copy);
    utimesSync(join(folder, key), age, age);
  }
  await cache.read('a');
  await cache.trim();
  expect(readdirSync(folder).sort()).toEqual(['a', 'c']);
});
