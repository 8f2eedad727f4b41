// What happens while the disk fails, and once it works again.
import fs from 'node:fs';
import { join } from 'node:path';
import { newFolder } from '../folders';
import { setupOf, TODAY } from '../games';
import { newSession, perfectPicks, pickAndSave, watch } from '../sessions';

const errorOf = (code) => Object.assign(new Error(code), { code });

/** Every write fails, after the part of its bytes that `kept` gives. */
function fillDisk({ kept = (bytes) => bytes.subarray(0, 0), code = 'ENOSPC' } = {}) {
  jest.spyOn(fs, 'writeFileSync').mockImplementation((file, text) => {
    fs.writeSync(file, kept(Buffer.from(text)));
    throw errorOf(code);
  });
}

const freeDisk = () => jest.restoreAllMocks();
const answerTo = (front) => ({ date: TODAY, front, back: 'собака', right: true });
const NOTHING = { games: 0, answers: 0 };

let state, folder, session, store, notices;

beforeEach(() => {
  state = newFolder();
  folder = join(state, 'memory-tui');
  session = newSession({ state });
  ({ store } = session);
  notices = watch(session);
});
afterEach(freeDisk);

const warningOf = (subject, cause = 'the disk is full') =>
  `${subject} cannot be saved (${cause}) in ${folder}`;

/** Deals a game, and gives the picks that win it. */
const deal = (changes = {}) =>
  perfectPicks(session.start({ ...setupOf(6), ...changes }).record.game.rules.deal);

const quit = () => session.pause();

async function contentOf(store, warnings = notices) {
  return {
    history: [...(await store.history())].map(({ id }) => id),
    saves: [...store.saves()].map(({ record }) => record.game.picks.length),
    answers: [...store.answers()].map(({ front }) => front),
    warnings: warnings.splice(0),
  };
}

function onDisk() {
  const later = newSession({ state });
  return contentOf(later.store, watch(later));
}

const historyLines = () =>
  fs.readFileSync(join(folder, 'history.jsonl'), 'utf8').trim().split('\n');

describe('answers', () => {
  test('those that found the disk full are written with the next one, in order', async () => {
    fillDisk();
    store.addAnswer(answerTo('a'));
    store.addAnswer(answerTo('b'));
    await store.flush();
    expect([store.unsaved, store.canSave]).toEqual([{ games: 0, answers: 2 }, false]);
    expect(await contentOf(store)).toMatchObject({
      answers: ['a', 'b'],
      warnings: [warningOf('Answers')],
    });
    freeDisk();
    store.addAnswer(answerTo('c'));
    await store.flush();
    expect([store.unsaved, store.canSave]).toEqual([NOTHING, true]);
    expect([...store.answers()]).toHaveLength(3);
    expect((await onDisk()).answers).toEqual(['a', 'b', 'c']);
  });

  test('one that is cut short at any byte is stored once, and is not called damaged', async () => {
    const { length } = Buffer.from(JSON.stringify({ version: 1, ...answerTo('a') }));
    jest.spyOn(fs, 'fsync').mockImplementation((_, done) => done(null));
    for (let cut = 0; cut <= length; cut++) {
      fillDisk({ kept: (bytes) => bytes.subarray(0, cut) });
      store.addAnswer(answerTo('a'));
      await store.flush();
      fs.writeFileSync.mockRestore();
      await quit();
    }
    expect(await onDisk()).toMatchObject({ answers: Array(length + 1).fill('a'), warnings: [] });
  });

  test('on a read-only disk they go on waiting, with one warning', async () => {
    fillDisk({ code: 'EROFS' });
    store.addAnswer(answerTo('a'));
    await store.flush();
    await quit();
    expect(store.unsaved.answers).toBe(1);
    expect(notices.splice(0)).toEqual([warningOf('Answers', 'the disk is read-only')]);
  });

  test('a file of answers that cannot be written holds up no game', async () => {
    fs.mkdirSync(join(folder, 'answers.jsonl'), { recursive: true });
    store.addAnswer(answerTo('a'));
    await store.flush();
    await pickAndSave(session, ...deal());
    await quit();
    expect([store.unsaved, historyLines().length]).toEqual([{ games: 0, answers: 1 }, 1]);
  });
});

