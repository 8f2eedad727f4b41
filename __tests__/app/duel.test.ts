import { json, memory } from '../command';
import { perfectPicks } from '../sessions';
import { open } from './app';
import { outside } from './geometry';

const PICKS = [1, 2, 3, 4, 5, 2, 1, 5, 6, 2, 7, 3, 4, 8];
const lost = async (options) =>
  (await open('--deal ABCDABCD --names Ada,Bo', options)).pick(...PICKS);

test('the end names the winner and nothing of luck, and the review opens on the costliest guess', async () => {
  const app = await lost();
  expect(app.said).toContain('Bo wins with 4 pairs!');
  expect(app.said).not.toMatch(/luck|cost|slip/i);
  expect(
    app.scene.labels.filter(({ text, tone }) => text.includes('█') && tone.colour === 1),
  ).toHaveLength(6);
  await app.click('Review');
  expect(app.said).toMatch(/Guess 3, by Ada.*other A at 1.*The slip gave 4 pairs to Bo/);
  expect(app.cards.map(({ tag }) => tag)).toEqual(['★', '✗', '', '', '', '', '', '']);
  expect((await app.keys('p')).said).toMatch(
    /Guess 2, by Bo.*Card 1, which both knew, gives nothing away/,
  );
});

test('the graph is above the line while the first player is ahead, and a click on it goes to that guess', async () => {
  const app = await (await lost()).keys('v');
  const cellsOf = (guess) =>
    app.scene.labels.filter(
      ({ target, tone }) => target?.index === guess - 1 && tone?.colour !== undefined,
    );
  await app.keys('home');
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
    [67, 19],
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
  await (await app.keys('s')).keys('left');
  expect(app.said).toMatch(/Player 1: 1, Player 2: 0, Player 3: 0.*Ada: 0, Bo: 4.*no review/);
  expect((await app.keys('enter')).screen).toBe('stats');
  expect((await app.click('Ada: 0')).said).toContain('Guess 3, by Ada');
});

const SIXTEEN = 'AABBCCDDEEFFGGHH';
const beat = async (level, deal) =>
  (await open(`--deal ${deal} --vs ${level}`)).pick(...perfectPicks(deal));

test('a win on 16 cards offers the next level, and the home screen ticks the beaten one', async () => {
  const app = await beat('easy', SIXTEEN);
  expect(app.said).toContain('You have beaten easy.');
  expect((await app.click('Play medium')).record).toMatchObject({
    opponent: { level: 'medium' },
    game: { turn: 0 },
  });
  expect((await app.keys('n')).text).toContain('computer: medium');
  expect((await app.keys('down', 'down', 'left')).text).toContain('computer: easy ✓');
});

test('a win on fewer cards beats no level, and leads to a board that does', async () => {
  const app = await beat('perfect', 'ABAB');
  expect(app.said).toContain('To beat perfect, win on 16 cards or more.');
  expect((await app.click('Try 16 cards')).cards).toHaveLength(16);
  expect((await app.keys('n')).text).not.toContain('✓');
});

test('beating the last level is an event', async () => {
  const { said, scene } = await beat('perfect', SIXTEEN);
  expect(said).toContain('You have beaten the perfect computer.');
  expect(scene.labels.filter(({ tone }) => tone === 'star').length).toBeGreaterThan(3);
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
