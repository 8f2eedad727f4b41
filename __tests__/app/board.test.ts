import { LETTERS } from '../../src/engine/deal';
import { newFile } from '../folders';
import { open } from './app';

const start = (more = '') => open(`--deal CBACAB ${more}`);
const picked = async (more, ...numbers) => (await start(more)).pick(...numbers);
const cursorOf = (app) => app.cards.findIndex(({ cursor }) => cursor) + 1;

describe('keys', () => {
  test('the cursor starts on card 1, wraps, and stays on a picked card', async () => {
    const app = await start();
    const places = [];
    for (const keys of [[], ['left'], ['j'], ['l'], ['up'], ['5', 'enter']])
      places.push(cursorOf(await app.keys(...keys)));
    expect(places).toEqual([1, 3, 6, 4, 1, 5]);
  });

  test.each([
    [['enter'], 'C*****'],
    [['l', ' '], '*B****'],
    [['3', '1', 'backspace', 'enter'], '**A***'],
    [['д', 'enter'], '*B****'],
    [['enter', 'l', 'enter', 'escape'], '******'],
  ])('%j shows %s', async (keys, faces) => {
    expect((await (await start()).keys(...keys)).faces).toBe(faces);
  });

  test('й, in the place of q on a Russian keyboard, quits', async () => {
    expect((await (await start()).keys('й')).status).toBe(0);
  });

  test('a number that is no card says so and picks nothing', async () => {
    const app = await start();
    expect((await app.keys('9')).text).toContain('There is no card 9');
    expect((await app.keys('enter')).faces).toBe('******');
  });

  test('a blind first pick is marked, and its face is not in the scene', async () => {
    const app = await picked('--reveal both', 2);
    expect(app.cards[1]).toMatchObject({ state: 'marked', face: null, pair: null });
    expect(app.text).not.toMatch(/\bB\b/);
  });
});

describe('a slip of the finger', () => {
  test.each([
    ['r', 'r'],
    ['r', 'enter'],
    ['r', 'n'],
    ['r', 'escape'],
    ['n', 'escape'],
    ['n', 'r'],
  ])('%s then %s keeps the game', async (first, second) => {
    const app = await picked('', 1, 4);
    await app.keys(first);
    expect((await app.keys(second)).faces).toBe('C**C**');
  });

  test('a confirmed restart deals anew at the same shape', async () => {
    const app = await picked('--size 3x2', 1);
    await app.keys('r', 'y');
    expect([app.faces, app.record.columns, app.session.savedGames()]).toEqual(['******', 2, []]);
  });

  test('the restart of a seeded game says that the cards will be new', async () => {
    const app = await open('--size 6 --seed x');
    expect((await app.keys('r')).said).toContain('The cards will be new.');
    expect((await app.keys('y')).record.seed).toBeNull();
  });

  test('q asks first only if the game would be lost', async () => {
    expect((await (await picked('', 1)).keys('q')).status).toBe(0);
    expect((await (await start('--no-save')).keys('q')).status).toBe(0);
    const app = await (await picked('--no-save', 1)).keys('q');
    expect([app.status, app.said.includes('Quit anyway?')]).toEqual([null, true]);
    expect((await app.click('quit  ')).status).toBe(0);
  });
});

describe('the clock', () => {
  test('starts at the first pick and stops at the last', async () => {
    const app = await open('--deal AA');
    await app.wait(5000);
    await app.pick(1);
    expect((await app.wait(61_000)).text).toMatch(/Pairs .* 1:01/);
    await app.pick(2);
    expect((await app.wait(5000)).record.elapsedMs).toBe(61_000);
  });

  test.each([
    ['the help', (app) => app.keys('?'), (app) => app.keys('escape')],
    ['the statistics', (app) => app.keys('s'), (app) => app.keys('escape')],
    ['a window of 10x3', (app) => app.resize(10, 3), (app) => app.resize(80, 24)],
  ])('stands still behind %s, which hides the board', async (_, hide, show) => {
    const app = await (await picked('', 1)).wait(2500);
    await (await hide(app)).wait(10_000);
    expect([app.faces, app.wakeIn]).toEqual(['', Infinity]);
    expect([(await show(app)).record.elapsedMs, app.faces]).toEqual([2500, 'C*****']);
  });

  test('is all that an idle game wakes for, with motion on too', async () => {
    const app = await open('', { animation: true });
    const waits = [app.wakeIn];
    for (const keys of [['enter'], ['enter']])
      waits.push((await (await app.keys(...keys)).wait(2000)).wakeIn);
    expect(waits).toEqual([Infinity, Infinity, 1000]);
  });
});

