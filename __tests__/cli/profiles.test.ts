import { shellWord } from '../../src/text/shell';
import { removePlayer } from '../../src/session/players';
import { newSession } from '../sessions';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { guessing, memory } from '../command';
import { newFolder } from '../folders';
import { useOwnCache } from '../photos/samples';
import { play } from '../play/terminal';
import { withUnixTools } from '../systems';

useOwnCache();

const win = (name, state) =>
  memory(['--deal', 'AA', `--profile=${name}`], { state, input: guessing('1 2') });
const gamesOf = (name, state) =>
  JSON.parse(memory(['stats', '--json', `--profile=${name}`], { state }).out).games;

test('any text is a profile of its own, in a folder with a harmless name', () => {
  const state = newFolder();
  const names = ['../x', 'a/b', 'ab', '.', '..', 'CON', '🦊', '🐻', '-x', 'ﷺ'.repeat(24)];
  for (const name of names) expect(win(name, state)).toMatchObject({ status: 0, err: '' });
  expect([readdirSync(state), readdirSync(join(state, 'memory-tui'))]).toEqual([
    ['memory-tui'],
    ['last-player.json', 'profiles'],
  ]);
  expect(readdirSync(join(state, 'memory-tui', 'profiles'))).toEqual(
    names.map(() => expect.stringMatching(/^[a-z\d]+-[a-f\d]{16}$/)),
  );
  expect([gamesOf('../x', state), gamesOf('default', state)]).toEqual([1, 0]);
});

test.each([
  ['Zoë', 'ZOE\u0308', 1],
  ['Strauß', ' STRAUSS ', 1],
  ['Ａｄａ', 'ada', 1],
  ['Zoë', 'Zoe', 0],
])('a game of %s counts for %s: %d', (name, other, games) => {
  expect(gamesOf(other, win(name).state)).toBe(games);
});

test('the default profile has the files of a plain call', () => {
  expect(gamesOf('Default', memory('--deal AA', { input: guessing('1 2') }).state)).toBe(1);
});

test.each([
  ['', '--profile needs a value'],
  [' ', 'cannot be empty'],
  ['\u200d\u3164', 'cannot be empty'],
  ['x'.repeat(25), 'at most 24 characters'],
  ['a\x1b[2J', 'control characters'],
  ['a\nb', 'control characters'],
  ['a\u202eb', 'control characters'],
])('%j is refused', (name, cause) => {
  const { err, status, state } = win(name);
  expect([status, readdirSync(state)]).toEqual([2, []]);
  expect(err).toMatch(/^memory: [ -~]*\n$/);
  expect(err).toContain(cause);
});

test.each(['stats', 'review', 'share', 'words capitals', 'deck sums', '--deal AA --no-save'])(
  '%s makes no folder',
  (args) => {
    const { state, status } = memory(`${args} --profile Ada`, { input: guessing('1 2') });
    expect([status === 2, readdirSync(state)]).toEqual([false, []]);
  },
);

test("one pupil's lesson leaves the words of another unseen", () => {
  const { state } = memory('learn capitals --quiz --new 1 --profile Ada', { input: '1\n\n' });
  const words = (flags) => memory(`words capitals --json ${flags}`, { state }).out;
  const untouched = memory('words capitals --json').out;
  expect([words('--profile Bo'), words('')]).toEqual([untouched, untouched]);
  expect(words('--profile Ada')).not.toBe(untouched);
});

test('a command that is suggested names the profile, and a challenge does not', () => {
  const state = newFolder();
  const name = shellWord('Ada L', process.platform);
  const run = (args, input = '') =>
    memory([...args.split(' '), '--profile', 'Ada L'], { state, input });
  expect(run('stats').out).toContain(`Run "memory --profile ${name}" to`);
  expect(run('review').err).toContain(`Run "memory --profile ${name}" to`);
  expect(run('learn sums --new 0').out).toContain(`"memory --profile ${name} --deck"`);
  expect(run('--size 2 --screen-reader', '1\n2\n\n').out).toContain(
    `memory share --profile ${name} makes`,
  );
  expect(run('--deal ABAB --reveal each', '1\nq\n').out).toContain(
    `"memory --resume --profile ${name}"`,
  );
  expect(run('share').out).toMatch(/memory .*--seed/);
  expect(run('share').out).not.toMatch(/Ada|profile/);
});

withUnixTools(
  'after a switch on a real terminal, leaving saves and names the new profile',
  async () => {
    const game = await play('--deal ABAB');
    await game.pick(1).shows('A***');
    await game.type('n').click('more');
    await game.click('choose, add');
    await game.click('+');
    await game.sees('Someone new');
    await game.type('Ada').click('Add');
    await game.click('Ada plays');
    await game.sees('How many cards');
    await game.type('6\r').shows('******');
    await game
      .pick(1)
      .type('q')
      .sees('"memory --resume --profile Ada"', '[status 0, tty restored]');
    const resumed = (flags) => memory(`--resume ${flags}`, { state: game.state }).out;
    expect(resumed('')).toMatch(/^A \* \* \*$/m);
    expect(resumed('--profile ada')).toMatch(/^[A-C]( \*){5}$/m);
  },
);

test('removing the default profile leaves none of its answers behind', async () => {
  const session = newSession();
  session.store.addAnswer({ date: '2026-01-01', front: 'dog', back: 'Hund', right: true });
  await removePlayer(session.store, 'default');
  expect([...session.store.forProfile(null).answers()]).toEqual([]);
});

test("a name from --names that is a player's is that player, alone or with others", () => {
  const { state } = win('Ada');
  win('Bo', state);
  memory('--deal AA --names ada', { state, input: guessing('1 2') });
  memory('--deal AA --names BO,Ada,Gran', { state, input: '1\n2\n' });
  const statsOf = (name) => JSON.parse(memory(`stats --json --profile ${name}`, { state }).out);
  expect(['Ada', 'Bo', 'Gran', 'default'].map(statsOf)).toMatchObject([
    { games: 3, together: { games: 1, wins: 0 } },
    { games: 2, together: { games: 1, wins: 1 } },
    { games: 0 },
    { games: 0 },
  ]);
  expect(memory('stats', { state }).out).toContain('For those of Ada or Bo, add --profile NAME.');
});
