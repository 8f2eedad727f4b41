import { perfectPicks } from '../sessions';
import { open } from './app';
import { outside } from './geometry';

const HEADINGS = /Bests|Slips per pair|Days played|How long you|Past games|Against the computer/g;
const LARGE = { width: 200, height: 60 };

async function afterSoloGames(options = {}) {
  const app = await open('--deal CBACAB', options);
  await app.pick(1, 2, 3, 4, 5, 6, 1, 2, 3, 5, 1, 4, 2, 6);
  await app.keys('enter');
  return (await app.pick(...perfectPicks(app.record.game.rules.deal))).keys('s');
}

test('without a game there is no panel, and one line says what to do', async () => {
  const app = await (await open()).keys('s', 'tab', 'down', 'enter');
  expect(app.text).not.toMatch(HEADINGS);
  expect(app.said).toContain('Finish a game');
});

test('games against the computer show only their own panels', async () => {
  const app = await (await open('--deal AA --vs easy')).pick(1, 2);
  await app.keys('s');
  expect(app.text.match(HEADINGS)).toEqual(['Days played', 'Against the computer']);
  expect(app.said).toMatch(/1 won, 0 drawn, 0 lost.*Finish a solo game/);
  expect((await app.keys('tab')).text.match(HEADINGS)).toEqual(['Past games']);
});

test('solo games leave out the computer, and a curve with too few chances', async () => {
  const app = await afterSoloGames(LARGE);
  expect(app.text.match(HEADINGS)).toEqual([
    'Bests',
    'Slips per pair',
    'Days played',
    'Past games',
  ]);
  expect(app.text).toMatch(/6 +★★★ +3 +4\.3/);
  expect(app.said).toContain('Play more solo games');
  expect(app.scene.labels.filter(({ tone }) => tone === 'good')).toEqual([]);
});

test('a past game opens in the review or as a challenge', async () => {
  const app = await (await afterSoloGames()).click('past games', '7 guesses');
  expect(app.said).toContain('7 guesses: par is');
  await app.keys('escape', 'up', 'c');
  expect(app.copied[0]).toContain('--beat 3');
});

test('the help names the keys', async () => {
  expect((await (await afterSoloGames()).keys('?')).said).toContain('choose a past game');
});

test.each([
  [40, 11],
  [80, 22],
  [120, 36],
])('every panel can be reached in %dx%d, inside the window', async (width, height) => {
  const app = await (await afterSoloGames()).resize(width, height);
  const found = new Set();
  for (let page = 0; page < 4; page++) {
    for (const heading of app.text.match(HEADINGS)) found.add(heading);
    expect(outside(app.scene, app.window)).toEqual([]);
    await app.keys('tab');
  }
  expect(found.size).toBe(4);
});
