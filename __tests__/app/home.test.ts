import { memory } from '../command';
import { newFile } from '../folders';
import { TODAY } from '../games';
import { newWorld, perfectPicks } from '../sessions';
import { open } from './app';

const sizeOf = ({ record }) => [record.faces.length, record.columns];
const tileOf = (app, cards) => app.scene.prompt.tiles.find((tile) => tile.cards === cards);
const win = (app) => app.pick(...perfectPicks(app.record.game.rules.deal));

test('the question comes first, and Enter alone gives 4x4', async () => {
  const app = await open();
  expect(app.text).toContain('How many cards do you want to play with?');
  expect(sizeOf(await app.keys('enter'))).toEqual([16, 4]);
});

test.each([
  [['1', '2'], 12, 4],
  [['2', 'x', '6'], 12, 6],
  [['right'], 20, 5],
  [['left', 'left'], 6, 3],
  [['9', 'backspace', '8'], 8, 4],
  [['9', 'escape'], 16, 4],
])('%j starts %d cards in %d columns', async (keys, cards, columns) => {
  const app = await open();
  expect(sizeOf(await app.keys(...keys, 'enter'))).toEqual([cards, columns]);
});

test.each(['5', '54', '3x3', 'abc', '-2'])(
  '%s is explained in place and asked again',
  async (text) => {
    const app = await open();
    await app.keys(...text, 'enter');
    expect(app.said).toContain('an even number between 2 and 52');
    expect((await app.keys('6', 'enter')).faces).toBe('******');
  },
);

test('clicked twice and then typed into, it holds what was typed', async () => {
  const app = await open();
  await app.click('type it', 'type it');
  expect((await app.keys('4')).scene.prompt.entry).toBe('4');
});

test('a shape that cannot fit says which window it needs', async () => {
  const app = await open();
  await app.keys(...'2x26', 'enter');
  expect([app.screen, app.said]).toEqual([
    'home',
    expect.stringContaining('needs a window of 130x10'),
  ]);
});

test('size, opponent and deck can be chosen by mouse, and by keys', async () => {
  const [byMouse, byKeys] = [await open(), await open()];
  await byMouse.click('hard', 'sums', '24');
  await byKeys.keys(...'lljllljll', 'enter');
  for (const app of [byMouse, byKeys]) {
    expect([sizeOf(app), app.record.opponent.level, app.record.deck]).toEqual([
      [24, 6],
      'hard',
      'sums',
    ]);
  }
});

test.each([
  [['both at', 'easy'], { players: 2, reveal: 'each' }],
  [['both at', ' 3  4'], { players: 3, reveal: 'each' }],
  [['easy', 'both at'], { players: 1, reveal: 'both' }],
  [[' 3  4', 'both at'], { players: 1, reveal: 'both' }],
])('the blind game is for one player: %j gives %j', async (clicks, rules) => {
  const app = await open();
  await app.click(...clicks, 'enter play');
  expect(app.record.game.rules).toMatchObject(rules);
});

test('the last choices come back, but not in a game started by flags or in the dialogue', async () => {
  const first = await open();
  await first.click('hard', 'animals', '24');
  const { state } = first;
  const again = await (await open('', { state })).keys('enter');
  expect([sizeOf(again), again.record.opponent.level, again.record.deck]).toEqual([
    [24, 6],
    'hard',
    'animals',
  ]);
  expect((await open('--size 4', { state })).record).toMatchObject({
    opponent: null,
    deck: 'letters',
  });
  expect(memory('', { state, input: '2\n1 2\n\n' }).out).toContain('with 1 guess.');
});

test('motion that is turned off stays off', async () => {
  const first = await open('', { animation: true });
  await first.click('off');
  expect((await open('--size 4', { animation: true, state: first.state })).wakeIn).toBe(Infinity);
  expect((await open('--size 4', { animation: true })).wakeIn).toBeLessThan(34);
});

test('it shows the stars and the best of each size, the streak, and that the daily deal is done', async () => {
  const app = await open();
  await app.click('daily');
  expect(app.record.daily).toBe(TODAY);
  await win(app);
  await app.keys('n');
  expect([tileOf(app, 24), tileOf(app, 16)]).toMatchObject([
    { stars: 3, best: 12 },
    { stars: 0, best: null },
  ]);
  expect(app.text).toContain('daily (done, 1 day running)');
  await app.click('c share');
  expect(app.copied[0]).toMatch(/^Memory daily 2026-03-08[^]*\nmemory --size 4x6 .* --beat 12$/);

  const world = Object.assign(newWorld(), { date: '2026-03-09' });
  expect((await open('', { state: app.state, world })).text).toContain('daily (1 day running)');
});

test('it offers each unfinished game, and only when there is one', async () => {
  const empty = await open();
  expect(empty.text).not.toMatch(/resume/i);
  const { state } = empty;
  memory('--deal ABCABC --reveal each', { state, input: '2\n' });
  memory('--deal ABAB --reveal each', { state, input: '1\n' });
  const home = () => open('', { state });
  expect((await (await home()).keys('r')).faces).toBe('A***');
  expect((await (await home()).keys('up', 'up', 'right', 'enter')).faces).toBe('*B****');
  expect((await (await home()).click('1/2', 'r resume')).faces).toBe('*B****');
});

test('a short list offers only the sizes that it fills', async () => {
  const app = await open(`--deck ${newFile('five.csv', 'ant,a\nbee,b\ncat,c\ndog,d\neel,e\n')}`);
  expect(app.scene.prompt.tiles.map(({ cards }) => cards)).toEqual([4, 6, 10]);
  expect((await app.keys('1', '2', 'enter')).said).toContain('five.csv can fill only 10 cards');
});

test('ASCII offers only the decks that it can show', async () => {
  const { text } = await open('', { charset: 'ascii' });
  expect([text.includes('sums'), text.includes('emoji')]).toEqual([true, false]);
});

test('players can be named on the screen', async () => {
  const app = await open();
  await app.click(' 2  3', 'p names');
  await app.keys(...'Ada', 'enter', ...'Bo q', 'enter', 'enter');
  expect(app.text).toMatch(/Ada's turn[^]*Ada: 0 .* Bo q: 0/);
});

test('the daily deal is played with letters when the chosen list is too short', async () => {
  const app = await open(`--deck ${newFile('two.csv', 'dog,Hund\ncat,Katze\n')}`);
  expect((await app.keys('d')).record).toMatchObject({ daily: TODAY, deck: 'letters' });
});
