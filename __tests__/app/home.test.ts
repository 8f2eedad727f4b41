import { memory } from '../command';
import { newFile } from '../folders';
import { ALL_COUNTS, TODAY } from '../games';
import { newWorld, perfectPicks } from '../sessions';
import { open } from './app';

const sizeOf = ({ record }) => [record.faces.length, record.columns];
const tilesOf = (app) => app.scene.prompt.tiles;
const chosenSize = (app) => tilesOf(app).find(({ chosen }) => chosen).text;
const clickSize = (app, size) =>
  app.clickAt(tilesOf(app).find(({ text }) => text === `${size}`).rect);
const BLIND = ['m more', 'both at', 'esc back'];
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
  [['left', 'left'], 8, 4],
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
  await app.click('24', '24');
  expect(chosenSize(await app.keys('4'))).toBe('4_');
});

test('a click on a size only chooses it, and Play deals', async () => {
  const app = await clickSize(await open(), 24);
  expect([app.screen, chosenSize(app)]).toEqual(['home', '24']);
  expect(sizeOf(await app.click('Play'))).toEqual([24, 6]);
});

test.each(ALL_COUNTS)('%d cards can be chosen by mouse, through "other"', async (cards) => {
  const app = await (await open()).click('other');
  expect(chosenSize(await clickSize(app, cards))).toBe(`${cards}`);
  expect((await app.click('Play')).cards).toHaveLength(cards);
});

test('one click reaches the animals, and the other arrow goes back', async () => {
  const app = await open();
  const clickArrow = (arrow) =>
    app.clickAt(app.scene.labels.find(({ text, target }) => target && text.includes(arrow)));
  expect((await clickArrow('›')).text).toContain('animals');
  expect((await clickArrow('‹')).text).toContain('letters');
  await clickArrow('›');
  expect((await app.click('Play')).record.deck).toBe('animals');
});

test.each([
  ['d', 'board'],
  ['w', 'learn'],
  ['o', 'browse'],
  ['p', 'players'],
  ['s', 'stats'],
  ['m', 'settings'],
])('%s leads to the screen "%s"', async (key, screen) => {
  expect((await (await open()).keys(key)).screen).toBe(screen);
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
  await byMouse.choose('Players', 'hard');
  await byMouse.choose('Cards', 'sums');
  await byMouse.click('24', 'Play');
  await byKeys.keys(...'lljlllljlll', 'enter');
  for (const app of [byMouse, byKeys]) {
    expect([sizeOf(app), app.record.opponent.level, app.record.deck]).toEqual([
      [24, 6],
      'hard',
      'sums',
    ]);
  }
});

describe.each([
  ['easy', 2],
  ['2 friends', 3],
])('the blind game is for one player, so with %s', (seating, players) => {
  test('it ends', async () => {
    const app = await (await open()).click(...BLIND);
    await app.choose('Players', seating);
    expect((await app.click('Play')).record.game.rules).toMatchObject({ players, reveal: 'each' });
  });

  test('it sends the other players away', async () => {
    const app = await (await open()).choose('Players', seating);
    await app.click(...BLIND, 'Play');
    expect(app.record.game.rules).toMatchObject({ players: 1, reveal: 'both' });
  });
});

test('the last choices come back, but not in a game started by flags or in the dialogue', async () => {
  const first = await open();
  await first.choose('Players', 'hard');
  await first.choose('Cards', 'animals');
  await first.click('24', 'Play');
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
  await first.click('m more', 'off');
  expect((await open('--size 4', { animation: true, state: first.state })).wakeIn).toBe(Infinity);
  expect((await open('--size 4', { animation: true })).wakeIn).toBeLessThan(34);
});

test('the colours that are chosen hold at once, and are remembered', async () => {
  const backgroundOf = ({ controller }) => controller.frame().preferences.theme;
  const first = await open();
  expect(backgroundOf(first)).toBe('auto');
  expect(backgroundOf(await first.click('m more', 'light'))).toBe('light');
  expect(backgroundOf(await open('', { state: first.state }))).toBe('light');
});

test('blind turning is remembered', async () => {
  const { state } = await (await open()).click(...BLIND, 'Play');
  const again = await open('', { state });
  expect(again.text).toContain('just me, blind');
  expect((await again.keys('enter')).record.game.rules.reveal).toBe('both');
});

test('one line holds what is waiting, and nothing else moves, whatever is chosen', async () => {
  const placesOf = ({ scene }) => [
    ...scene.prompt.tiles.map(({ rect }) => rect),
    ...scene.labels
      .filter(({ text, y }) => /^ +(Cards|Players|[‹›]|Play|Climb) *$/.test(text) || y === 23)
      .map(({ x, y, text }) => [x, y, text]),
  ];
  const app = await open();
  const firstDay = placesOf(app);
  const { state } = await win(await app.keys('d'));
  await (
    await (await open(`learn ${newFile('pets.csv', 'dog,Hund\ncat,Katze\n')}`, { state })).keys('0')
  ).close();
  memory('--deal ABAB --reveal each --profile default', { state, input: '1\n' });
  const world = Object.assign(newWorld(), { date: '2026-03-09' });
  const later = await open('', { state, world });
  expect(later.text).toMatch(/1 day running[^]*r resume .*0\/2 pairs.* w 1 word due/);
  for (const key of ['down', ...'llllll', 'down', ...'lllllllll'])
    expect(placesOf(await later.keys(key))).toEqual(firstDay);
});

