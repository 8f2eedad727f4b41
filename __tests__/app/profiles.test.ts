import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newFile, newFolder } from '../folders';
import { newSession, perfectPicks } from '../sessions';
import { open } from './app';

const PETS = Array.from({ length: 30 }, (_, n) => `pet ${n},Tier ${n}\n`).join('');

const toProfiles = (app) => app.keys('m', 'up', 'enter');
const add = async (app, name) => (await toProfiles(app)).keys('n', ...name, 'enter');
const switchTo = async (app, name) => (await add(app, name)).keys('enter');
const namesIn = (store) => store.family().players.flatMap(({ name }) => name || []);
const chosen = ({ scene }) =>
  scene.labels.filter(({ tone }) => tone === 'chosen').map(({ text }) => text.trim());

function keep(store) {
  store.keepProfile();
  return store.flush();
}

test('nothing of one person is left for the next, and all is there on their return', async () => {
  const app = await open(`--daily --names Zed --deck ${newFile('pets.csv', PETS)}`);
  await app.pick(...perfectPicks(app.record.game.rules.deal));
  await app.keys('enter', 'n', 'm');
  await (await app.click('light')).keys('escape', '4', 'enter');
  await (await app.pick(1)).keys('n');
  expect([app.said, app.controller.parting.length > 0]).toEqual([
    expect.stringMatching(/pets.*resume/),
    true,
  ]);

  await switchTo(app, 'Ada');
  const fresh = await open();
  expect(app.lines[0]).toMatch(/🐸 +Ada *$/);
  expect(app.said.replace(' 🐸 Ada', '').trim()).toBe(fresh.said.trim());
  expect([app.controller.parting, app.controller.frame().preferences.theme]).toEqual([[], 'auto']);
  expect((await app.keys('escape')).screen).toBe('home');
  expect((await app.keys('s')).said).toBe((await fresh.keys('s')).said);
  expect((await app.keys('escape', 'm')).said).not.toContain('Zed');

  await app.click('choose, add', 'default', '  Play');
  expect([app.said, app.controller.frame().preferences.theme]).toEqual([
    expect.stringMatching(/pets.*resume/),
    'light',
  ]);
  expect(app.said).not.toMatch(/Ada|default/);
});

test('a switch keeps the flags that suit the terminal', async () => {
  const app = await open('--pictures sixel');
  await switchTo(app, 'Ada');
  expect(chosen(await app.keys('m'))).toContain('sixel');
});

test('a double click or Enter switches, and does nothing on the new home screen', async () => {
  const app = await open();
  await add(app, 'A');
  const y = app.lines.findIndex((line) => line.includes('A plays'));
  const before = (await open()).said;
  for (const input of [
    { type: 'click', x: 40, y },
    { type: 'key', key: 'enter' },
  ]) {
    app.controller.input([input, input], (app.inputMs += 1000));
    await app.settle();
    expect([app.screen, app.said.replace(' 🐸 A ', ' ').trim()]).toEqual(['home', before.trim()]);
    await app.keys('m', 'up', 'enter', 'right');
  }
});

test('figures that arrive after a switch are not shown', async () => {
  const app = await open('--daily');
  await app.pick(...perfectPicks(app.record.game.rules.deal));
  const { history } = app.session;
  const overview = await history.overview();
  let deliver;
  const late = new Promise((resolve) => (deliver = resolve));
  history.overview = () => late;
  const press = (...keys) =>
    keys.forEach((key) => app.controller.input([{ type: 'key', key }], (app.inputMs += 1000)));
  press('n', 'm', 'up', 'enter', 'n', 'A', 'enter', 'enter');
  while (app.controller.session.store.player.name !== 'A') await new Promise(setImmediate);
  await app.controller.session.history.overview();
  setImmediate(() => deliver(overview));
  expect((await app.settle()).said).not.toContain('running');
});

