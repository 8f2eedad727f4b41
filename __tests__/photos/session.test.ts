import { copyFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sizeFor } from '../../src/engine/size';
import { cacheFolder } from '../../src/photos/cache';
import { soloSetup } from '../../src/modes/deal';
import { newFolder } from '../folders';
import { newSession, pickIn, watch } from '../sessions';
import { damage, folderOf, numbered, useOwnCache } from './samples';
import { withUnixFiles } from '../systems';

useOwnCache();

async function deal(path, cards, { seed = 'a', kind = 'full-screen', state = newFolder() } = {}) {
  const session = newSession({ kind, state });
  const notices = watch(session);
  const opened = await session.decks.open(path);
  if (!opened.ok) throw new Error(opened.error);
  const { deck, source } = opened.value;
  await session.deal({ ...soloSetup(deck), list: source, size: sizeFor(cards), seed });
  return { session, notices, state, faces: session.game.record.faces };
}

const photosLoaded = (session) =>
  new Promise((resolve) => session.listen(({ type }) => type === 'photos-loaded' && resolve()));

test('a deal has its photos at once, and decodes no others but the first', async () => {
  const { session, faces } = await deal(await folderOf(numbered(12)), 4);
  expect(session.game.view.photoFaces).toEqual([...new Set(faces)].sort());
  expect(session.photos.bitmapOf(faces[0])).toMatchObject({ width: 60, height: 40 });
  expect(session.photos.bitmapOf(faces[0])).toBe(session.photos.bitmapOf(faces[0]));
  expect(readdirSync(cacheFolder(process.env))).toHaveLength(new Set([...faces, 'p10']).size);
});

test('a damaged photo gives way to one other, the same in any front end and with any cache', async () => {
  const folder = await folderOf(numbered(12));
  const { faces: before } = await deal(folder, 8);
  damage(join(folder, `${before[0]}.png`));
  const { faces, notices } = await deal(folder, 8);
  expect(notices).toEqual([`${before[0]}.png is skipped: it is damaged.`]);
  expect(new Set(before.filter((face) => !faces.includes(face)))).toEqual(new Set([before[0]]));
  expect((await deal(folder, 8)).faces).toEqual(faces);
  process.env.XDG_CACHE_HOME = newFolder();
  expect((await deal(folder, 8, { kind: 'dialogue' })).faces).toEqual(faces);
});

test('two copies never meet, and the board shrinks if it must', async () => {
  const folder = await folderOf(['a.png', 'b.png']);
  copyFileSync(join(folder, 'a.png'), join(folder, 'c.png'));
  const { faces, notices } = await deal(folder, 6);
  expect(faces.toSorted().join('')).toMatch(/^(aabb|bbcc)$/);
  expect(notices).toContain('family can fill only 4 cards, not 6.');
});

test('a saved game gets its photos back, and plays on with the names of those that have gone', async () => {
  const folder = await folderOf(['a.png', 'b.png']);
  const { session: first, state } = await deal(folder, 4);
  pickIn(first, 1);
  await first.pause();
  rmSync(join(folder, 'a.png'));
  const session = newSession({ kind: 'full-screen', state });
  const loaded = photosLoaded(session);
  expect(session.resumeLatest(false).value.view.photoFaces).toEqual(['b']);
  await loaded;
  expect(session.photos.bitmapOf('a')).toBeNull();
  expect(session.photos.bitmapOf('b')).toMatchObject({ width: 60 });

  rmSync(folder, { recursive: true });
  const { view } = (await session.restart()).value;
  expect(view).toMatchObject({ faceSet: ['a', 'a', 'b', 'b'], photoFaces: [] });
});

withUnixFiles('a list shows the images in and below its folder, and no others', async () => {
  const outer = await folderOf(['out.png', 'list/dog.png', 'list/farm/cow.png']);
  symlinkSync(join(outer, 'out.png'), join(outer, 'list', 'link.png'));
  symlinkSync(outer, join(outer, 'list', 'up'));
  const outside = ['../out.png', join(outer, 'out.png'), 'link.png', 'up/out.png', 'gone.png'];
  const rows = ['dog.png', 'farm/cow.png', ...outside].map((face, n) => [face, `Wort ${n}`]);
  const list = join(outer, 'list', 'words.csv');
  writeFileSync(list, rows.join('\n'));
  const { session } = await deal(list, 14);
  expect(session.game.view.photoFaces).toEqual(['dog.png', 'farm/cow.png']);
});

test('a lesson loads an image when it is asked for', async () => {
  const list = join(await folderOf(['dog.png', 'cat.png']), 'words.csv');
  writeFileSync(list, 'dog.png,der Hund\ncat.png,die Katze\n');
  const session = newSession({ kind: 'full-screen' });
  await session.lessons.start((await session.decks.open(list)).value, { seed: 'a' });
  const loaded = photosLoaded(session);
  expect([session.photos.has('dog.png'), session.photos.has('der Hund')]).toEqual([true, false]);
  expect(session.photos.bitmapOf('dog.png')).toBeNull();
  await loaded;
  expect(session.photos.bitmapOf('dog.png')).toMatchObject({ width: 60 });
});

test('a folder does not take the name of a built-in deck', async () => {
  const [before, working] = [process.cwd(), newFolder()];
  await folderOf(['animals/dog.png'], working);
  process.chdir(working);
  try {
    const { decks } = newSession();
    decks.remember((await decks.open('./animals')).value);
    expect((await decks.open('animals')).value.source).toBeNull();
  } finally {
    process.chdir(before);
  }
});
