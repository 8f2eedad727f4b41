// The owner chooses which photos play, and who is offered them.
import fs, { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from '../../src/photos/cache';
import { removePlayer } from '../../src/session/players';
import { damage, folderOf, numbered, useOwnCache } from '../photos/samples';
import { newSession, perfectPicks } from '../sessions';
import { launch } from './app';

useOwnCache();
afterEach(() => jest.restoreAllMocks());

const LIBRARY = ['2024/a.png', '2024/Zoo/b.png', '2025/c.png', 'Private/d.png', 'Trash/e.png'];
const photosIn = (app) => app.session.game.view.photoFaces.join('');
const inDialogue = async ({ state }, folder) =>
  (await newSession({ state }).decks.open(folder)).value.deck.pairs.map(([face]) => face).join('');
const listsOf = (session) => session.decks.recentLists('2026-01-01').map(({ name }) => name);

async function chosen(...keys) {
  const folder = await folderOf(LIBRARY);
  const app = await (await launch(`--deck ${folder}`)).keys(...keys, 'enter');
  return { app, folder };
}

test('photos from subfolders wait for the page, which shows the folders and their photos', async () => {
  const folder = await folderOf(LIBRARY);
  const app = await (await launch(`--deck ${folder} --size 6`)).wait(10);
  expect(app.text).toMatch(
    /Play with these photos\?[^]*✓ +2024 +2[^]*✓ +Zoo +1[^]*· +Private +1[^]*Left out: 1 bin/,
  );
  expect(app.cards.map(({ face }) => face)).toEqual([
    `${folder}/2024/a.png`,
    `${folder}/2024/Zoo/b.png`,
  ]);
  expect(existsSync(cacheFolder(process.env))).toBe(false);
  expect(photosIn(await app.keys('enter'))).toBe('abc');
});

test.each([
  ['keys', (app) => app.keys('down', ' ', 'enter')],
  ['mouse', (app) => app.click('✓    Zoo', 'Use 2 photos')],
])(
  'a choice by %s is remembered, holds in the dialogues, and can be changed',
  async (_, untick) => {
    const folder = await folderOf(LIBRARY);
    const app = await untick(await launch(`--deck ${folder}`));
    expect(await inDialogue(app, folder)).toBe('ac');
    const again = await launch(`--deck ${folder}`, { state: app.state });
    expect(again.screen).toBe('home');
    await again.keys('e', 'end', ' ', 'enter');
    expect(await inDialogue(app, folder)).toBe('acd');
  },
);

test('new photos play at the next deal, but a new folder at the top brings the page back', async () => {
  const { app, folder } = await chosen();
  await folderOf(['2025/new/f.png'], folder);
  expect(photosIn(await app.keys('6', 'enter'))).toHaveLength(3);
  expect(await inDialogue(app, folder)).toBe('acbf');
  expect((await app.session.decks.open(folder)).value.deck.pairs).toHaveLength(4);
  await folderOf(['Letters/g.png'], folder);
  expect(await inDialogue(app, folder)).toBe('acbf');
  expect((await app.keys('n', 'enter')).text).toMatch(/▸ · +Letters \(new\)/);
});

test('the folders beside one wallpaper are offered, and a flat folder deals at once', async () => {
  const mixed = await launch(`--deck ${await folderOf(['wallpaper.png', 'trip/b.png'])}`);
  expect(mixed.text).toContain('Use 2 photos');
  expect((await launch(`--deck ${await folderOf(numbered(2))} --size 4`)).screen).toBe('board');
});

test('a library is walked once for the page, the home screen and the deal', async () => {
  const folder = await folderOf(LIBRARY);
  const reads = jest.spyOn(fs, 'readdirSync');
  const app = await (await launch(`--deck ${folder}`)).keys('enter', 'enter');
  expect(app.screen).toBe('board');
  expect(reads.mock.calls.filter(([path]) => path.includes('Zoo'))).toHaveLength(1);
});

describe('x hides a photo for good, and brings it back', () => {
  test('on the page', async () => {
    const { app, folder } = await chosen('right', 'x');
    expect(await inDialogue(app, folder)).toBe('cb');
    await app.keys('e', 'end', 'right', 'x', 'enter');
    expect(await inDialogue(app, folder)).toBe('acb');
  });

  test('in a game, at once', async () => {
    const folder = await folderOf(['a.png', 'b.png']);
    const app = await (await launch(`--deck ${folder} --deal ABAB`)).pick(1);
    await app.click('x hide');
    expect([app.session.photos.bitmapOf('a').width, await inDialogue(app, folder)]).toEqual([
      1,
      'b',
    ]);
    await app.keys('x');
    expect([app.session.photos.bitmapOf('a').width, await inDialogue(app, folder)]).toEqual([
      60,
      'ab',
    ]);
  });

  test('on the result, and the next game goes without it', async () => {
    const app = await launch(`--deck ${await folderOf(['a.png', 'b.png'])} --deal ABAB`);
    await app.pick(...perfectPicks('ABAB'));
    expect(photosIn(await app.keys('x', 'right', 'enter', 'escape', 'r'))).toBe('a');
  });
});

test('what is hidden or ruled out stays so in an album inside it', async () => {
  const folder = await folderOf([...LIBRARY, '2024/f.png', '2024/g.png']);
  const app = await (
    await launch(`--deck ${folder}`)
  ).keys('right', 'x', 'left', 'down', ' ', 'enter');
  const { value } = await newSession({ state: app.state }).decks.open(join(folder, '2024'), {
    subfolders: true,
  });
  expect(value.deck.pairs.map(([face]) => face)).toEqual(['f', 'g']);
});

test('an album is taken off the home screen', async () => {
  const { app } = await chosen();
  expect(listsOf(app.session)).toEqual(['family']);
  expect(listsOf((await app.click('x remove')).session)).toEqual([]);
});

test("an album is its owner's alone, until they say everyone", async () => {
  const { app, folder } = await chosen('down', ' ');
  const child = () => app.session.withStore(app.session.store.forProfile('Bo'));
  child().store.keepProfile();
  expect(listsOf(child())).toEqual([]);
  await app.keys('e');
  await app.click('everyone', 'Use 2 photos');
  const bo = child();
  const { value } = await bo.decks.open(folder);
  expect([listsOf(bo), value.deck.pairs.length, bo.decks.isUnchecked(value)]).toEqual([
    ['family'],
    2,
    false,
  ]);
  expect(bo.albums.outline(value.source).ok).toBe(false);
  bo.decks.remember(value);
  await bo.pause();
  await app.keys('e', 'f', 'enter');
  expect(listsOf(child())).toEqual([]);
});

test('the small copies go with the profile', async () => {
  const { app } = await chosen();
  expect(readdirSync(cacheFolder(process.env))).not.toEqual([]);
  await removePlayer(app.session.store, 'default');
  expect(existsSync(cacheFolder(process.env))).toBe(false);
});

/** Rewrites a stored file as 2.0.0 had it, without this key. */
function without(key, path) {
  writeFileSync(
    path,
    JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), [key]: undefined }),
  );
}

