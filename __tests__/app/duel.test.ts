import { json, memory } from '../command';
import { open } from './app';
import { outside } from './geometry';

const PICKS = [1, 2, 3, 4, 5, 2, 1, 5, 6, 2, 7, 3, 4, 8];
const lost = async (options) =>
  (await open('--deal ABCDABCD --names Ada,Bo', options)).pick(...PICKS);

test('the end has one line of the review, which opens on the costliest guess and marks the better card', async () => {
  const app = await lost();
  expect(app.said).toContain(
    'Luck swung the lead 2.2 pairs toward Ada. Guess 3, by Ada, cost 8 pairs.',
  );
  await app.click('Review');
  expect(app.said).toMatch(/Guess 3, by Ada.*cost 8 pairs.*forgotten.*other A at 1/);
  expect(app.cards.map(({ tag }) => tag)).toEqual(['★', '✗', '', '', '', '', '', '']);
  expect((await app.keys('p')).said).toMatch(
    /Guess 2, by Bo.*new card at 4 showed the other player too much/,
  );
});

test('the graph is above the line while the first player is ahead, and a click on it goes to that guess', async () => {
  const app = await (await lost()).keys('v');
  const cellsOf = (guess) =>
    app.scene.labels.filter(
      ({ target, tone }) => target?.index === guess - 1 && tone.player !== undefined,
    );
  const [ahead, behind] = [cellsOf(2), cellsOf(3)];
  expect(Math.max(...ahead.map(({ y }) => y))).toBeLessThan(Math.min(...behind.map(({ y }) => y)));
  expect((await app.clickAt(cellsOf(7)[0])).said).toContain('Guess 7,');
});

test('a long game on the largest board fits every window', async () => {
  const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
  const app = await open(`--deal ${letters}${letters} --players 2 --no-save`);
  await app.pick(
    ...Array(174).fill([1, 2]).flat(),
    ...[...letters].flatMap((_, n) => [n + 1, n + 27]),
  );
  await app.keys('v', 'end');
  for (const [width, height] of [
    [65, 18],
    [80, 24],
    [200, 60],
  ]) {
    await app.resize(width, height);
    expect([app.said.includes('Guess 200,'), outside(app.scene, app.window)]).toEqual([true, []]);
  }
});

test('the past games list all games, and say why a game of three has no review', async () => {
  const first = await lost();
  await first.close();
  const app = await (await open('--deal AA --players 3', { state: first.state })).pick(1, 2);
  await (await app.keys('s')).keys('down');
  expect(app.said).toMatch(/Player 1: 1, Player 2: 0, Player 3: 0.*Ada: 0, Bo: 4.*no review/);
  expect((await app.keys('enter')).screen).toBe('stats');
  expect((await app.click('Ada: 0')).said).toContain('Guess 3, by Ada');
});

test('the statistics chart the slips of duels once there are two', async () => {
  const first = await lost();
  await first.close();
  const app = await (await open('--deal AA --players 2', { state: first.state })).pick(1, 2);
  expect((await app.keys('s')).said).toMatch(/in duels.*was 2\.00, now 0\.00/);
});

test('a win offers the next level, and the home screen ticks the beaten one', async () => {
  const app = await (await open('--deal AA --vs easy')).pick(1, 2);
  expect((await app.click('Play medium')).record).toMatchObject({
    opponent: { level: 'medium' },
    game: { turn: 0 },
  });
  expect((await app.keys('n')).text).toMatch(/computer: medium[^]*easy ✓ +medium +hard/);
  expect((await (await open('--deal AA --vs perfect')).pick(1, 2)).text).not.toMatch(
    /Play (?!again)/,
  );
});

test('memory review --duel prints the last duel, and memory review stays with solo games', async () => {
  expect(memory('review --duel')).toMatchObject({
    status: 1,
    err: expect.stringContaining('no finished game of two'),
  });
  const app = await lost();
  await app.close();
  const { state } = app;
  const { moves, ...totals } = json('review --duel', state);
  expect(totals).toEqual({
    opening: expect.closeTo(-4 / 35),
    lead: -4,
    slips: [expect.closeTo(8), expect.closeTo(28 / 15)],
    luck: expect.closeTo(-4 + 4 / 35 + 8 - 28 / 15),
  });
  expect(moves[2]).toEqual({ player: 1, cards: [5, 2], cost: expect.closeTo(8), lead: -4 });
  expect(memory('review --duel --screen-reader', { state }).out).toMatch(
    /^[ -~\n]*Bo wins[^]*Guess 3, by Ada/,
  );
  expect([memory('review', { state }).status, memory('stats --duel').status]).toEqual([1, 2]);
});
