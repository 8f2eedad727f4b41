import { flawlessPicks, missOn } from '../games';
import { newWorld, perfectPicks } from '../sessions';
import { open } from './app';
import { outside } from './geometry';

const clear = (app) => app.pick(...flawlessPicks(app.record.game));
const hearts = (app) => app.session.game.view.hearts.left;

async function lose(app) {
  const miss = missOn(app.record.game);
  while (app.screen === 'board') await app.pick(...miss);
  return app.wait(4000);
}

test('a lost heart is felt on every card, until a key, which counts as usual', async () => {
  const app = await (await open('climb', { animation: true })).wait(1000);
  const miss = missOn(app.record.game);
  await (await app.pick(...miss, ...miss)).wait(150);
  expect(app.cards.map(({ isAlarmed, moved }) => isAlarmed && !!moved)).toEqual(
    Array(4).fill(true),
  );
  await app.keys('down');
  expect(app.cards.filter(({ isAlarmed }) => isAlarmed)).toEqual([]);
  await app.pick(...miss);
  expect((await app.clickAt(app.cards[3].rect)).record.game.first).toBe(3);
});

test('the last heart shows where the cards lay, until any key', async () => {
  const app = await open('climb');
  const miss = missOn(app.record.game);
  while (app.screen === 'board') await app.pick(...miss);
  expect([app.faces, app.said]).toEqual([
    app.record.faces.join(''),
    expect.stringContaining('Out of hearts.'),
  ]);
  expect((await app.keys('z')).said).toMatch(/easy.*medium.*hard.*Out of hearts on board 1/);
});

test('the top is celebrated longest, until a key', async () => {
  const app = await open('climb --no-save', { animation: true });
  while (app.screen === 'board') await clear(app);
  expect([(await app.wait(6500)).wakeIn, app.said]).toEqual([
    25,
    expect.stringMatching(/reached the top.*on your first climb/),
  ]);
  expect((await app.keys('right')).wakeIn).toBe(Infinity);
});

test('the home screen, a win and the command all start one', async () => {
  const won = await (await open('--deal AA')).pick(1, 2);
  const apps = [await open('climb'), await (await open()).click('Climb'), await won.click('Climb')];
  apps.push(await (await open()).keys('down', 'down', 'down', 'right', 'enter'));
  for (const app of apps)
    expect(app.text).toMatch(/Guesses 0 +Best possible 2 +♥ ♥ ♥ +Board 1 of 11 +Score 0/);
});

test('a lapse breaks a heart, marks the card, and says where it was', async () => {
  const app = await open('climb --seed plum');
  const { rules } = app.record.game;
  const [first, second] = missOn(app.record.game);
  await app.pick(first, second, rules.deal.lastIndexOf(rules.deal[0]) + 1, second);
  expect(app.text).toMatch(
    new RegExp(`You had seen the other ${app.record.faces[0]}, at 1\\.[^]*♥ ♥ ✗`),
  );
  expect(app.cards[0]).toMatchObject({ cursor: 'heart', face: null });
  expect((await clear(app)).said).toContain('a heart comes back');
  expect(hearts(app)).toBe(3);
});

test.each([true, false])(
  'the next board follows by itself, and takes any early pick (motion: %s)',
  async (animation) => {
    const app = await clear(await open('climb', { animation }));
    expect(app.text).toContain('Board 1 of 11');
    expect((await app.wait(1500)).text).toContain('Board 2 of 11');
    expect((await (await clear(app)).keys('enter')).record.game.picks).toEqual([0]);
    await clear(app);
    expect((await app.clickAt(app.cards[11].rect)).record.game.picks).toEqual([11]);
    expect(app.cards).toHaveLength(12);
  },
);

test('leaving and coming back keeps every pick, and returns no heart', async () => {
  const app = await clear(await open('climb'));
  const miss = missOn(app.record.game);
  await app.pick(...miss, ...miss);
  await app.close();
  const back = await open('', { state: app.state });
  expect(back.said).toContain('climb, letters, 2 pairs');
  expect((await back.keys('r')).text).toMatch(/♥ ♥ ✗ +Board 2 of 11 +Score 2/);
});

