import { json } from '../command';
import { perfectPicks } from '../sessions';
import { open } from './app';

const won = async (more = '') =>
  (await open(`--deal CBACAB ${more}`)).pick(1, 2, 3, 4, 5, 6, 1, 2, 3, 5, 1, 4, 2, 6);
const perfect = (app) => app.pick(...perfectPicks(app.record.game.rules.deal));
const toneOf = (app, text) => app.scene.labels.find((label) => label.text.includes(text)).tone;

test('the finished board stays in view with the result', async () => {
  const app = await won();
  expect(app.faces).toBe('CBACAB');
  expect(app.said).toMatch(
    /with 7 guesses\. That is 4 more than the best possible\..* 7 guesses: par is 4\.3/,
  );
});

test.each([
  ['play again', 'board'],
  ['review', 'review'],
  ['challenge', 'share'],
  ['new game', 'home'],
  ['stats', 'stats'],
])('"%s" can be clicked', async (text, screen) => {
  expect((await (await won()).click(text)).screen).toBe(screen);
});

test('Enter plays again', async () => {
  expect((await (await won()).keys('enter')).faces).toBe('******');
});

test('three stars lead to the next size, and a first game sets a best', async () => {
  const app = await perfect(await open('--size 4'));
  expect(app.said).toMatch(/New personal best.*Next goal: 6 cards/);
  expect(json('review', app.state).stars).toBe(3);
  expect((await app.click('Next goal')).faces).toBe('******');
});

test('the review opens on the first slip, marks the better card, and steps through the game', async () => {
  const app = await (await won()).keys('v');
  expect(app.said).toContain('You had seen the other A at 3, one guess earlier.');
  expect(app.cards.map(({ state }) => state)).toEqual([
    'taken',
    'taken',
    'better',
    'taken',
    'miss',
    'miss',
  ]);
  expect((await app.keys('home')).faces).toBe('CB****');
  expect((await app.click('later')).faces).toBe('CBAC**');
  expect((await app.keys('end')).text).toContain('guess 7 of 7');
  expect((await app.click('▁')).text).toContain('guess 1 of 7');
  expect((await app.keys('escape')).screen).toBe('win');
});

test('a pair shows who took it, and rematches pass the start on and keep a series', async () => {
  const app = await (await open('--deal AA --vs easy')).pick(1, 2);
  expect(app.cards.map(({ tag }) => tag)).toEqual(['You', 'You']);
  expect(toneOf(app, 'You win with 1 pair!')).toBe('good');
  expect((await app.click('rematch')).text).toContain('The computer is choosing');
  await app.wait(5000);
  expect(app.said).toContain('Games won: You: 1, Computer: 1');
  expect(toneOf(app, 'Computer wins')).not.toBe('good');
});

test.each([
  [8, 'You win the challenge: 7 guesses beat 8.'],
  [7, 'The challenge is a draw'],
  [6, 'The challenger wins'],
])('--beat %d is in the status bar, and ends with "%s"', async (beat, verdict) => {
  const { scene } = await open(`--size 6 --beat ${beat}`);
  expect(scene.status.figures.map((line) => line.map(({ text }) => text).join(''))).toContain(
    `To beat ${beat}`,
  );
  expect((await won(`--beat ${beat}`)).said).toContain(verdict);
});

test('the seed of a random game shows only once it is over, and its challenge deals the same board', async () => {
  const app = await open('--size 12 --deck emoji');
  const { drawnSeed, faces } = app.record;
  expect(app.text).not.toContain(drawnSeed);
  expect((await perfect(app)).said).toContain(`seed ${drawnSeed}`);
  await app.keys('c');
  const command = app.copied[0].split('\n').at(-1);
  expect([app.said.includes(command), app.controller.parting.at(-1)]).toEqual([true, command]);

  const friend = await open(command.replace('memory ', ''));
  expect(friend.record.faces).toEqual(faces);
  expect((await perfect(friend)).said).toContain('New personal best');
});

test('the statistics fill their panels, and a past game opens in the review or as a challenge', async () => {
  const app = await won();
  await perfect(await app.keys('enter'));
  await app.keys('s');
  expect(app.text).toMatch(/Bests[^]*6 +★★★ +3 +4\.3[^]*Days played[^]*■/);
  await app.click('past games', '7 guesses');
  expect(app.text).toContain('guess 3 of 7');
  await app.keys('escape', 'up', 'c');
  expect(app.copied[0]).toContain('--beat 3');
});

test('in a narrow window every key of the win can still be clicked', async () => {
  const { scene } = await (await won()).resize(40, 12);
  const keys = scene.labels.filter(({ y }) => y === 11).flatMap(({ target }) => target?.key ?? []);
  expect(new Set(keys)).toEqual(new Set(['enter', ...'vcnsq']));
});
