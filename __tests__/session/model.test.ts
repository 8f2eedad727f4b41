// Three windows on one folder act at once, in a seeded order. At any file operation a window may
// die, and the others get their turn while one waits for a sync or is refused a rename.
import { AsyncLocalStorage } from 'node:async_hooks';
import fs from 'node:fs';
import { makeRandom } from '../../src/engine/random';
import { newFolder } from '../folders';
import { flawless, setupOf } from '../games';
import { newSession, newWorld } from '../sessions';

const RUNS = Number(process.env.MODEL_RUNS ?? 30);
const STEPS = 50;
const OPERATIONS = [
  'openSync',
  'readSync',
  'readdirSync',
  'statSync',
  'mkdirSync',
  'renameSync',
  'unlinkSync',
  'writeFileSync',
];

/** Calls `before` ahead of each file operation. If that says so, the operation is cut short. */
function interceptFiles(before) {
  const { writeSync } = fs;
  for (const name of OPERATIONS) {
    const real = fs[name];
    jest.spyOn(fs, name).mockImplementation((...args) => {
      const fate = before(name);
      if (fate === 'lives') return real(...args);
      if (fate === 'is refused') throw Object.assign(new Error('busy'), { code: 'EPERM' });
      if (fate === 'dies' && name === 'writeFileSync') writeSync(args[0], args[1].slice(0, 40));
      throw Object.assign(new Error('killed'), { code: 'EIO' });
    });
  }
  jest.spyOn(fs, 'fsync').mockImplementation((_, done) => setImmediate(done, null));
  jest.spyOn(globalThis, 'setTimeout').mockImplementation((then) => setImmediate(then));
}

afterEach(() => jest.restoreAllMocks());

async function simulate(seed) {
  const random = makeRandom(seed);
  const state = newFolder();
  const openWindow = () => ({
    session: newSession({ state, world: newWorld(`${random.unit()}`) }),
    dead: false,
  });
  const windows = [openWindow(), openWindow(), openWindow()];
  const acknowledged = [];
  const acting = new AsyncLocalStorage();
  let deaths = 0;

  async function act(window) {
    const { session } = window;
    const { game } = session;
    const dice = random.unit();
    session.world.ms += 100;
    if (!game || game.finished || dice < 0.1) {
      if (random.unit() < 0.3 || !session.resumeLatest(false)) session.start(setupOf(6));
    } else if (dice < 0.2) game.pause();
    else {
      const card = (dice < 0.8 ? flawless(game.record.game) : undefined) ?? random.below(6);
      const before = game.record.game.picks.length;
      session.act(0, { type: 'pick', card });
      await session.store.flush();
      const isSaved = !window.dead && session.store.canSave;
      if (isSaved && game.record.game.picks.length > before) acknowledged.push(game.record);
    }
    await session.store.flush();
  }

  interceptFiles((operation) => {
    const window = acting.getStore();
    if (!window) return 'lives';
    if (window.dead) return 'is dead';
    const dice = random.unit();
    if (dice < 0.005) {
      [window.dead, deaths] = [true, deaths + 1];
      return 'dies';
    }
    return operation === 'renameSync' && dice < 0.3 ? 'is refused' : 'lives';
  });

  for (let step = 0; step < STEPS; step++) {
    const busy = windows.filter(() => random.unit() < 0.6);
    await Promise.all(busy.map((window) => acting.run(window, act, window)));
    for (const [index, { dead }] of windows.entries()) if (dead) windows[index] = openWindow();
  }
  acting.disable();
  jest.restoreAllMocks();
  const { store } = openWindow().session;
  const history = [...(await store.history())];
  return { acknowledged, deaths, history, saves: [...store.saves()].map(({ record }) => record) };
}

const holds = (stored, { drawnSeed, game }) =>
  stored.drawnSeed === drawnSeed && game.picks.every((card, at) => stored.game.picks[at] === card);
const repeats = (values) => values.filter((value, at) => values.indexOf(value) !== at);

test('no acknowledged pick is lost, and no game counts twice', async () => {
  const met = { deaths: 0, finished: 0, forks: 0 };
  for (let run = 0; run < RUNS; run++) {
    const { acknowledged, deaths, history, saves } = await simulate(`model ${run}`);
    const stored = [...history, ...saves];
    expect({
      run,
      lost: acknowledged.filter((record) => !stored.some((other) => holds(other, record))),
      twice: repeats(stored.map(({ id }) => id)),
      twoBests: repeats(
        stored.filter(({ isUnranked }) => !isUnranked).map(({ drawnSeed }) => drawnSeed),
      ),
    }).toEqual({ run, lost: [], twice: [], twoBests: [] });
    met.deaths += deaths;
    met.finished += history.length;
    met.forks += stored.filter(({ isUnranked }) => isUnranked).length;
  }
  expect(Math.min(...Object.values(met))).toBeGreaterThan(RUNS);
}, 600_000);