describe('against the computer', () => {
  const missed = async () => (await open('--deal ABCDEFGHABCDEFGH --vs perfect')).pick(1, 2);
  const picksOf = (app) => app.record.game.picks;

  test('its picks come one at a time, after the miss has been seen', async () => {
    const app = await missed();
    const counts = [];
    for (const ms of [1100, 100, 800, 100]) counts.push(picksOf(await app.wait(ms)).length);
    expect(counts).toEqual([2, 3, 3, 4]);
  });

  test('its miss stays up until the player picks', async () => {
    const app = await (await missed()).wait(60_000);
    expect(app.cards.filter(({ state }) => state === 'miss')).toHaveLength(2);
    expect(app.record.game.turn).toBe(0);
  });

  test('input during its turn picks nothing, and hides nothing', async () => {
    const app = await missed();
    await app.keys('5', 'enter', 'right', ' ', 'escape');
    await app.clickAt(app.cards[7].rect);
    expect([picksOf(app), app.faces.slice(0, 3)]).toEqual([[0, 1], 'AB*']);
  });

  test('it waits while the help is open', async () => {
    const app = await (await missed()).keys('?');
    await app.wait(9000);
    expect(picksOf(await app.keys('escape'))).toHaveLength(2);
  });

  test('no tick of the old game touches a new one', async () => {
    const app = await (await missed()).wait(1100);
    await app.keys('r', 'y', '3', 'enter');
    expect(picksOf(await app.wait(5000))).toEqual([2]);
  });
});

test("whose turn it is shows in the cursor and the scores, and changes no card's back", async () => {
  const app = await start('--players 2 --names Ada,Bo');
  const turn = () => [app.cards[cursorOf(app) - 1].cursor, /▸ (\w+)/.exec(app.text)[1]];
  const backs = () => app.cards.map((card) => ({ ...card, cursor: null }));
  const before = backs();
  expect(turn()).toEqual([{ colour: 0 }, 'Ada']);
  await app.keys('enter', 'l', 'enter', 'escape');
  expect([turn(), backs()]).toEqual([[{ colour: 1 }, 'Bo'], before]);
});

test('the board gives the guesses and the best possible, and no par', async () => {
  const { text } = await picked('', 1, 2);
  expect(text).toMatch(/Guesses 1 +Best possible 3/);
  expect(text).not.toMatch(/\bpar\b/i);
});

test('a run of matches is counted up, and a miss ends it', async () => {
  const app = await open('--deal AABBCCDD');
  expect((await app.pick(1, 2, 3, 4)).text).toContain('2 in a row');
  expect((await app.pick(5, 7)).text).not.toContain('in a row');
});

describe('faces that differ', () => {
  test('share a colour only once matched, and are then shown side by side', async () => {
    const app = await open('--deal ABAB --deck sums');
    const colours = () => app.cards.map(({ pair }) => pair);
    await app.pick(1, 2);
    expect(colours()).toEqual([null, null, null, null]);
    await app.pick(3, 1);
    expect(colours()).toEqual([0, null, 0, null]);
    expect(app.text).toContain('A match: 2 = 1 + 1');
  });

  test('a face too long for its card is whole on the message line, and the cards stay put', async () => {
    const long = (n) => `${n} ${'very long words '.repeat(5)}end`;
    const list = newFile(
      'long.tsv',
      Array.from({ length: 26 }, (_, n) => `${long(n)}\tw${n}\n`).join(''),
    );
    const app = await open(`--deal ${LETTERS}${LETTERS} --size 4x13 --deck ${list} --no-header`);
    const rects = app.cards.map(({ rect }) => rect);
    expect((await app.pick(1, 2)).said).toContain(`${long(0)} and ${long(1)}`);
    expect(app.cards.map(({ rect }) => rect)).toEqual(rects);
    expect((await app.pick(3, 29, 4, 30, 3)).said).toContain(`${long(2)} = w2`);
  });

  test('a count gets a shape that suits its words, and a shape is kept', async () => {
    const columnsOf = async (size) =>
      (await open(`--size ${size} --deck capitals --seed a`)).record.columns;
    expect(await columnsOf('4x13')).toBe(13);
    expect(await columnsOf('52')).toBeLessThan(13);
  });
});

test('a blind pick can be taken back by mouse', async () => {
  const app = await picked('--reveal both', 2);
  expect((await app.click('take back')).record.game.first).toBeNull();
});

test('long names are shortened before they are given up', async () => {
  const { text } = await start('--names Annabella,Bartholomew,Christopher,Dominique');
  expect(text).toMatch(/Annabe: 0 .* Domini: 0/);
});

test('a notice leaves the hints in view', async () => {
  const { text } = await open('--daily --vs easy');
  expect(text).toMatch(/uses up the daily deal[^]*q quit/);
});

test('both buttons of a question fit its smallest window', async () => {
  const app = await picked('--no-save', 1);
  await app.keys('n', 'enter');
  expect((await app.resize(20, 8)).text).toMatch(/ {2}give it up[^]*keep it/);
});

test('four players are told apart in the status bar', async () => {
  expect((await open('--size 24 --players 4')).text).toMatch(/P1: 0.*P2: 0.*P3: 0.*P4: 0/);
});
