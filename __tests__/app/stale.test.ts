// Files change, other windows play, and days pass. Nothing on the screen may lag behind.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { encode } from 'iconv-lite';
import { envOf, guessing, json, MEMORY, memory } from '../command';
import { newFile, newFolder } from '../folders';
import { newWorld, perfectPicks } from '../sessions';
import { open } from './app';
import { withUnixTools } from '../systems';

const NOUNS = 'English,Kind,German\ndog,noun,Hund\ncat,noun,Katze\nbird,noun,Vogel\n';
const PETS = 'dog,Hund\ncat,Katze\nbird,Vogel\n';
const tomorrow = () => Object.assign(newWorld(), { date: '2026-03-09' });

afterEach(() => jest.restoreAllMocks());

/** A list that was learnt once with these flags. */
function remembered(content, flags) {
  const list = newFile('w.csv', content);
  const { state } = memory(`learn ${list} ${flags}`, { input: 'quit\n' });
  const read = (more = '') => {
    const { out, err } = memory(`deck ${list} --json ${more}`, { state });
    return { first: JSON.parse(out).pairs[0].join('='), err };
  };
  return { list, state, read };
}

describe('remembered options', () => {
  test('are named whenever they are used, and --reset forgets them', () => {
    const { read } = remembered(PETS, '--columns 2,1');
    expect(read()).toEqual({
      first: 'Hund=dog',
      err: expect.stringMatching(/--columns 2,1.*--reset/),
    });
    expect([read('--reset'), read()]).toEqual(Array(2).fill({ first: 'dog=Hund', err: '' }));
  });

  test.each([
    ['a row is added', PETS, '--columns 2,1', `${PETS}fish,Fisch\n`, 'Hund=dog', 'as last time'],
    [
      'a column is put in front',
      NOUNS,
      '--columns 3,1',
      NOUNS.replace(/^(?=.)/gm, 'x,'),
      'Hund=dog',
      'German,English',
    ],
    [
      'a column is put in front of no header',
      PETS,
      '--columns 2,1',
      '1,dog,Hund\n2,cat,Katze\n3,bird,Vogel\n',
      'dog=Hund',
      'has changed',
    ],
    [
      'the columns are swapped',
      PETS,
      '--columns 2,1',
      'Hund,dog\nKatze,cat\nVogel,bird\n\n',
      'Hund=dog',
      'has changed',
    ],
    ['the header is deleted', `mine,yours\n${PETS}`, '--header', PETS, 'dog=Hund', 'has changed'],
    [
      'a header is added',
      PETS,
      '--no-header',
      `English,German\n${PETS}`,
      'dog=Hund',
      'has changed',
    ],
    [
      'it is saved as UTF-8',
      encode('dog,собака\ncat,кошка\n', 'cp1251'),
      '--encoding windows-1251',
      'dog,собака\ncat,кошка\n',
      'dog=собака',
      '',
    ],
  ])('when %s', (_, before, flags, after, first, said) => {
    const { list, read } = remembered(before, flags);
    fs.writeFileSync(list, after);
    expect(read()).toEqual({ first, err: expect.stringContaining(said) });
  });

  test('that leave nothing to learn are named, and the preview resets them', async () => {
    const list = newFile('w.csv', PETS);
    const { state } = await open(`--deck ${list} --columns 2 --size 4`);
    expect(memory(`learn ${list}`, { state }).err).toMatch(/--columns 2[^]*nothing to learn/);
    const app = await open(`learn ${list}`, { state });
    expect([app.screen, app.said]).toEqual(['preview', expect.stringContaining('--columns 2')]);
    await (await app.click('r reset')).keys('enter');
    expect([app.screen, json(`words ${list}`, state).total]).toEqual(['lesson', 3]);
  });

  test("show in the preview, and on the list's page", async () => {
    const { list, state } = remembered(PETS, '--columns 2,1');
    const app = await open('', { state });
    expect((await app.keys('w')).said).toContain('It is read with --columns 2,1;');
    expect((await app.keys('o', ...list, 'enter')).faces).toBe('Hunddog');
  });

  test("play no part in a friend's challenge, and outlast it", async () => {
    const { list, state, read } = remembered(NOUNS, '--columns 1,2');
    const app = await open(`--deck ${list} --size 4 --seed a --beat 3`, { state });
    expect([app.record.faces.includes('noun'), read().first]).toEqual([false, 'dog=noun']);
  });
});

