import { spawnSync } from 'node:child_process';
import { json } from '../command';
import { newFile } from '../folders';
import { newWorld, perfectPicks } from '../sessions';
import { open } from './app';
import { labelRects, overlap } from './geometry';
import { withUnixTools } from '../systems';

const won = async (more = '') =>
  (await open(`--deal CBACAB ${more}`)).pick(1, 2, 3, 4, 5, 6, 1, 2, 3, 5, 1, 4, 2, 6);
const perfect = (app) => app.pick(...perfectPicks(app.record.game.rules.deal));
const toneOf = (app, text) => app.scene.labels.find((label) => label.text.includes(text)).tone;

test('the result shows what was won, and the guesses beside what is possible', async () => {
  const app = await won();
  expect(app.faces).toBe('ABC');
  expect(app.said).toMatch(/Best possible █+ 3 Flawless memory █+ 4\.3 You █+ 7/);
  expect(app.said).toContain('with 7 guesses. That is 4 more than the best possible.');
  expect(app.text).not.toMatch(/\bpar\b/i);
});

test('a first win says the guesses once, with no seed and no personal best', async () => {
  const app = await perfect(await open('--size 12'));
  expect(app.said.match(/\d+ guesses/g)).toEqual(['6 guesses']);
  expect(app.text).not.toContain(app.record.drawnSeed);
  expect(app.text.replace(/best possible/gi, '')).not.toMatch(/seed|best/i);
});

test('a later win that beats the first is a personal best', async () => {
  const app = await open('--size 6');
  const picks = perfectPicks(app.record.game.rules.deal);
  await app.pick(picks[0], picks[2], ...picks);
  expect((await perfect(await app.keys('enter'))).said).toContain('New personal best: 3 guesses');
});

test.each(['--size 16', '--size 16 --deck capitals', '--daily'])(
  'with %s the result covers no card, and Esc shows them where they lay',
  async (args) => {
    const app = await open(args);
    const rects = () => app.cards.map(({ rect }) => rect);
    const before = rects();
    await perfect(app);
    const covered = labelRects(app.scene).filter((at) => rects().some((rect) => overlap(at, rect)));
    expect(covered).toEqual([]);
    await app.keys('escape');
    expect([rects(), app.scene.panels, app.screen]).toEqual([before, [], 'result']);
    expect(app.text).not.toContain('Congratulations');
    expect((await app.keys('enter')).text).toContain('Congratulations');
  },
);

test('a daily win tells the streak', async () => {
  const first = await perfect(await open('--daily'));
  expect(first.said).toContain('1 day running.');
  const world = Object.assign(newWorld('next day'), { date: '2026-03-09' });
  const next = await perfect(await open('--daily', { state: first.state, world }));
  expect(next.said).toMatch(/2 days running\..*Sun today( ·){5} 12 12 Ordinary game/);
});

test.each([
  ['play again', 'board'],
  ['review', 'review'],
  ['share', 'share'],
  ['home', 'home'],
  ['Play again', 'board'],
  ['See ', 'review'],
])('"%s" can be clicked', async (text, screen) => {
  expect((await (await won()).click(text)).screen).toBe(screen);
});

test('Enter plays again', async () => {
  expect((await (await won()).keys('enter')).faces).toBe('******');
});

test('three stars lead to the next size', async () => {
  const app = await perfect(await open('--size 4'));
  expect(json('review', app.state).stars).toBe(3);
  expect((await app.click('Try 6 cards')).faces).toBe('******');
});

test.each([
  ['v', 'review'],
  ['s', 'stats'],
])('%s opens the screen "%s", and Esc comes back', async (key, screen) => {
  const app = await won();
  expect([(await app.keys(key)).screen, (await app.keys('escape')).screen]).toEqual([
    screen,
    'result',
  ]);
});

test('a pair shows who took it, and rematches pass the start on and keep a series', async () => {
  const app = await (await open('--deal AA --vs easy')).pick(1, 2);
  expect((await app.keys('escape')).cards.map(({ tag }) => tag)).toEqual(['You', 'You']);
  await app.keys('escape');
  expect(toneOf(app, 'You win with 1 pair!')).toBe('good');
  expect((await app.click('rematch')).text).toContain('The computer is choosing');
  await app.wait(5000);
  expect(app.said).toContain('Games won: You 1 , Computer 1');
  expect(toneOf(app, 'Computer wins')).not.toBe('good');
});

