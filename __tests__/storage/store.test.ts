import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { stateFolder } from '../../src/stdio/folders';
import { writeRecord } from '../../src/storage/format';
import { converse, envOf, guessing, json, MEMORY, memory } from '../command';
import { newFile, newFolder } from '../folders';
import { recordOf } from '../games';
import { newSession } from '../sessions';
import { play } from '../play/terminal';
import { withSignals, withUnixFiles, withUnixTools } from '../systems';

const WIN = { input: guessing('1 2') };
const record = (id) => writeRecord(recordOf('AA', [1, 2], {}, { id }));

function stateWith(files) {
  const state = newFolder();
  fs.mkdirSync(join(state, 'memory-tui', 'saves'), { recursive: true });
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(pathIn(state, name), text);
  return state;
}

const pathIn = (state, name) => join(state, 'memory-tui', name);
const contentOf = (state, name) => fs.readFileSync(pathIn(state, name), 'utf8');

test.each([
  ['/state', '/state/memory-tui'],
  [undefined, '/home/.local/state/memory-tui'],
  ['', '/home/.local/state/memory-tui'],
  ['relative', '/home/.local/state/memory-tui'],
])('with XDG_STATE_HOME=%s games are kept in %s', (XDG_STATE_HOME, folder) => {
  expect(stateFolder({ XDG_STATE_HOME }, () => '/home')).toBe(join(folder));
});

withUnixFiles("the folder is the player's alone, and --no-save does not even make it", () => {
  expect(fs.statSync(pathIn(memory('--deal AA', WIN).state, '')).mode & 0o777).toBe(0o700);
  expect(fs.readdirSync(memory('--size 2 --seed a --no-save', WIN).state)).toEqual([]);
});

describe('resuming', () => {
  test('with nothing to resume, it says so and asks for a size', () => {
    expect(memory('--resume').lines.slice(0, 2)).toEqual([
      'There is no game to resume.',
      'How many cards do you want to play with?',
    ]);
  });

  test('a killed dialogue keeps its rules and the card of a half-made guess', async () => {
    const state = newFolder();
    const { child, hears, ended } = converse('--deal ABAB --reveal each', state);
    child.stdin.write('1\n2\n\n3\n');
    await hears('You turn 3');
    child.kill('SIGKILL');
    await ended;
    const { lines } = memory('--resume', { state, input: '1\n\n2\n4\n\n' });
    expect(lines[1]).toBe('* * A *');
    expect(lines).toContain('Congratulations! You completed the game with 3 guesses.');
  });

  test('a short game leaves a long one as it was', () => {
    const { state } = memory('--size 52', { input: '1 2\n' });
    memory('--deal AA', { ...WIN, state });
    expect(memory('--resume', { state }).lines[0]).toContain('Resuming: 4x13');
  });

  test('resume and review work after the word list has gone', () => {
    const file = newFile('list.csv', 'dog,der Hund\ncat,die Katze\n');
    const { state } = memory(['--deck', file, '--deal', 'ABAB'], { input: guessing('1 2', '1 2') });
    fs.rmSync(file);
    const resumed = memory('--resume', { state, input: guessing('1 3', '2 4') });
    expect(resumed.lines).toContain('A match: dog = der Hund');
    expect(memory('review', { state }).out).toContain('Guess 2: "dog" at 1 and "cat" at 2.');
  });

  test('a kill between recording a game and removing its save records it once', () => {
    const { state } = memory('--deal AA', { input: '1\n' });
    const [name] = fs.readdirSync(pathIn(state, 'saves'));
    const save = contentOf(state, `saves/${name}`);
    memory('--resume', { state, input: '2\n' });
    fs.writeFileSync(pathIn(state, `saves/${name}`), save);
    expect(memory('--resume', { state, input: '2\n' }).status).toBe(0);
    expect(json('stats', state).games).toBe(1);
  });

  withSignals('a kill in the middle of a write leaves the game as it was before', () => {
    const { state } = memory('--deal ABAB --reveal each', { input: '1\n' });
    const dies = `const fs = require('fs');
      fs.writeFileSync = (file, text) => {
        fs.writeSync(file, text.slice(0, 40));
        process.kill(process.pid, 'SIGKILL');
      };`;
    const node = ['-r', newFile('dies.js', dies)];
    expect(memory('--resume', { state, input: '2\n', node }).status).toBeNull();
    const { lines, err } = memory('--resume', { state });
    expect([lines[1], err.includes('damaged')]).toEqual(['A * * *', false]);
  });
});

