import { parseInvocation } from '../../src/cli/invocation';
import { newGame, replay, triesLeft } from '../../src/engine/game';
import { hasReview, levelBeatenBy } from '../../src/records/record';
import { readRecord, writeRecord } from '../../src/storage/format';
import { missOn } from '../games';
import { perfectPicks } from '../sessions';
import { open } from './app';

const FAIR = '--deal ABCABC --names Bo,Mum --tries 3,1';
const barOf = (app) => app.controller.frame().scene.status;

test('a turn lasts as many misses as its player has tries, and a match gives none back', () => {
  const { rules } = newGame({
    deal: 'ABCABC',
    reveal: 'each',
    players: 2,
    starter: 0,
    tries: [3, 1],
  });
  const picks = [0, 1, 2, 5, 0, 1, 0, 1, 0, 1];
  const after = (guesses) => replay(rules, picks.slice(0, 2 * guesses));
  expect([1, 2, 3, 4, 5].map(after).map((game) => [game.turn, triesLeft(game)])).toEqual([
    [0, 2],
    [0, 2],
    [0, 1],
    [1, 1],
    [0, 3],
  ]);
});

test.each([
  ['--tries 3', /each of two or more/],
  ['--tries 3,1 --players 3', /each of two or more/],
  ['--tries 3,1,1 --vs easy', /each of two or more/],
  ['--tries 6,1', /from 1 to 5, not "6,1"/],
  ['--tries 3,', /from 1 to 5/],
  ['--tries 1,1,1,1,1', /4 numbers at most/],
])('%s is refused', (args, reason) => {
  expect(parseInvocation(args.split(' ')).error).toMatch(reason);
});

test("the bar wears the player's colour and shows the tries, which a resumed game keeps", async () => {
  const first = await open(FAIR);
  await first.pick(1, 2);
  await first.close();
  const app = await open('--resume', { state: first.state });
  expect([barOf(app).colour, app.text]).toEqual([0, expect.stringMatching(/Bo: 0 ♥ ♥ ♡/)]);
  expect(app.said).toMatch(/Bo's turn, with 2 tries left/);
  await app.pick(3, 4, 1, 2);
  expect(barOf(app).colour).toBe(1);
});

test('the tries are stored, and one try each is an ordinary game', async () => {
  const [fair, usual] = [await open(FAIR), await open('--deal ABCABC --tries 1,1')];
  expect(JSON.parse(writeRecord(usual.record)).tries).toBeUndefined();
  expect(readRecord(writeRecord(fair.record)).game.rules.tries).toEqual([3, 1]);
});

test('it has no review and beats no level, and a rematch keeps it', async () => {
  const app = await open('--size 16 --vs easy --tries 3,1');
  await app.pick(...perfectPicks(app.record.game.rules.deal));
  expect([hasReview(app.record), levelBeatenBy(app.record)]).toEqual([false, null]);
  expect(app.said).not.toMatch(/review|beat/i);
  expect(await app.session.history.last(hasReview)).toBeNull();
  await app.keys('r');
  expect(app.record.game).toMatchObject({ guesses: 0, rules: { tries: [3, 1] } });
});

/** The first seat wins, whoever starts: the other one misses until their turn is over. */
async function firstSeatWins(app) {
  while (app.record.game.turn !== 0) await app.pick(...missOn(app.record.game));
  return app.pick(...perfectPicks(app.record.game.rules.deal));
}

test('three losses in a row are offered a try, and three wins with extra tries one fewer', async () => {
  const app = await open('--size 6 --names Mum,Bo');
  for (const isOffered of [false, false, true]) {
    await firstSeatWins(app);
    expect(/Bo has lost three in a row.*2 tries for Bo/.test(app.said)).toBe(isOffered);
    await app.keys(isOffered ? 't' : 'r');
  }
  expect(app.record.game.rules.tries).toEqual([1, 2]);
  expect((await firstSeatWins(app)).said).not.toContain('in a row');

  const helped = await open('--size 6 --vs easy --tries 3,1');
  for (let game = 0; game < 3; game++) {
    await helped.keys(...(game > 0 ? ['n', '6', 'enter'] : []));
    await firstSeatWins(helped);
  }
  await helped.click('2 tries for you');
  expect([helped.record.game.rules.tries, helped.session.store.player.tries]).toEqual([[2, 1], 2]);
});
