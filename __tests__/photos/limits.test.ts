import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { checkAlbum } from '../../src/decks/photo-folder';
import { sizeFor } from '../../src/engine/size';
import { loadPhotos } from '../../src/photos/load';
import { dealGame, soloSetup } from '../../src/modes/deal';
import { newSession } from '../sessions';
import { folderOf, image, useOwnCache } from './samples';
import { withAnyBytesInNames } from '../systems';

useOwnCache();
afterEach(() => jest.restoreAllMocks());

async function load(path) {
  let result;
  await loadPhotos([path], true, (_, copy) => (result = copy));
  return result;
}

/** A progressive JPEG whose header claims this size. */
async function claiming(side, space = 'srgb') {
  const bytes = await image().toColourspace(space).jpeg({ progressive: true }).toBuffer();
  const frame = bytes.indexOf(Buffer.from([0xff, 0xc2]));
  for (const at of [5, 7]) bytes.writeUInt16BE(side, frame + at);
  const path = join(await folderOf(['a.jpg']), 'a.jpg');
  writeFileSync(path, bytes);
  return path;
}

test('a lack of memory is named, and is not remembered', async () => {
  const path = join(await folderOf(['a.jpg']), 'a.jpg');
  const lack = new Error('VipsJpeg: Insufficient memory (case 4)');
  jest.spyOn(sharp.prototype, 'toBuffer').mockRejectedValueOnce(lack);
  expect((await load(path)).error).toBe('there is not enough memory to open it');
  expect((await load(path)).ok).toBe(true);
});

test('a whole PNG that failed for no stated cause is tried again', async () => {
  const path = join(await folderOf(['a.png']), 'a.png');
  const failure = new Error('vipspng: libpng read error');
  jest.spyOn(sharp.prototype, 'toBuffer').mockRejectedValueOnce(failure);
  expect([(await load(path)).ok, (await load(path)).ok]).toEqual([false, true]);
});

test('photos that each need most of the budget are decoded in turn, even after a failure', async () => {
  const path = await claiming(9999);
  let running = 0;
  const atOnce = [];
  jest.spyOn(sharp.prototype, 'toBuffer').mockImplementation(async () => {
    atOnce.push(++running);
    await sharp(path).metadata();
    running--;
    throw new Error('read error');
  });
  await Promise.all([path, path, path, path].map(load));
  expect(atOnce).toEqual([1, 1, 1, 1]);
});

test('a photo that needs more than the whole budget is refused', async () => {
  const { error } = await load(await claiming(9999, 'cmyk'));
  expect(error).toBe('it needs over 600 MB of memory');
});

test('the cards are not dealt again for each unusable photo', async () => {
  const folder = await folderOf(['a.png', 'b.png']);
  for (let n = 0; n < 200; n++) writeFileSync(join(folder, `${n}.jpg`), '');
  const { deck } = (await newSession().decks.open(folder)).value;
  const setup = { ...soloSetup(deck), list: { path: folder, options: {} }, size: sizeFor(4) };
  const dealer = jest.fn((one) => dealGame(one, { id: '', dealSeed: 'a', opponentSeed: '' }, ''));
  const { value } = await newSession().photos.deal(setup, dealer);
  expect(value.faces.toSorted()).toEqual(['a', 'a', 'b', 'b']);
  expect(dealer).toHaveBeenCalledTimes(2);
});

// Other systems do not let a file have such a name.
withAnyBytesInNames('names in Latin-1 are told so', async () => {
  const folder = await folderOf(['a.png']);
  for (const name of ['/café.png', '/cafè.png']) {
    const path = Buffer.concat([Buffer.from(folder), Buffer.from(name, 'latin1')]);
    writeFileSync(path, await image().png().toBuffer());
  }
  const { source, album } = (await newSession().decks.open(folder)).value;
  const { photos } = (await checkAlbum(source, album, { enough: Infinity })).value;
  expect(photos.flatMap(({ fault }) => fault ?? [])).toEqual(
    Array(2).fill('its name is not in UTF-8; rename it'),
  );
});