test('left and right move between the tiles, and change nothing else', async () => {
  const app = await (await open()).keys('down', 'down', 'down', 'right', 'right', 'left');
  expect(app.text).toContain('just me');
  expect((await app.keys('enter')).record.mode.name).toBe('climb');
});

test('the tiles show the best of the chosen size, the streak, and that the daily deal is done', async () => {
  const app = await open();
  await app.click("Today's deal");
  expect(app.record.daily).toBe(TODAY);
  await win(app);
  await app.keys('n');
  expect((await clickSize(app, 24)).text).toMatch(/★★★ best 12 .*✓ 1 day running/);
  expect((await clickSize(app, 16)).text).not.toContain('★');
  expect((await (await clickSize(app, 24)).choose('Players', 'easy')).text).not.toContain('★');
  await app.keys('c');
  expect(app.copied[0]).toMatch(/^Memory daily 2026-03-08[^]*\nmemory --size 4x6 .* --beat 12$/);
  await app.keys('escape', 'c');
  expect(app.copied).toEqual([app.copied[0], app.copied[0]]);
});

test('it offers each unfinished game, and only when there is one', async () => {
  const empty = await open();
  expect(empty.text).not.toMatch(/resume/i);
  const { state } = empty;
  memory('--deal ABCABC --reveal each', { state, input: '2\n' });
  memory('--deal ABAB --reveal each', { state, input: '1\n' });
  const home = () => open('', { state });
  expect((await (await home()).keys('r')).faces).toBe('A***');
  expect((await (await home()).keys('up', 'right', 'enter', 'left', 'enter')).faces).toBe('*B****');
  expect((await (await home()).click('1/2', 'r resume')).faces).toBe('*B****');
});

test('a short list offers only the sizes that it fills', async () => {
  const app = await open(`--deck ${newFile('five.csv', 'ant,a\nbee,b\ncat,c\ndog,d\neel,e\n')}`);
  expect(tilesOf(app).map(({ text }) => text)).toEqual(['4', '6', '8', '10', 'other']);
  await app.click('other');
  expect(tilesOf(app).map(({ text }) => text)).toEqual(['2', '4', '6', '8', '10']);
  expect((await app.keys('1', '2', 'enter')).said).toContain('five.csv can fill only 10 cards');
});

test('ASCII offers only the decks that it can show', async () => {
  const app = await (await open('', { charset: 'ascii' })).keys('down');
  let text = '';
  for (let step = 0; step < 8; step++) text += (await app.keys('right')).text;
  expect([text.includes('sums'), text.includes('emoji')]).toEqual([true, false]);
});

test('visitors can be named from the settings, and are remembered', async () => {
  const app = await open();
  await app.click('m more', 'choose, add');
  await app.keys('v', ...'Ada', 'enter', 'v', ...'Bo q', 'enter', 'enter', 'enter');
  expect(app.text).toMatch(/Ada's turn[^]*Ada: 0 .* Bo q: 0/);
  expect((await open('', { state: app.state })).text).toContain('Ada, Bo q');
});

test('the daily deal is played with letters when the chosen list is too short', async () => {
  const app = await open(`--deck ${newFile('two.csv', 'dog,Hund\ncat,Katze\n')}`);
  expect((await app.keys('d')).record).toMatchObject({ daily: TODAY, deck: 'letters' });
});

test('the kind of pictures is remembered, and a flag overrules it', async () => {
  const first = await open();
  await (await first.keys('m')).click('sixel');
  const chosen = async (args) => {
    const app = await (await open(args, { state: first.state })).keys('m');
    return app.scene.labels.filter(({ tone }) => tone === 'chosen').map(({ text }) => text.trim());
  };
  expect((await chosen('')).join()).toContain('sixel');
  expect((await chosen('--pictures kitty')).join()).toContain('kitty');
});

test('a level that is beaten has a tick, and its tile tells the games won', async () => {
  const app = await (await win(await open('--size 16 --vs easy'))).keys('n');
  expect(app.text).toMatch(/the computer: easy ✓[^]*won 1 of 1/);
});

test('the game to resume shows the time that it was left with', async () => {
  const app = await (await (await open('--deal ABCABC')).pick(1, 2)).wait(11_000);
  expect((await app.keys('n')).text).toMatch(/resume.*0:11/);
});

test('choosing the blind game leaves a friend over the network out', async () => {
  const app = await (await open()).choose('Players', 'network');
  await app.keys('m', 'right', 'escape', 'enter');
  expect([app.screen, app.record.game.rules]).toMatchObject([
    'board',
    { reveal: 'both', players: 1 },
  ]);
});
