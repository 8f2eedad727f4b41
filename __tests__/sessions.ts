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
    today: () => world.date,
    noise: () => random.unit().toString(36).slice(2),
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
} = {}) {
  return new Session(new Store(join(state, 'memory-tui'), mayWrite), world, {
    charset,
    interactive,
  });
}

/** Cards are counted from 1, as a player reads them. */
export function pickIn(session, ...numbers) {
  for (const number of numbers) session.game.act({ type: 'pick', card: number - 1 });
}

/** The picks that win a deal without a miss. */
export const perfectPicks = (deal) =>
  [...new Set(deal)].flatMap((letter) => [deal.indexOf(letter) + 1, deal.lastIndexOf(letter) + 1]);
