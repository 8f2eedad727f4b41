// The order in which files are synced, closed and replaced.
import fs from 'node:fs';
import { setupOf } from '../games';
import { newSession, perfectPicks, pickIn } from '../sessions';

afterEach(() => jest.restoreAllMocks());

/** Notes for each rename whether its source was synced, and whether either file was open. */
function watchRenames(state) {
  const { openSync, closeSync, fsync, renameSync } = fs;
  const [open, synced, renames] = [new Map(), new Set(), []];
  jest.spyOn(fs, 'openSync').mockImplementation((path, ...rest) => {
    const file = openSync(path, ...rest);
    open.set(file, path);
    return file;
  });
  jest.spyOn(fs, 'closeSync').mockImplementation((file) => open.delete(file) && closeSync(file));
  jest.spyOn(fs, 'fsync').mockImplementation((file, done) =>
    fsync(file, (error) => {
      synced.add(open.get(file));
      done(error);
    }),
  );
  jest.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    const isOpen = [...open.values()].some((path) => path === from || path === to);
    // A write that another test file left behind may still end now.
    if (from.startsWith(state)) renames.push({ isSynced: synced.has(from), isOpen });
    renameSync(from, to);
  });
  return renames;
}

const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

test('a file is on the disk before it replaces the old one, and neither is open then', async () => {
  const session = newSession();
  const renames = watchRenames(session.store.folder);
  session.store.changeSettings((settings) => ({ ...settings, animation: false }));
  for (const card of perfectPicks(session.start(setupOf(24)).record.game.rules.deal)) {
    pickIn(session, card);
    // As the home screen does, so that picks meet a sync that is under way.
    session.savedGames();
    await nextTurn();
  }
  await session.pause();
  expect(renames.length).toBeGreaterThan(1);
  expect(renames).toEqual(renames.map(() => ({ isSynced: true, isOpen: false })));
});

test('picks go on while the disk takes its time, and the last of them is saved', async () => {
  const session = newSession();
  const picks = perfectPicks(session.start(setupOf(12)).record.game.rules.deal);
  const syncing = new Promise((resolve) =>
    jest.spyOn(fs, 'fsync').mockImplementationOnce((_, done) => resolve(done)),
  );
  pickIn(session, picks[0]);
  const endSync = await syncing;
  pickIn(session, ...picks.slice(1, 5));
  expect(session.savedGames()).toMatchObject([{ guesses: 2, first: picks[4] - 1 }]);
  endSync(null);
  await session.pause();
  const [save, ...others] = session.store.forProfile(null).saves();
  expect([save.record.game.picks.length, others]).toEqual([5, []]);
});