withUnixTools('a list from a pipe is not shared as a file', () => {
  const state = newFolder();
  const script = `"$@" --size 2 --deck <(echo dog,Hund) >/dev/null; "$@" share`;
  const { stdout } = spawnSync('bash', ['-c', script, 'bash', process.execPath, MEMORY], {
    env: envOf(state),
    input: guessing('1 2'),
    encoding: 'utf8',
  });
  expect(stdout).toMatch(/This list was not a file.*\n$/);
});

test('the home screen knows what is due without opening the list, until the list changes', async () => {
  const list = newFile('pets.csv', PETS);
  const first = await (await open(`learn ${list}`)).keys('0');
  await first.close();
  const opens = jest.spyOn(fs, 'openSync');
  const home = () => open('', { state: first.state, world: tomorrow() });
  expect((await home()).text).toContain('1 word due');
  expect(opens.mock.calls.filter(([path]) => path === list)).toEqual([]);
  fs.writeFileSync(list, 'fish,Fisch\n');
  expect((await home()).text).not.toContain('1 word due');
});

test('the daily deal uses the cards and the turning that are chosen', async () => {
  const app = await open();
  await app.choose('Cards', 'animals');
  await app.click('m more', 'both at', 'esc back');
  const { deck, game } = (await app.keys('d')).record;
  expect([deck, game.rules.reveal]).toEqual(['animals', 'both']);
});

test('a home screen that is left open offers the next daily deal', async () => {
  const app = await open('--daily');
  await (await app.pick(...perfectPicks(app.record.game.rules.deal))).keys('n');
  expect(app.text).toContain('✓');
  app.world.date = '2026-03-09';
  expect((await app.wait(60_000)).text).not.toContain('✓');
});

test("a list's page shows what another window has learnt, and what was added to the file", async () => {
  const list = newFile('pets.csv', PETS);
  const app = await open(`--deck ${list}`);
  expect((await app.keys('w')).text).toContain('3 unseen');
  await app.keys('escape');
  await (await open(`learn ${list}`, { state: app.state })).keys('0');
  expect((await app.keys('w')).text).toContain('2 unseen');
  await app.keys('escape');
  fs.appendFileSync(list, 'fish,Fisch\nhorse,Pferd\n');
  expect((await app.keys('w')).text).toContain('4 unseen');
});

test('the help lists the keys of the screen below it', async () => {
  const game = await (await open('--deal ABAB')).keys('?');
  const lesson = await open(`learn ${newFile('pets.csv', PETS)} --new 1`);
  await lesson.keys('0', 'enter', 'enter');
  await lesson.keys('?');
  const offers = ({ said }) => ['restart', 'stats', 'skip the game'].map((it) => said.includes(it));
  expect([offers(game), offers(lesson)]).toEqual([
    [true, true, false],
    [false, false, true],
  ]);
});

test('in the browser an exact name wins, ~ is the home folder, and Tab completes', async () => {
  const folder = dirname(newFile('adverbs.csv', 'fast,schnell\n'));
  for (const name of ['verbs.csv', 'notes.txt~', 'space.csv '])
    fs.writeFileSync(join(folder, name), 'go,gehen\n');
  const browse = async (...keys) => (await open()).keys('o', ...folder, 'enter', ...keys);
  expect((await browse(...'verbs.csv', 'enter')).faces).toBe('gogehen');
  expect((await browse(...'spa', 'enter')).faces).toBe('gogehen');
  expect((await browse('~', 'enter')).screen).toBe('browse');
  expect((await browse(...'adv', 'tab')).lines[2]).toContain(' adverbs.csv ');
});
