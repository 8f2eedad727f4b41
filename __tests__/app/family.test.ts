import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newFile, newFolder } from '../folders';
import { folderOf, numbered, useOwnCache } from '../photos/samples';
import { newSession, perfectPicks } from '../sessions';
import { open } from './app';

useOwnCache();

/** Each of them leaves a game unfinished, the last one last. */
async function familyOf(...names) {
  const state = newFolder();
  for (const name of names) {
    const app = await open('--profile default', { state });
    await app.keys('m', 'up', 'enter', 'n', ...name, 'enter', 'enter', '4', 'enter');
    await (await app.pick(1)).close();
  }
  return state;
}

const savesOf = (state, name) => [...newSession({ state }).store.forProfile(name).saves()].length;

const playersIn = (state) => newSession({ state }).store.family().players;
const namesIn = ({ state }) => playersIn(state).map(({ name }) => name);
const own = (app) => app.session.store.player.name;
const win = (app) => app.pick(...perfectPicks(app.record.game.rules.deal));
const overviewOf = (state, name) => {
  const session = newSession({ state });
  return session.withStore(session.store.forProfile(name)).history.overview();
};

test('a plain start asks who is playing, with the last player chosen', async () => {
  const app = await open('', { state: await familyOf('Ada', 'Cy', 'Bo') });
  expect(app.said).toMatch(
    /Who is playing\?.*Ada.*Bo.*Cy.*a game waits.*someone new.*--screen-reader/,
  );
  await app.keys('enter');
  expect([app.screen, own(app)]).toEqual(['home', 'Bo']);
});

test.each(['--profile default', '--size 4', '--vs easy'])('%s does not ask', async (args) => {
  expect((await open(args, { state: await familyOf('Ada') })).screen).not.toBe('players');
});

test('one profile is not asked, even once it has a name, and it can be default again', async () => {
  const first = await open('--size 4');
  await (await first.pick(1)).keys('n', 'p', 'r', ...'Ada', 'enter');
  await first.close();
  const app = await open('', { state: first.state });
  expect([app.screen, own(app)]).toEqual(['home', 'Ada']);
  expect([null, 'ada'].map((name) => savesOf(first.state, name))).toEqual([1, 1]);
  await app.keys('p', 'r', 'ctrl-u', ...'default', 'enter');
  expect([app.screen, own(app)]).toEqual(['players', '']);
});

test('a renamed player keeps their games and the cursor, and cannot take the name of another', async () => {
  const app = await open('', { state: await familyOf('Bo', 'Ada') });
  await app.keys('r', 'ctrl-u', ...'bo', 'enter');
  expect(app.said).toContain('Somebody is called bo already.');
  await app.keys('ctrl-u', ...'Cleo', 'enter');
  expect([namesIn(app), savesOf(app.state, 'Cleo')]).toEqual([['Bo', 'Cleo'], 1]);
  expect(own(await app.keys('enter'))).toBe('Cleo');
});

test('removing asks first, names what goes, and can be undone beside a namesake', async () => {
  const app = await open('', { state: await familyOf('Bo', 'Cy', 'Ada') });
  await app.keys('left');
  await app.click('a game waits', 'x remove');
  expect(app.said).toMatch(/Remove Ada\?.*1 saved game and the settings/);
  expect(namesIn(await app.keys('enter'))).toEqual(['Ada', 'Bo', 'Cy']);
  expect(namesIn(await app.keys('x', 'y'))).toEqual(['Bo', 'Cy']);
  await app.keys('n', ...'Ada', 'enter');
  expect(savesOf(app.state, 'Ada')).toBe(0);
  await app.click('bring back', 'Ada');
  expect([savesOf(app.state, 'Ada'), savesOf(app.state, 'Ada 2')]).toEqual([0, 1]);
  expect(new Set(playersIn(app.state).map(({ colour }) => colour)).size).toBe(4);
});

test('removing a player who has only climbed names the climbs', async () => {
  const app = await win(await open('climb'));
  app.session.endEarly();
  await app.settle();
  await app.keys('n', 'p', 'x');
  expect(app.said).toContain('That takes 1 climb and the settings.');
});

test('removing the first profile leaves the others, and it comes back as the first', async () => {
  const state = await familyOf('Ada', 'Bo');
  await (await (await open('--size 4', { state })).pick(1)).close();
  const app = await open('', { state });
  await app.keys('right', 'x', 'y');
  expect([null, 'Ada', 'Bo'].map((name) => savesOf(state, name))).toEqual([0, 1, 1]);
  await app.keys('b', 'enter');
  expect([savesOf(state, null), namesIn(app)]).toEqual([1, ['Ada', 'Bo', '']]);
});

test('with --no-save nobody is removed, and tries hold for now', async () => {
  const app = await open('--no-save', { state: await familyOf('Ada', 'Bo') });
  await app.keys('x', 'y');
  expect([app.said, savesOf(app.state, 'Bo')]).toEqual([
    expect.stringMatching(/cannot be changed/),
    1,
  ]);
  await app.keys('enter', 'p', 'up', 'enter', 'down', 'down', 'right', 'enter');
  expect([app.record.game.rules.tries, playersIn(app.state)[1].tries]).toEqual([[2, 1], 1]);
});

