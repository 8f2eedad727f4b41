import { readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { newFile, newFolder } from '../folders';
import { folderOf, numbered, useOwnCache } from '../photos/samples';
import { newSession } from '../sessions';
import { open } from './app';

useOwnCache();

/** Each of them leaves a game unfinished, the last one last. */
async function familyOf(...names) {
  const state = newFolder();
  for (const name of names) {
    const app = await open('--profile default', { state });
    await app.keys('m', 'up', 'enter', 'n', ...name, 'enter', '4', 'enter');
    await (await app.pick(1)).close();
  }
  return state;
}

const savesOf = (state, name) => [...newSession({ state }).store.forProfile(name).saves()].length;

test('a plain start asks who is playing, with the last player chosen', async () => {
  const app = await open('', { state: await familyOf('Ada', 'Cy', 'Bo') });
  expect(app.said).toMatch(/Who is playing\?.*a game waits.*someone new.*--screen-reader/);
  expect(app.faces).toBe('AdaBoCy+');
  await app.keys('enter');
  expect([app.screen, app.session.store.profile]).toEqual(['home', 'Bo']);
});

test.each(['--profile default', '--size 4', '--vs easy'])('%s does not ask', async (args) => {
  expect((await open(args, { state: await familyOf('Ada') })).screen).not.toBe('profiles');
});

test('one profile is not asked, even once it has a name', async () => {
  const first = await open('--size 4');
  await (await first.pick(1)).keys('n', 'm', 'up', 'enter', 'r', ...'Ada', 'enter');
  await first.close();
  const app = await open('', { state: first.state });
  expect([app.screen, app.session.store.profile]).toEqual(['home', 'Ada']);
  expect([null, 'ada'].map((name) => savesOf(first.state, name))).toEqual([1, 1]);
});

test('a renamed profile keeps its games, and cannot take the name of another', async () => {
  const app = await open('', { state: await familyOf('Bo', 'Ada') });
  await app.keys('r', 'ctrl-u', ...'bo', 'enter');
  expect(app.said).toContain('There is a profile called bo already.');
  await app.keys('ctrl-u', ...'Cleo', 'enter');
  expect([app.faces, savesOf(app.state, 'Cleo')]).toEqual(['BoCleo+', 1]);
  await app.keys('enter');
  expect(app.session.store.profile).toBe('Cleo');
});

test('removing asks first, names what goes, and keeps files that make the profile again', async () => {
  const app = await open('', { state: await familyOf('Bo', 'Cy', 'Ada') });
  await app.keys('left');
  await app.click('a game waits', 'remove');
  expect(app.said).toMatch(/Remove Ada\?.*1 saved game and the settings/);
  expect((await app.keys('enter')).faces).toBe('AdaBoCy+');
  expect((await app.keys('x', 'y')).faces).toBe('BoCy+');
  expect([app.said, savesOf(app.state, 'Ada')]).toEqual([expect.stringMatching(/kept in/), 0]);
  const root = join(app.state, 'memory-tui');
  const [aside] = readdirSync(join(root, 'removed'));
  renameSync(join(root, 'removed', aside), join(root, 'profiles', aside));
  expect(savesOf(app.state, 'Ada')).toBe(1);
});

test('removing the default profile leaves the others', async () => {
  const state = await familyOf('Ada', 'Bo');
  await (await (await open('--size 4', { state })).pick(1)).close();
  const app = await open('', { state });
  await app.keys('right', 'x', 'y');
  await app.close();
  expect([null, 'Ada', 'Bo'].map((name) => savesOf(state, name))).toEqual([0, 1, 1]);
});

test('with --no-save nobody is removed', async () => {
  const app = await open('--no-save', { state: await familyOf('Ada', 'Bo') });
  await app.keys('x', 'y');
  expect([app.said, savesOf(app.state, 'Bo')]).toEqual([
    expect.stringMatching(/cannot be changed/),
    1,
  ]);
});

test('the seats are filled from the family, or with a typed name', async () => {
  const app = await open('', { state: await familyOf('Ada', 'Cy', 'Bo') });
  await app.keys('enter', 'down', 'down', 'left', 'left', 'left', 'left');
  expect(app.said).toMatch(/With ‹ Bo, Ada ›/);
  await app.keys('p', 'down', 'right', 'down', 'ctrl-u', ...'Gran', 'enter', 'enter');
  expect(app.record.names).toEqual(['Ada', 'Gran']);
});

test("one person's photos are offered to all if they say so, and their word lists are not", async () => {
  const state = await familyOf('Ada', 'Bo');
  const folder = await folderOf(['top.png', ...numbered(2).map((name) => `trip/${name}`)]);
  await (await (await open(`--deck ${folder} --size 4`, { state })).keys('f', 'enter')).close();
  await (
    await open(`--deck ${newFile('pets.csv', 'dog,Hund\ncat,Katze\n')} --size 4`, { state })
  ).close();
  const app = await open('', { state });
  await app.keys('enter', 'down', 'left', 'up', '6', 'enter');
  expect(app.session.game.view.photoFaces).toEqual(['p10', 'p11', 'top']);
  expect(app.session.decks.recentLists('').map(({ name }) => name)).toEqual(['family']);
});
