import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { converse, guessing, json, memory } from '../command';
import { newFile, newFolder } from '../folders';
import { setupOf } from '../games';
import { play } from '../play/terminal';
import { newSession, pickIn } from '../sessions';
import { withUnixFiles, withUnixTools } from '../systems';

const WIN = guessing('1 2');
const pathIn = (state, ...names) => join(state, 'memory-tui', ...names);
const savesOf = (state) => fs.readdirSync(pathIn(state, 'saves'));

afterEach(() => jest.restoreAllMocks());

describe('one bad file costs only itself', () => {
  test.each([
    ['holds nonsense', (path) => fs.writeFileSync(path, '{"version":1,"told":7}')],
    ['cannot be read', (path) => fs.mkdirSync(path)],
  ])('a damaged history line, and a told.json that %s', (_, spoil) => {
    const { state } = memory('--deal AA', { input: WIN });
    fs.appendFileSync(pathIn(state, 'history.jsonl'), 'noise\n');
    spoil(pathIn(state, 'told.json'));
    expect(json('stats', state).games).toBe(1);
  });

  withUnixFiles('a symlink loop among the saves', () => {
    const { state } = memory('--deal ABAB --reveal each', { input: '1\n' });
    fs.symlinkSync('loop.json', pathIn(state, 'saves', 'loop.json'));
    expect(memory('--resume', { state }).lines).toContain('A * * *');
  });

  withUnixTools('a FIFO as the history gives a warning, and no hang', () => {
    const { state } = memory('--deal ABAB', { input: WIN });
    execFileSync('mkfifo', [pathIn(state, 'history.jsonl')]);
    expect(memory('stats', { state })).toMatchObject({
      status: 0,
      err: expect.stringContaining('cannot be read'),
    });
  });
});

test('a renamed save is finished once', () => {
  const { state } = memory('--deal AA --reveal each', { input: '1\n' });
  fs.renameSync(pathIn(state, 'saves', savesOf(state)[0]), pathIn(state, 'saves', 'mine.json'));
  memory('--resume', { state, input: '2\n\n' });
  expect([savesOf(state), json('stats', state).games]).toEqual([[], 1]);
});

withUnixTools('drafts that a kill left are cleared', async () => {
  const { state } = memory('--deal AA --reveal each', { input: '1\n' });
  const saves = savesOf(state);
  fs.writeFileSync(pathIn(state, 'saves', 'gone.json.123.tmp'), '{');
  const game = await play('', { state });
  await game.sees('resume');
  await game.type('q').sees('[status 0');
  expect(savesOf(state)).toEqual(saves);
});

test('a pick, a pause and a finished game are synced, but only after the pick has returned', async () => {
  const sync = jest.spyOn(fs, 'fsync');
  const session = newSession();
  session.start(setupOf(2));
  const syncsOf = async (step) => {
    sync.mockClear();
    step();
    const atOnce = sync.mock.calls.length;
    await session.store.flush();
    return [atOnce, sync.mock.calls.length];
  };
  // A file and its folder make two.
  expect(await syncsOf(() => pickIn(session, 1))).toEqual([0, 2]);
  session.game.runClock(true);
  session.world.ms += 100;
  expect(await syncsOf(() => session.pause())).toEqual([0, 2]);
  expect(await syncsOf(() => pickIn(session, 2))).toEqual([0, 4]);
});

test('the last pick of a resumed game does not read the history', async () => {
  const { state } = memory('--deal AA --reveal each', { input: '1\n' });
  const session = newSession({ state });
  session.resumeLatest(false);
  const open = jest.spyOn(fs, 'openSync');
  pickIn(session, 2);
  expect(open.mock.calls.filter(([path]) => path.endsWith('history.jsonl'))).toEqual([]);
  await session.pause();
  expect(json('stats', state).games).toBe(1);
});

describe('a restart after --resume', () => {
  const WORDS = Array.from({ length: 40 }, (_, n) => `word ${n},Wort ${n}\n`).join('');

  async function facesOfRestarts(change) {
    const list = newFile('list.csv', WORDS);
    const { state } = memory(`--deck ${list} --no-header --size 4 --reveal each`, { input: '1\n' });
    change(list);
    const session = newSession({ state });
    const faces = new Set(session.resumeLatest(false).value.record.faces);
    for (let n = 0; n < 5; n++)
      for (const face of (await session.restart()).value.record.faces) faces.add(face);
    return faces.size;
  }

  test('opens the list again', async () => {
    expect(await facesOfRestarts(() => {})).toBeGreaterThan(4);
  });

  test('makes do with the faces on the board if the list is gone', async () => {
    expect(await facesOfRestarts(fs.rmSync)).toBe(4);
  });
});

describe('in the dialogue', () => {
  test('--resume says that the game keeps its own rules', () => {
    const { state } = memory('--deal ABAB', { input: WIN });
    expect(memory('--resume --vs hard --deck emoji', { state }).err).toContain(
      'keeps its own rules',
    );
  });

  test('an unfinished daily attempt makes a piped one practice, and it says so', () => {
    const { state } = memory('--daily', { input: WIN });
    expect(memory('--daily', { state }).err).toContain('This is practice');
  });

  withUnixTools('an unfinished daily attempt is resumed on a terminal', async () => {
    const { state } = memory('--daily', { input: WIN });
    const game = await play('--daily --plain', { state, first: 'i.e two integers' });
    expect(game.text + game.errors).toContain('Resuming your first try');
  });

  test('a daily deal of which no card was shown still counts', () => {
    const { state } = memory('--daily', { input: '1\nx\n' });
    expect(memory('--daily', { state, input: WIN }).err).not.toContain('practice');
    expect([...newSession({ state }).store.saves()][0].record.isUnranked).toBe(false);
  });

  test('the thought before the end of input is on the clock', async () => {
    const state = newFolder();
    const { child, hears, ended } = converse('--deal ABAB --screen-reader', state);
    child.stdin.write('1\n');
    await hears('Second card?');
    // The score has no time in it, so the test asks for it until some has passed.
    const start = Date.now();
    for (let asked = 1; Date.now() - start < 50; asked++) {
      child.stdin.write(`${100 + asked}\n`);
      await hears(`${100 + asked}`);
    }
    child.stdin.end();
    await ended;
    expect([...newSession({ state }).store.saves()][0].record.elapsedMs).toBeGreaterThanOrEqual(45);
  });
});
