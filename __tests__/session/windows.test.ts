// Two windows, A and B, on one state folder.
import { DAILY_SIZE } from '../../src/modes/daily';
import { newFolder } from '../folders';
import { setupOf, TODAY } from '../games';
import { newSession, perfectPicks, pickAndSave, watch } from '../sessions';

const DAILY = setupOf(24, { seed: TODAY, size: DAILY_SIZE });

function twoWindows(setup) {
  const state = newFolder();
  const [a, b] = [newSession({ state }), newSession({ state })];
  const notices = watch(a);
  a.start(setup);
  return {
    notices,
    a,
    b,
    picks: perfectPicks(a.game.record.game.rules.deal),
    later: () => newSession({ state }),
  };
}

/** A has made two picks, and B has resumed that game. */
async function sharedGame() {
  const windows = twoWindows(setupOf(16));
  await pickAndSave(windows.a, ...windows.picks.slice(0, 2));
  windows.b.resumeLatest(false);
  return windows;
}

const savedPicks = (session) =>
  [...session.store.saves()].map(({ record }) => record.game.picks.length).sort((x, y) => x - y);
const finished = async (session) => [...(await session.store.history())];

test('an idle window that closes does not overwrite the progress of another', async () => {
  const { a, b, picks, later } = await sharedGame();
  await pickAndSave(b, ...picks.slice(2, 12));
  await b.pause();
  a.world.ms += 1000;
  await a.pause();
  expect(savedPicks(later())).toEqual([12]);
});

test('nor does it bring a finished game back', async () => {
  const { a, b, picks, later } = await sharedGame();
  await pickAndSave(b, ...picks.slice(2));
  await b.pause();
  a.world.ms += 1000;
  await a.pause();
  expect([savedPicks(later()), (await finished(later())).length]).toEqual([[], 1]);
});

test('a window that picks on is told, loses no pick, and sets no second best', async () => {
  const { a, b, picks, later, notices } = await sharedGame();
  await pickAndSave(b, ...picks.slice(2, 12));
  await pickAndSave(a, picks[2]);
  expect([notices, savedPicks(later())]).toEqual([
    [expect.stringContaining('another window')],
    [3, 12],
  ]);
  await pickAndSave(a, ...picks.slice(3));
  await pickAndSave(b, ...picks.slice(12));
  await Promise.all([a.pause(), b.pause()]);
  expect((await finished(later())).map(({ isUnranked }) => isUnranked).sort()).toEqual([
    false,
    true,
  ]);
});

describe('the daily deal', () => {
  test('is practice in B once a card was looked at in A, though both had it open', async () => {
    const { a, b, picks } = twoWindows(DAILY);
    b.start(DAILY);
    await pickAndSave(a, 1);
    await pickAndSave(b, ...picks);
    expect([b.game.record.isUnranked, (await b.history.standingOf(b.game.finished)).best]).toEqual([
      true,
      null,
    ]);
  });

  test('is resumed by whoever asks for it again', async () => {
    const { a, b } = twoWindows(DAILY);
    await pickAndSave(a, 1);
    expect(b.start(DAILY).record).toMatchObject({ id: a.game.record.id, isUnranked: false });
  });

  test('stays to be resumed after a restart', async () => {
    const { a, b } = twoWindows(DAILY);
    await pickAndSave(a, 1, 2);
    await a.restart();
    expect([a.game.record.daily, b.start(DAILY).record.game.picks]).toEqual([null, [0, 1]]);
  });

  test('is not used up by a duel without a word before the first card', () => {
    expect(twoWindows({ ...DAILY, seating: { kind: 'computer', level: 'easy' } }).notices).toEqual([
      expect.stringContaining('uses up the daily deal'),
    ]);
  });
});

test('the clock leaves out the time in which the process was stopped', async () => {
  const { a } = twoWindows(setupOf(4));
  await pickAndSave(a, 1);
  const clockAfter = (ms) => {
    a.world.ms += ms;
    return a.game.readClock();
  };
  expect([clockAfter(700), clockAfter(3000), clockAfter(100)]).toEqual([700, 700, 800]);
});
