// Real sessions on a real folder, in a world whose time and chance the test holds.
import { join } from 'node:path';
import { makeRandom } from '../src/engine/random';
import { Session } from '../src/session/session';
import { Store } from '../src/storage/store';
import { newFolder } from './folders';
import { TODAY } from './games';

let worlds = 0;

export function newWorld(seed = `world ${++worlds}`) {
  const random = makeRandom(seed);
  const world = {
    ms: 0,
    date: TODAY,
    now: () => world.ms,
    wallClock: () => Date.now() + world.ms,
    today: () => world.date,
    lessonDay: () => world.date,
    noise: () => random.unit().toString(36).slice(2),
    timers: new Set(),
    after(ms, then) {
      const timer = { at: world.ms + ms, then };
      world.timers.add(timer);
      return () => world.timers.delete(timer);
    },
    nextTimerAt: () => Math.min(...[...world.timers].map(({ at }) => at)),
    runTimers() {
      for (const timer of [...world.timers])
        if (timer.at <= world.ms && world.timers.delete(timer)) timer.then();
    },
  };
  return world;
}

/** `state` is what XDG_STATE_HOME would be, so the built program can read the same games. */
export function newSession({
  state = newFolder(),
  world = newWorld(),
  mayWrite = true,
  charset = 'unicode',
  interactive = true,
  kind = 'dialogue',
} = {}) {
  return new Session(new Store(join(state, 'memory-tui'), mayWrite), world, {
    kind,
    charset,
    interactive,
  });
}

/** Joins a session as somebody who has the board in view, and gives the notices that it tells. */
export function watch(session) {
  const notices = [];
  const listener = ({ type, text }) => type === 'notice' && notices.push(text);
  session.listen(listener);
  session.setWatching(listener, true);
  return notices;
}

/** Cards are counted from 1, as a player reads them. */
export function pickIn(session, ...numbers) {
  for (const number of numbers)
    session.act(session.game.view.turn, { type: 'pick', card: number - 1 });
}

export function pickAndSave(session, ...numbers) {
  pickIn(session, ...numbers);
  return session.store.flush();
}

/** The picks that win a deal without a miss. */
export const perfectPicks = (deal) =>
  [...new Set(deal)].flatMap((letter) => [deal.indexOf(letter) + 1, deal.lastIndexOf(letter) + 1]);