describe('games', () => {
  test('each new failure is told, and one that goes on is not', async () => {
    const picks = deal();
    const noticesAfterPick = async () => {
      await pickAndSave(session, picks.shift());
      return notices.splice(0);
    };
    fillDisk();
    expect([await noticesAfterPick(), await noticesAfterPick()]).toEqual([
      [warningOf('Games')],
      [],
    ]);
    freeDisk();
    expect(await noticesAfterPick()).toEqual([]);
    fillDisk();
    expect(await noticesAfterPick()).toEqual([warningOf('Games')]);
    fillDisk({ code: 'EIO' });
    expect(await noticesAfterPick()).toEqual([warningOf('Games', 'the device failed')]);
  });

  test('a win on a full disk is archived once, though another game has begun', async () => {
    const picks = deal();
    const { id } = session.game.record;
    await pickAndSave(session, ...picks.slice(0, -1));
    fillDisk({ kept: (bytes) => bytes.subarray(0, 40) });
    await pickAndSave(session, picks.at(-1));
    await pickAndSave(session, ...deal().slice(0, 2));
    expect(store.unsaved.games).toBe(2);
    expect(await contentOf(store)).toMatchObject({ history: [id], saves: [2] });
    freeDisk();
    await quit();
    expect([store.unsaved, store.canSave]).toEqual([NOTHING, true]);
    expect(await onDisk()).toMatchObject({ history: [id], saves: [2], warnings: [] });
    expect(historyLines().filter((line) => line.endsWith('}'))).toHaveLength(1);
  });

  test('a game that is saved at a later try goes on as the same game', async () => {
    const picks = deal();
    const { id } = session.game.record;
    await pickAndSave(session, picks[0]);
    fillDisk();
    await pickAndSave(session, picks[1]);
    freeDisk();
    await store.flush();
    await pickAndSave(session, ...picks.slice(2));
    await quit();
    expect(await onDisk()).toMatchObject({ history: [id], saves: [] });
  });

  test('picks that waited do not overwrite those of another window', async () => {
    const picks = deal();
    await pickAndSave(session, picks[0]);
    fillDisk();
    await pickAndSave(session, picks[1]);
    freeDisk();
    const other = newSession({ state });
    other.resumeLatest(false);
    await pickAndSave(other, ...picks.slice(1, 4));
    await quit();
    expect((await onDisk()).saves.sort()).toEqual([2, 4]);
    expect(session.game.record.isUnranked).toBe(true);
  });

  test('a game that is thrown away while it waits is never written', async () => {
    fillDisk();
    await pickAndSave(session, deal()[0]);
    session.game.discard();
    expect(store.unsaved).toEqual(NOTHING);
    freeDisk();
    await quit();
    expect((await onDisk()).saves).toEqual([]);
  });

  test('a first try counts though the disk is full, and a second does not', async () => {
    const isPractice = async () => {
      await pickAndSave(session, deal({ seed: 'a' })[0]);
      return session.game.record.isUnranked;
    };
    fillDisk();
    expect([await isPractice(), await isPractice()]).toEqual([false, true]);
    expect(fs.readdirSync(join(folder, 'seen'))).toEqual([]);
    freeDisk();
    await quit();
    session = newSession({ state });
    expect(await isPractice()).toBe(true);
  });

  test('a failed sync is told once, and the save stays until one works', async () => {
    const picks = deal();
    await pickAndSave(session, ...picks.slice(0, -1));
    jest.spyOn(fs, 'fsync').mockImplementation((_, done) => done(errorOf('EIO')));
    await pickAndSave(session, picks.at(-1));
    await quit();
    expect(notices.splice(0)).toEqual([warningOf('Games', 'the device failed')]);
    expect([store.unsaved.games, fs.readdirSync(join(folder, 'saves')).length]).toEqual([1, 1]);
    expect((await contentOf(store)).history).toHaveLength(1);
    freeDisk();
    await quit();
    expect([store.canSave, fs.readdirSync(join(folder, 'saves'))]).toEqual([true, []]);
    expect(historyLines()).toHaveLength(1);
  });

  test('a rename that is refused for a moment is no failure', async () => {
    jest.spyOn(fs, 'renameSync').mockImplementationOnce(() => {
      throw errorOf('EPERM');
    });
    await pickAndSave(session, deal()[0]);
    expect([notices.splice(0), (await onDisk()).saves]).toEqual([[], [1]]);
  });
});

describe('settings', () => {
  const LIST = { path: '/w.csv', options: {}, name: 'w', cards: 4, unknown: 1 };
  const addList = (settings) => ({ ...settings, lists: [...settings.lists, LIST] });

  test('a change holds while it waits, and is written once', async () => {
    fillDisk();
    store.changeSettings(addList);
    await store.flush();
    expect(store.settings().lists).toEqual([LIST]);
    expect(notices.splice(0)).toEqual([warningOf('Settings')]);
    freeDisk();
    await store.flush();
    expect([store, newSession({ state }).store].map((one) => one.settings().lists)).toEqual([
      [LIST],
      [LIST],
    ]);
  });

  test.each([
    ['is cut short', (text) => text.slice(0, -3)],
    ['holds a damaged list', (text) => text.replace('"cards":4', '"cards":"4"')],
  ])('a file that %s is kept, with one notice', async (_, damage) => {
    const path = join(folder, 'settings.json');
    store.changeSettings(addList);
    await store.flush();
    const damaged = damage(fs.readFileSync(path, 'utf8'));
    fs.writeFileSync(path, damaged);
    store.changeSettings(addList);
    await store.flush();
    store.changeSettings(addList);
    await store.flush();
    const kept = notices.splice(0).map((notice) => notice.split('is kept: ')[1]);
    expect(kept.map((copy) => fs.readFileSync(copy, 'utf8'))).toEqual([damaged]);
    expect(store.settings().lists).toHaveLength(2);
  });
});

test('with --no-save, answers and settings hold in memory, and nothing counts as unsaved', async () => {
  session = newSession({ state, mayWrite: false });
  ({ store } = session);
  notices = watch(session);
  store.addAnswer(answerTo('a'));
  store.changeSettings((settings) => ({ ...settings, animation: false }));
  await pickAndSave(session, ...deal());
  await quit();
  expect(await contentOf(store)).toEqual({ history: [], saves: [], answers: ['a'], warnings: [] });
  expect([store.settings().animation, store.unsaved, store.canSave]).toEqual([
    false,
    NOTHING,
    false,
  ]);
  expect(fs.readdirSync(state)).toEqual([]);
});
