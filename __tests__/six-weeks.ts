// A simulated player's history, for the tests of the statistics and for the contact sheets.
import { isOver, pickCard } from '../src/engine/game';
import { makeRandom } from '../src/engine/random';
import { seenOf } from '../src/engine/seen';
import { sizeFor } from '../src/engine/size';
import { forgetfulPick } from '../src/opponents/forgetful';
import { addDays } from '../src/records/dates';
import { climbed, dealt, setupOf } from './games';

const playerWith = (halfLife, seed) => (game) =>
  forgetfulPick(
    { halfLife, clumsiness: 0 },
    seenOf(game),
    sizeFor(game.takenBy.length).columns,
    makeRandom(`${seed} memory`),
    makeRandom(`${seed} ${game.picks.length}`),
  );

/** Three games a day on six days a week, up to `today`, on boards that grow. Each week has its half-life. */
export function sixWeeks(today, halfLives = [2, 3, 4, 6, 8, 11], name = '') {
  return Array.from({ length: 42 * 3 }, (_, n) => n)
    .filter((n) => Math.floor(n / 3) % 7 !== 0)
    .map((n) => {
      const [day, id] = [Math.floor(n / 3), `game-${name}${n}`];
      const week = Math.floor(day / 7);
      const player = playerWith(halfLives[week], id);
      const record =
        n % 20 === 0
          ? climbed(id, player)
          : dealt(setupOf([16, 16, 20, 24, 24, 36][week]), { id, dealSeed: id });
      let { game } = record;
      while (!record.run && !isOver(game)) game = pickCard(game, player(game));
      return { ...record, game, elapsedMs: 3000 * game.guesses, date: addDays(today, day - 41) };
    });
}
