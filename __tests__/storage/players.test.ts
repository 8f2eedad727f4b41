// A player's games stay theirs through kills, failing writes and changes in another window.
import fs from 'node:fs';
// A removal loads this. jest writes a file when it first does, which must not be among those that fail.
import '../../src/photos/load';
import { visitor } from '../../src/records/person';
import { bringBack, removePlayer, savePlayer } from '../../src/session/players';
import { newFolder } from '../folders';
import { setupOf } from '../games';
import { useOwnCache } from '../photos/samples';
import { newSession, pickAndSave, watch } from '../sessions';

useOwnCache();
afterEach(() => jest.restoreAllMocks());

const WRITES = ['writeFileSync', 'renameSync', 'unlinkSync', 'mkdirSync'];

/** From the write with this number on, all fail, as after a kill. Gives whether that has happened. */
function failFrom(number) {
  let writes = 0;
  for (const name of WRITES) {
    const real = fs[name];
    jest.spyOn(fs, name).mockImplementation((...args) => {
      if (++writes >= number) throw Object.assign(new Error('full'), { code: 'ENOSPC' });
      return real(...args);
    });
  }
  return () => writes >= number;
}

function windowOf(state, name) {
  const session = newSession({ state });
  return session.withStore(session.store.forProfile(name));
}

async function familyOf(...names) {
  const state = newFolder();
  for (const name of names) {
    const { store } = windowOf(state, name);
    store.keepProfile();
    await store.flush();
  }
  return state;
}

const gamesOf = async (state, name) => (await windowOf(state, name).history.overview()).stats.games;
const linesOf = (state, name) =>
  fs
    .readFileSync(`${windowOf(state, name).store.folder}/history.jsonl`, 'utf8')
    .trim()
    .split('\n');

test('a kill at any write leaves a game with all of its players once, or still to play', async () => {
  const outcomes = new Set();
  for (let number = 1, wasKilled = true; wasKilled; number++) {
    const names = ['Ada', 'Bo', 'Cy'];
    const state = await familyOf(...names);
    const session = windowOf(state, 'Ada');
    session.start(setupOf(2, { deal: 'AA', seats: 3, people: session.store.family().players }));
    await pickAndSave(session, 1);
    const hasFailed = failFrom(number);
    await pickAndSave(session, 2);
    wasKilled = hasFailed();
    jest.restoreAllMocks();

    // The next start is not in the profile that held the game.
    const games = await gamesOf(state, 'Cy');
    if (games === 0) expect(windowOf(state, 'Ada').savedGames()).toHaveLength(1);
    else expect(names.map((name) => linesOf(state, name).length)).toEqual([1, 1, 1]);
    outcomes.add(`${wasKilled} ${games}`);
  }
  expect([...outcomes]).toEqual(['true 0', 'true 1', 'false 1']);
});

test.each(['Ada', null])(
  'while %s plays, another window renames, removes and re-creates them, and fails at each write',
  async (name) => {
    for (let number = 1, hasFailed = true; hasFailed; number++) {
      const state = await familyOf('Ada', 'Bo');
      const [playing, { store }] = [windowOf(state, name), windowOf(state, 'Bo')];
      const [notices, { player }] = [watch(playing), playing.store];
      playing.start(setupOf(4, { deal: 'AABB' }));
      await pickAndSave(playing, 1);

      const failed = failFrom(number);
      const renamed = await savePlayer(store, { ...player, name: 'Ida' });
      const removed = await removePlayer(store, player.id);
      const made = await savePlayer(store, { ...player, id: null, name: 'Ida' });
      hasFailed = failed();
      jest.restoreAllMocks();
      await pickAndSave(playing, 2, 3, 4);

      const { player: now, isRemoved } = playing.store.profile;
      expect([now.name === 'Ida', isRemoved]).toEqual([renamed.ok, removed.ok]);
      expect(notices.some((text) => text.includes('removed in another window'))).toBe(removed.ok);
      expect(playing.savedLine.includes('removed')).toBe(removed.ok);
      if (made.ok) expect(made.value).not.toBe(player.id);
      if (removed.ok) {
        expect([await gamesOf(state, 'Ida'), await gamesOf(state, name)]).toEqual([0, 0]);
        await bringBack(windowOf(state, 'Bo').store, player.id);
      }
      expect([...(await store.forPlayer(player.id).history())]).toHaveLength(1);
    }
  },
);

test('the parting command follows a rename in another window', async () => {
  const state = await familyOf('Ada');
  const playing = windowOf(state, 'Ada');
  await savePlayer(windowOf(state, null).store, { ...playing.store.player, name: 'Ida' });
  expect(playing.savedLine).toContain('--profile Ida');
});

test('visitors give way to the colour of a player', async () => {
  const session = windowOf(await familyOf('Ada'), 'Ada');
  const { player } = session.store;
  const people = [visitor('Gran', player.colour), player];
  const { view } = session.start(setupOf(4, { seats: 2, people }));
  expect(view.people.map(({ colour }) => colour === player.colour)).toEqual([false, true]);
});