test('a switch that would lose the game asks first, and --no-save makes no folder', async () => {
  const state = newFolder();
  await keep(newSession({ state }).store.forProfile('Ada'));
  const app = await open('--deal ABAB --no-save', { state });
  await (await app.pick(1)).keys('n', 'p', 'left', 'enter');
  expect(app.said).toContain('This game is not saved. Switch anyway?');
  await app.keys('enter');
  expect([app.screen, app.session.store.player.name]).toEqual(['players', '']);
  await app.keys('enter', 'y');
  expect([app.screen, app.session.store.player.name, app.session.game]).toEqual([
    'home',
    'Ada',
    null,
  ]);
  await app.close();
  expect(readdirSync(join(state, 'memory-tui'))).toEqual(['last-player.json', 'profiles']);
});

test('the player in use keeps their game open, and their name however it is spelled', async () => {
  const app = await switchTo(await open(), 'Ada');
  await app.keys('4', 'enter', '1', 'enter', 'n');
  const { session } = app;
  expect((await add(app, 'ADA')).said).toContain('Somebody is called ADA already.');
  await app.keys('escape', 'enter');
  expect([app.screen, app.session === session]).toEqual(['home', true]);
});

test('an empty or long name is refused with the cause', async () => {
  const app = await add(await open(), ' ');
  expect(app.said).toContain('cannot be empty');
  await app.send(
    { type: 'paste', text: `\x1b[31m${'x'.repeat(99)}` },
    { type: 'key', key: 'enter' },
  );
  expect([app.screen, app.said]).toEqual(['player', expect.stringContaining('at most 24')]);
  expect(existsSync(join(app.state, 'memory-tui', 'profiles'))).toBe(false);
});

test.each([
  [80, 24],
  [40, 10],
])('the mouse reaches the far end of a class of profiles at %dx%d', async (width, height) => {
  const app = await open('', { width, height });
  for (let n = 10; n < 40; n++) await keep(app.session.store.forProfile(`Pupil ${n}`));
  await (await app.keys('m')).send({ type: 'wheel', down: -1 });
  await app.click('choose, add');
  for (let n = 0; n < 30 && !app.text.includes('Pupil 10'); n++)
    await app.clickAt(app.scene.labels.find(({ target }) => target?.key === 'page-up'));
  await app.clickAt(app.cards[1].rect);
  expect((await app.click('Pupil 10 plays')).lines[0]).toMatch(/ Pupil 10 *$/);
});

test('a damaged name gives way to that of the folder, and is mended by the next game', async () => {
  const state = newFolder();
  const { store } = newSession({ state });
  await keep(store.forProfile('Ada'));
  await keep(store.forProfile('Bo'));
  const profiles = join(state, 'memory-tui', 'profiles');
  const [ada] = readdirSync(profiles);
  writeFileSync(join(profiles, ada, 'profile.json'), '{"version":1,"name":"\\u001b[2J"}');
  writeFileSync(join(profiles, 'stray'), '');
  mkdirSync(join(profiles, 'odd', 'profile.json'), { recursive: true });
  expect(namesIn(store)).toEqual(['ada', 'Bo']);
  await keep(store.forProfile('ADA'));
  expect(namesIn(store)).toEqual(['ADA', 'Bo']);
});

test.each([
  ['{"version":1,"name":"Anna"}', ['Anna', 'Bo']],
  ['\ufeff{\r\n  "version": 1,\r\n  "name": " Anna "\r\n}', ['Anna', 'Bo']],
  ['{"version":1,"name":"bo"}', ['bo 2', 'Bo']],
  ['{"version":1,"name":"Default"}', ['Default 2', 'Bo']],
])('a name that is corrected to %j is listed, with its own files', async (text, [name, other]) => {
  const state = newFolder();
  const { store } = newSession({ state });
  const ana = store.forProfile('Ana');
  ana.changeSettings((settings) => ({ ...settings, animation: false }));
  await keep(ana);
  await keep(store.forProfile('Bo'));
  const profiles = join(state, 'memory-tui', 'profiles');
  writeFileSync(join(profiles, readdirSync(profiles)[0], 'profile.json'), text);
  expect(namesIn(store).sort()).toEqual([name, other].sort());
  const hasMotion = (profile) => store.forProfile(profile).settings().animation;
  expect([name, 'Bo', 'Ana'].map(hasMotion)).toEqual([false, true, true]);
});