test('a climb that was left between two boards goes on with the next', async () => {
  const app = await clear(await open('climb'));
  const back = await (await open('--resume', { state: app.state })).wait(1000);
  expect(back.text).toContain('Board 2 of 11: 6 cards.');
});

test('the end tells how it stands to the best, and Enter climbs again', async () => {
  const app = await lose(await clear(await open('climb')));
  expect([app.screen, app.said]).toEqual([
    'result',
    expect.stringContaining('Next time, beat 2 pairs'),
  ]);
  await (await clear(await app.keys('enter'))).wait(1000);
  const [one, other, ...rest] = perfectPicks(app.record.game.rules.deal);
  expect((await app.pick(one, other)).said).toContain('That passes your best of 2!');
  await lose(await app.pick(...rest));
  expect(app.said).toMatch(
    /your best.*Out of hearts on board 3, with 8 cards\. Your best, by 3! The easy computer gets 6 pairs/,
  );
  await lose(await app.keys('enter'));
  expect(app.said).toContain('5 short of your best, 5.');
  expect((await app.keys('v')).screen).toBe('review');
  expect((await app.keys('escape', 'n')).said).toMatch(/Climb ever larger boards best 5/);
});

test('what is shared gives the same boards, and for its sender they are practice', async () => {
  const app = await lose(await clear(await open('climb --deck animals')));
  const { faces } = app.record;
  await app.keys('c');
  const [heading, score, stairs, command] = app.copied[0].split('\n');
  expect([heading, score, stairs]).toEqual([
    'Memory climb, animals',
    '2 pairs in 0:00, board 2 of 11',
    '▁··········',
  ]);
  const again = await lose(
    await clear(await open(command.replace('memory ', ''), { state: app.state })),
  );
  expect([again.record.faces, again.said]).toEqual([faces, expect.stringContaining('Practice')]);
});

test.each([
  [80, 24, 'unicode'],
  [80, 24, 'ascii'],
  [200, 60, 'console'],
])('the whole climb fits %dx%d in %s', async (width, height, charset) => {
  const app = await open('climb --no-save', { width, height, charset });
  while (app.screen === 'board') {
    expect((await app.wait(1000)).lines.at(-2)).toMatch(/Guesses.*Best possible.*Board.*Score/);
    await clear(app);
  }
  expect((await app.wait(1000)).said).toContain('You have reached the top: all 11 boards!');
  expect(outside(app.scene, app.window)).toEqual([]);
});

test('r ends a climb with the pairs that it has, also before the next board is begun', async () => {
  const app = await (await clear(await open('climb'))).keys('r');
  expect(app.said).toContain('End here, with 2 pairs?');
  expect((await app.keys('y')).screen).toBe('result');
  expect((await open('', { state: app.state })).said).toMatch(/best 2/);
  expect(app.session.savedGames()).toEqual([]);
});

test('a challenge is in the status bar and in the result', async () => {
  const app = await open('climb --beat 7');
  expect(app.lines.at(-2)).toMatch(/To beat 7 pairs +Best possible 2 +♥/);
  expect((await lose(await clear(app))).said).toContain(
    'The challenger wins: 7 pairs beat your 2.',
  );
});

test.each([
  [9, '****'],
  [11, 'AB**'],
])(
  'resumed after %d minutes, it shows %s, and the first move only turns them back',
  async (minutes, faces) => {
    const first = await (await open('climb --seed plum')).pick(1, 2);
    await (await first.keys('escape')).close();
    const world = Object.assign(newWorld(), { ms: minutes * 60_000 });
    const app = await open('--resume', { state: first.state, world });
    expect(app.faces.replace(/[A-Z]{2}/, 'AB')).toBe(faces);
    await app.pick(3);
    expect(app.record.game.picks).toHaveLength(minutes < 10 ? 3 : 2);
    expect(app.faces.slice(0, 2)).toBe('**');
  },
);

test("the line under a first card names its partner's face", async () => {
  const app = await (await open('climb --deck capitals')).pick(1);
  const { faces, game } = app.record;
  expect(app.said).toContain(`Find "${faces[game.rules.deal.lastIndexOf(game.rules.deal[0])]}"`);
});