describe('nothing is lost', () => {
  test('thirty games that finish at once give thirty records', async () => {
    const state = newFolder();
    const games = Array.from({ length: 30 }, () => converse('--deal AA', state));
    await Promise.all(games.map(({ hears }) => hears('i.e')));
    for (const { child } of games) child.stdin.end('1 2\n\n');
    await Promise.all(games.map(({ ended }) => ended));
    const { out, err } = memory('stats --json', { state });
    expect([JSON.parse(out).games, err]).toEqual([30, '']);
  });

  test('a record cut short costs only itself, and the player is told once', () => {
    const history = `${record('a')}\n${record('b').slice(0, 50)}`;
    const state = stateWith({ 'history.jsonl': history });
    memory('--deal AA', { ...WIN, state });
    const [first, second] = [1, 2].map(() => memory('stats --json', { state }));
    expect(first.err).toMatch(/^memory: A finished game is damaged.*line 2 of .*\n$/);
    expect([second.err, JSON.parse(second.out).games]).toEqual(['', 2]);
    expect(contentOf(state, 'history.jsonl').startsWith(history)).toBe(true);
  });

  test('noise anywhere in the history costs at most the record that it hits', async () => {
    const whole = Buffer.from(`${['a', 'b', 'c'].map(record).join('\n')}\n`);
    const state = stateWith({});
    for (let at = 0; at < whole.length; at += 1) {
      const noise = [0, 0x0a, 0x22, 0xff][at % 4];
      fs.writeFileSync(pathIn(state, 'history.jsonl'), Buffer.from(whole).fill(noise, at, at + 1));
      const { games } = (await newSession({ state, mayWrite: false }).history.overview()).stats;
      expect(games).toBeGreaterThanOrEqual(2);
    }
  });

  test('a history longer than one read loses no record at the seams', () => {
    const lines = Array.from({ length: 1000 }, (_, n) => record(`game-${n}`));
    expect(json('stats', stateWith({ 'history.jsonl': lines.join('\r\n') })).games).toBe(1000);
  });

  withUnixTools.each([
    ['empty', '', 'is damaged'],
    ['cut short', '{"version":1,"id":"x","de', 'is damaged'],
    ['from a newer version', '{"version":99}', 'is from a newer version'],
  ])('a save that is %s is kept, and the game starts and says so', async (_, text, why) => {
    const state = stateWith({ 'saves/x.json': text });
    const game = await play('--resume', { state, first: 'How many' });
    await game.sees(`A saved game ${why}`, 'How many cards');
    await game.type('2\r1\r2\r').sees('Congratulations');
    expect(contentOf(state, 'saves/x.json')).toBe(text);
  });

  test('what a newer version wrote is left untouched', () => {
    const newer = '{"version":99,"anything":true}\n';
    const state = stateWith({ 'history.jsonl': newer, 'told.json': newer });
    expect(memory('--size 2', { ...WIN, state }).err).toContain('is from a newer version');
    expect(contentOf(state, 'told.json')).toBe(newer);
    expect(contentOf(state, 'history.jsonl').startsWith(`${newer}{"version":`)).toBe(true);
  });

  withUnixTools(
    'a folder that cannot be written is told of at once and at the end, and the game goes on',
    async () => {
      const state = newFile('not-a-folder', '');
      const { err, status } = memory('--deal ABAB', { state, input: guessing('1 3', '2 4') });
      expect([err, status]).toEqual([
        expect.stringMatching(/^memory: Games cannot be saved.*\n.*1 game could not be saved.\n$/),
        0,
      ]);
      const game = await play('--deal ABAB', { state });
      await game.pick(1).sees('Games cannot be saved');
      await game.pick(3, 2, 4).sees('Congratulations');
    },
  );

  withUnixTools('so does a disk with no room, and the old save stays whole', () => {
    const { state } = memory('--deal ABAB', { input: guessing('1 3') });
    const { stderr, status } = spawnSync(
      'sh',
      ['-c', 'ulimit -f 0; exec "$@"', 'sh', process.execPath, MEMORY, '--resume'],
      { env: envOf(state), input: guessing('2 4'), encoding: 'utf8' },
    );
    expect([stderr, status]).toEqual([
      expect.stringMatching(/^memory: Games cannot be.*\n.*1 game could not be saved.\n$/),
      0,
    ]);
    expect(memory('--resume', { state }).lines[1]).toBe('A * A *');
  });
});
