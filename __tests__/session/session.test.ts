import { visitor } from '../../src/records/person';
import { winnerOf } from '../../src/records/series';
import { makeDeck } from '../../src/engine/deck';
import { visitor } from '../../src/records/person';
import { winnerOf } from '../../src/records/series';
import { makeRandom, oneOf } from '../../src/engine/random';
import { COMPUTER } from '../../src/records/record';
import { newFile } from '../folders';
import { setupOf, TODAY } from '../games';
import { newFolder } from '../folders';
import { newSession, perfectPicks, pickIn, watch } from '../sessions';

const win = (session) => pickIn(session, ...perfectPicks(session.game.record.game.rules.deal));

test('a finished game leaves no timer behind', () => {
  const session = newSession();
  watch(session);
  session.start(setupOf(6));
  win(session);
  expect(session.world.timers.size).toBe(0);
});

test('each move of the computer turns a card, even one of the miss that lies open', () => {
  const random = makeRandom('careless');
  const session = newSession({ mayWrite: false });
  let takenFromMiss = 0;
  for (let seed = 0; seed < 20; seed++) {
    const game = session.start(setupOf(12, { seats: 'perfect', seed: `${seed}` }));
    while (!game.view.over) {
      const { turn, last, cards } = game.view;
      if (turn === COMPUTER) {
        const picksBefore = game.record.game.picks.length;
        session.computer.pickNow();
        expect(game.record.game.picks).toHaveLength(picksBefore + 1);
        if (last?.cards.includes(game.view.lastPick)) takenFromMiss += 1;
      } else pickIn(session, oneOf([...cards.keys()], random) + 1);
    }
  }
  expect(takenFromMiss).toBeGreaterThan(0);
});

describe('a series', () => {
  async function play(session, names, picks) {
    session.start(setupOf(8, { deal: 'AABBCDCD', seats: 2, people: names.map(visitor) }));
    pickIn(session, ...picks);
    return (await session.history.standingOf(session.game.finished)).series.map(winnerOf);
  }
  const FIRST_WINS = [1, 2, 3, 4, 5, 7, 6, 8];

  test('counts a draw for nobody', async () => {
    expect(await play(newSession(), [], [1, 2, 3, 4, 5, 6, 7, 5, 6, 8])).toEqual([null]);
  });

  test('is between the same names in any order, and outlasts quitting', async () => {
    const state = newFolder();
    await play(newSession({ state }), ['Ada', 'Bo'], FIRST_WINS);
    await play(newSession({ state }), ['Ada', 'Cy'], FIRST_WINS);
    expect(await play(newSession({ state }), ['bo', 'Ada'], FIRST_WINS)).toEqual([1, 0]);
  });

  test('grows without saving too', async () => {
    const session = newSession({ mayWrite: false });
    await play(session, [], FIRST_WINS);
    expect(await play(session, [], FIRST_WINS)).toEqual([0, 0]);
  });
});

describe('the history', () => {
  test.each([
    [true, 'first'],
    [false, null],
  ])('when saving is %s, judges a first game as %s', async (mayWrite, best) => {
    const session = newSession({ mayWrite });
    session.start(setupOf(6));
    win(session);
    expect((await session.history.standingOf(session.game.finished)).best).toBe(best);
  });

  test("keeps the try at today's deal that counts, though practice follows", async () => {
    const session = newSession();
    const [counted] = [1, 2].map(() => {
      const game = session.start(setupOf(24, { seed: TODAY }));
      win(session);
      return game.record.id;
    });
    expect((await session.history.overview()).todaysDaily.id).toBe(counted);
  });
});

describe('the recent lists', () => {
  async function useList({ decks }, name) {
    const { value } = await decks.open(newFile(name, 'dog,Hund\ncat,Katze\n'));
    decks.remember(value);
    return value;
  }

  test('are the latest six', async () => {
    const session = newSession();
    for (const name of 'abcdefg') await useList(session, `${name}.csv`);
    const names = session.decks.recentLists(TODAY).map(({ name }) => name[0]);
    expect(names.join('')).toBe('gfedcb');
  });

  test('count overdue words as due', async () => {
    const session = newSession();
    const due = { '2026-03-01': 1, '2026-03-08': 2, '2026-03-09': 4 };
    session.decks.noteDue(await useList(session, 'pets.csv'), due);
    expect(session.decks.recentLists('2026-03-08')[0].due).toBe(3);
  });
});

describe('what could not be read back is not dealt', () => {
  test.each([
    ['five players', { seats: 5 }, 'could not be saved'],
    ['a deck without a name', { deck: makeDeck('', [['a', 'b']]) }, 'could not be saved'],
  ])('%s', async (_, changes, cause) => {
    const session = newSession();
    expect(await session.deal(setupOf(2, changes))).toEqual({
      ok: false,
      error: expect.stringContaining(cause),
    });
    expect(session.game).toBeNull();
  });
});