test.each([
  [8, 'You win the challenge: 7 guesses beat 8.'],
  [7, 'The challenge is a draw'],
  [6, 'The challenger wins'],
])('--beat %d is in the status bar, and ends with "%s"', async (beat, verdict) => {
  expect((await open(`--size 6 --beat ${beat}`)).lines.at(-2)).toContain(`To beat ${beat}`);
  expect((await won(`--beat ${beat}`)).said).toContain(verdict);
});

test('the seed of a random game shows only in the shared text, and its challenge deals the same board', async () => {
  const app = await open('--size 12 --deck emoji');
  const { drawnSeed, faces } = app.record;
  expect(app.text).not.toContain(drawnSeed);
  expect((await perfect(app)).text).not.toContain(drawnSeed);
  await app.keys('c');
  const command = app.copied[0].split('\n').at(-1);
  expect(command).toContain(`--seed ${drawnSeed}`);
  expect([app.said.includes(command), app.controller.parting.at(-1)]).toEqual([true, command]);

  const friend = await open(command.replace('memory ', ''));
  expect(friend.record.faces).toEqual(faces);
  expect((await perfect(friend)).said).toContain('The challenge is a draw');
  expect(json('stats', friend.state).boards).toMatchObject([{ cards: 12, bestGuesses: 6 }]);
});

withUnixTools(
  'a long command on the share screen, its lines joined by a shell, is the one command',
  async () => {
    const list = newFile('the-words-of-the-first-week.csv', 'dog,Hund\ncat,Katze\n');
    const seed = 'a-rather-long-seed-for-a-friend';
    const app = await perfect(await open(`--deck ${list} --size 4 --seed ${seed}`));
    const { lines } = await app.keys('c');
    const first = lines.findIndex((line) => line.includes('memory --'));
    const last = lines.findIndex((line) => line.includes('--beat'));
    const wordsOf = (command) =>
      spawnSync('sh', ['-c', `printf '%s\\n' ${command}`], { encoding: 'utf8' }).stdout;
    const shown = lines.slice(first, last + 1).map((line) => line.trimEnd());
    const copied = app.copied[0].split('\n').find((line) => line.startsWith('memory '));
    expect(shown.length).toBeGreaterThan(1);
    expect(wordsOf(copied)).toContain(`--seed\n${seed}\n`);
    expect(wordsOf(shown.join('\n'))).toBe(wordsOf(copied));
  },
);

test('in a narrow window every key of the win can still be clicked', async () => {
  const { scene } = await (await won()).resize(40, 12);
  const keys = scene.labels.filter(({ y }) => y === 11).flatMap(({ target }) => target?.key ?? []);
  expect(new Set(keys)).toEqual(new Set(['enter', ...'vcn?q']));
});

test('a game without a slip is called flawless, and any other is told of the next star, or of its kind of slip', async () => {
  expect((await perfect(await open('--size 6'))).said).toContain('Flawless');
  const slipped = async (...picks) => (await (await open('--deal ABCABC')).pick(...picks)).said;
  expect(await slipped(1, 2, 4, 3, 1, 4, 5, 2, 3, 6)).toMatch(/One slip fewer would/);
  expect(await slipped(1, 2, 4, 3, 5, 6, 1, 4, 2, 5, 3, 6)).toContain(
    'Twice you had seen the partner',
  );
});

test.each(['', '--players 2'])(
  'no result lies over the pictures that were won: %s',
  async (flags) => {
    const app = await perfect(await open(`--size 16 --deck animals ${flags}`));
    const { cards, panels } = app.scene;
    expect([cards.map(({ face }) => face).sort(), panels]).toEqual([
      [...new Set(app.record.faces)].sort(),
      [],
    ]);
    expect(
      labelRects(app.scene).filter((at) => cards.some(({ rect }) => overlap(at, rect))),
    ).toEqual([]);
  },
);