test('the seats are filled from the family, or with a visitor, who leaves no profile', async () => {
  const app = await open('', { state: await familyOf('Ada', 'Cy', 'Bo') });
  await app.keys('enter', 'down', 'down', 'left', 'left', 'left', 'left');
  expect(app.said).toMatch(/‹ 🦊 Bo , 🐸 Ada ›/);
  await app.keys('p', ' ', 'v', ...'Gran', 'enter', 'enter', 'enter');
  expect(app.record.people.map(({ name }) => name)).toEqual(['Ada', 'Gran']);
  expect([own(app), namesIn(app)]).toEqual(['Ada', ['Ada', 'Bo', 'Cy']]);
});

test('a game counts for everyone who played it, and their series outlasts a rename', async () => {
  const app = await open('', { state: await familyOf('Ada', 'Cy', 'Bo') });
  await app.keys(' ', 'left', ' ', 'enter', 'enter');
  await (await win(app)).keys('r');
  await (await win(app)).keys('n', 'p', 'r', 'ctrl-u', ...'Zed', 'enter', 'escape');
  expect(app.said).toContain('🦊 Zed , 🐸 Ada');
  await app.close();
  const other = await win(await open('--size 4 --names ada,zed', { state: app.state }));
  const next = await open('', { state: app.state });
  await next.keys('home', ' ', 'right', 'right', ' ', 'enter', '4', 'enter');
  expect([own(next), (await win(next)).said]).toEqual([
    'Ada',
    expect.stringMatching(/Games won: 🐸 Ada 3 , 🦊 Zed 1/),
  ]);
  const overviews = await Promise.all(
    ['Ada', 'Zed', 'Cy'].map((name) => overviewOf(other.state, name)),
  );
  expect(overviews.map(({ together, daysPlayed }) => [together, daysPlayed.size])).toEqual([
    [{ games: 4, wins: 3 }, 1],
    [{ games: 4, wins: 1 }, 1],
    [{ games: 0, wins: 0 }, 0],
  ]);
});

test('colour and tries follow a player to any seat, and --tries overrules them', async () => {
  const state = await familyOf('Ada', 'Bo');
  await (await (await open('', { state })).keys('up', 'up', 'n', 'A', 'enter')).close();
  const { colour } = playersIn(state).find(({ name }) => name === 'Bo');
  const game = async (flags) => (await open(`--size 4 ${flags}`, { state })).record;
  expect(await game('--names Bo,Ada')).toMatchObject({
    people: [{ colour }, {}],
    game: { rules: { tries: [3, 1] } },
  });
  expect(await game('--names Gran,Pop,Bo')).toMatchObject({
    people: [{}, {}, { colour }],
    game: { rules: { tries: [1, 1, 3] } },
  });
  expect((await game('--names Bo,Ada --tries 1,2')).game.rules.tries).toEqual([1, 2]);
  const app = await open('', { state });
  await app.click('Bo plays');
  await app.keys('down', 'down', 'right', 'enter');
  expect(app.record.game.rules.tries).toEqual([3, 1]);
});

test.each([
  [{}, 8],
  [{ width: 200, height: 60 }, 12],
])('one who cannot read starts on animals with three tries, in %j on %d', async (window, cards) => {
  const app = await open('', window);
  await app.keys('p', 'n', ...'Ida');
  await app.click('not yet', 'Add', 'Ida plays');
  await app.keys('enter');
  expect(app.record).toMatchObject({
    deck: 'animals',
    faces: { length: cards },
    people: [{ tries: 3 }],
  });
});

test('two long names that start alike can be told apart, and each pair shows its owner', async () => {
  const state = await familyOf('GrandmaSmith', 'GrandmaSmithers');
  const app = await open('--size 52 --names GrandmaSmith,GrandmaSmithers', { state });
  expect(app.text).toMatch(/GrandmaSmith: 0 .*GrandmaSmithers: 0/);
  await app.pick(...perfectPicks(app.record.game.rules.deal).slice(0, 2));
  const won = app.cards.filter(({ owner }) => owner !== null);
  expect(won.map(({ owner, tag }) => [owner, tag])).toEqual(Array(2).fill([1, '🐸']));
});

test('profiles of version 1 get colours and animals that stay, and a removed one can come back', async () => {
  const state = newFolder();
  for (const [folder, name] of Object.entries({
    'profiles/bo-1': 'Bo',
    'profiles/cy-2': 'Cy',
    'removed/di-3-x': 'Di',
  })) {
    mkdirSync(join(state, 'memory-tui', folder), { recursive: true });
    writeFileSync(
      join(state, 'memory-tui', folder, 'profile.json'),
      JSON.stringify({ version: 1, name }),
    );
  }
  writeFileSync(join(state, 'memory-tui', 'last-player.json'), '{"version":1,"name":"Cy"}');
  const before = playersIn(state);
  const app = await open('', { state });
  expect(app.said).toContain('Cy plays');
  await app.keys('n', ...'Al', 'enter', 'b', 'enter');
  expect(namesIn(app)).toEqual(['Al', 'Bo', 'Cy', 'Di']);
  expect(playersIn(state).slice(1, 3)).toEqual(before);
  for (const look of ['colour', 'animal'])
    expect(new Set(playersIn(state).map((player) => player[look])).size).toBe(4);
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