test('an album from 2.0.0 has no cover, and shows the page once', async () => {
  const first = await (await launch(`--deck ${await folderOf(numbered(2))}`)).keys('enter');
  without('albums', join(first.state, 'memory-tui', 'settings.json'));
  const app = await launch('', { state: first.state });
  expect(app.cards.filter(({ face }) => face.endsWith('.png'))).toEqual([]);
  expect((await app.keys('enter')).screen).toBe('album');
  expect((await app.keys('enter', 'n', 'enter')).screen).toBe('board');
});

describe('a saved game keeps its photos', () => {
  async function saved(names) {
    const folder = await folderOf(names);
    const app = await (await launch(`--deck ${folder} --deal ABAB`)).keys('enter');
    await (await app.pick(1)).close();
    const saves = join(app.state, 'memory-tui', 'saves');
    return { folder, state: app.state, file: join(saves, readdirSync(saves)[0]) };
  }
  async function waysAfterResume(state) {
    const { session } = await launch('--resume', { state });
    return [...session.photos.filesOf(session.game.record).values()].map(({ way }) => way).sort();
  }

  test('when an earlier folder gets one of the same name', async () => {
    const { folder, state } = await saved(['2024/IMG_1.png', '2024/IMG_2.png']);
    await folderOf(['2023/IMG_1.png'], folder);
    expect(await waysAfterResume(state)).toEqual(['2024/IMG_1.png', '2024/IMG_2.png']);
  });

  test('from 2.0.0, which numbered the names over all folders', async () => {
    const { folder, state, file } = await saved(['a/x.png', 'b/x.png']);
    without('photos', file);
    await folderOf(['Trash/x.png'], folder);
    expect(await waysAfterResume(state)).toEqual(['Trash/x.png', 'a/x.png']);
  });
});

test('a photo that is drawn is not named, and one that cannot be drawn is', async () => {
  const args = `--deck ${await folderOf(['tax.png', 'bank.png'])} --deal ABAB`;
  const app = await launch(args);
  const said = [];
  for (const card of [1, 2, 1, 2, 1, 3, 2, 4]) said.push((await app.pick(card)).said);
  said.push((await app.keys('v')).said);
  expect(said.join()).toMatch(/this photo[^]*the photo at/);
  expect(said.join()).not.toMatch(/tax|bank/);
  expect((await (await launch(args, { colours: 8 })).pick(1)).said).toContain('"bank"');
});

test('a climb with one usable photo says that there are too few', async () => {
  const folder = await folderOf(['a.png', 'b.png']);
  damage(join(folder, 'b.png'));
  expect((await launch(`climb --deck ${folder}`)).said).toContain('There are too few photos');
});

test('the host sees the photos of a table in its lobby, and a click swaps one', async () => {
  const folder = await folderOf(numbered(12));
  const app = await launch(`host --deck ${folder} --size 6 --names Ada`);
  const inLobby = () => app.cards.map(({ face }) => face);
  const before = inLobby();
  const swapped = new Promise((resolve) =>
    app.session.listen(() => inLobby()[1] !== before[1] && resolve()),
  );
  await Promise.all([app.clickAt(app.cards[1].rect), swapped]);
  expect(inLobby().map((path) => before.indexOf(path))).toEqual([0, -1, 2]);
});
