// Which photos meet on a board.
import fs, { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { checkAlbum } from '../../src/decks/photo-folder';
import { sizeFor } from '../../src/engine/size';
import { soloSetup } from '../../src/modes/deal';
import { scaled } from '../../src/tui/pictures/scale';
import { newFolder } from '../folders';
import { newSession, watch } from '../sessions';
import { folderOf, scenery, useOwnCache } from './samples';

useOwnCache();
afterEach(() => jest.restoreAllMocks());

async function folderWith(pictures) {
  const folder = newFolder();
  for (const [name, picture] of Object.entries(pictures)) await picture.toFile(join(folder, name));
  return folder;
}

async function deal(folder, pairs, seed = 'a') {
  const session = newSession({ kind: 'full-screen' });
  const notices = watch(session);
  const { deck, source, album } = (await session.decks.open(folder)).value;
  await session.deal({ ...soloSetup(deck), list: source, size: sizeFor(2 * pairs), seed });
  const checked = (await checkAlbum(source, album, { enough: Infinity })).value;
  const counted = checked.photos.filter(({ fault }) => !fault).length;
  return { session, notices, counted, faces: [...new Set(session.game.record.faces)].sort() };
}

const drawn = (shapes, ground = '') =>
  sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="400">${ground}${shapes}</svg>`,
    ),
  )
    .png()
    .toBuffer();
const WHITE = '<rect width="300" height="400" fill="white"/>';

let drawings;
beforeAll(async () => {
  const shape = (n) => `<rect x="${60 + 4 * n}" y="100" width="120" height="200" rx="${8 * n}"/>`;
  const word = (n) =>
    [0, 1, 2, 3]
      .map(
        (bit) =>
          `<rect x="${110 + 20 * bit}" y="${n & (1 << bit) ? 180 : 190}" width="4" height="20"/>`,
      )
      .join('');
  drawings = {
    shapes: await Promise.all(Array.from({ length: 8 }, (_, n) => drawn(shape(n)))),
    words: await Promise.all(Array.from({ length: 12 }, (_, n) => drawn(word(n), WHITE))),
    tail: await drawn('<rect x="140" y="380" width="20" height="19"/>', WHITE),
  };
});

test.each(['shapes', 'words'])(
  'black %s all play, and memory deck counts the same',
  async (kind) => {
    const folder = newFolder();
    drawings[kind].forEach((bytes, n) => writeFileSync(join(folder, `${n}.png`), bytes));
    const { faces, counted, notices } = await deal(folder, drawings[kind].length);
    expect([faces.length, counted, notices]).toEqual([
      drawings[kind].length,
      drawings[kind].length,
      [],
    ]);
  },
);

test('a drawing is not cropped', async () => {
  const folder = newFolder();
  writeFileSync(join(folder, 'Q.png'), drawings.tail);
  const { session } = await deal(folder, 1);
  const { rgba } = scaled(
    session.photos.bitmapOf('Q'),
    { width: 100, height: 80 },
    true,
    [9, 9, 9],
  );
  expect([Math.min(...rgba), rgba[0]]).toEqual([0, 255]);
});

const scene = (look, width = 200) => sharp(...scenery(width, look));
const at = (time, picture) =>
  picture.withExif({ IFD2: { DateTimeOriginal: `2025:07:01 ${time}` } });

test.each([
  ['the next frame of a burst', 'b.jpg', () => at('10:00:02', scene({ phase: 3 }))],
  ['an edited copy', 'a-edited.jpg', () => scene({ phase: 3 })],
  ['a second shot', 'b.jpg', () => scene({ shift: 0.03, light: 10 })],
])('%s is dealt only if nothing else is left, in silence', async (_, name, make) => {
  const folder = await folderWith({
    'a.jpg': at('10:00:00', scene()),
    [name]: make(),
    'z.jpg': scene({ phase: 1.5 }),
  });
  for (const seed of 'abcdef') expect((await deal(folder, 2, seed)).faces).toContain('z');
  expect(await deal(folder, 3)).toMatchObject({ faces: { length: 3 }, counted: 3, notices: [] });
});

test('two photos that were taken a minute apart meet like any others', async () => {
  const folder = await folderWith({
    'a.jpg': at('10:00:00', scene()),
    'b.jpg': at('10:01:00', scene({ phase: 3 })),
    'z.jpg': scene({ phase: 1.5 }),
  });
  const boards = [];
  for (const seed of 'abcdef') boards.push((await deal(folder, 2, seed)).faces);
  expect(boards).toContainEqual(['a', 'b']);
});

test('a smaller copy in another format never meets its original', async () => {
  const folder = await folderWith({
    'a.png': scene({}, 400),
    'b.jpg': scene({}, 200),
    'z.jpg': scene({ phase: 1.5 }),
  });
  expect(await deal(folder, 3)).toMatchObject({ faces: { length: 2 }, counted: 2 });
});

test('photos in the cloud come last, and memory deck opens none', async () => {
  const folder = await folderOf(['a.png', 'b.png']);
  for (const name of ['c.png', 'd.png']) writeFileSync(join(folder, name), 'not yet downloaded');
  const { statSync } = fs;
  jest
    .spyOn(fs, 'statSync')
    .mockImplementation((path) =>
      Object.assign(statSync(path), /[cd]\.png$/.test(path) && { size: 3_000_000, blocks: 0 }),
    );
  expect(await deal(folder, 2)).toMatchObject({ faces: ['a', 'b'], counted: 4, notices: [] });
});

test('a placeholder that is listed as a link, and is none, plays', async () => {
  const folder = newFolder();
  mkdirSync(join(folder, 'OneDrive'));
  await folderOf(['OneDrive/a.png'], folder);
  jest.spyOn(fs.Dirent.prototype, 'isSymbolicLink').mockReturnValue(true);
  expect((await newSession().decks.open(folder)).value?.deck.pairs).toEqual([['a', 'a']]);
});

test('two fine textures of one colour are no copies', async () => {
  const noise = { type: 'gaussian', mean: 128, sigma: 30 };
  const gravel = () =>
    sharp({ create: { width: 1000, height: 750, channels: 3, background: 'black', noise } });
  expect((await deal(await folderWith({ 'a.jpg': gravel(), 'b.jpg': gravel() }), 2)).counted).toBe(
    2,
  );
});
