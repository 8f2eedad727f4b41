// One intention is one action, and quick, deliberate play is never slowed.
import { newFile } from '../folders';
import { open } from './app';

const key = (name) => ({ type: 'key', key: name });
const clickOn = (app, number) => ({ type: 'click', ...app.cards[number - 1].rect });

/** Sends each input after so many milliseconds. */
async function timed(app, ...steps) {
  for (const [ms, input] of steps) {
    await app.wait(ms);
    app.controller.input([input], app.world.ms);
    await app.settle();
  }
  return app;
}

const held = (name, firstRepeatMs) => [
  [0, key(name)],
  [firstRepeatMs, key(name)],
  ...Array(20).fill([33, key(name)]),
];
const lesson = () =>
  open(
    `learn ${newFile('w.csv', Array.from({ length: 9 }, (_, n) => `w${n},x${n}\n`).join(''))} --quiz --no-header`,
  );
const answersOf = ({ session }) => [...session.store.answers()].length;

test('a double click on the second card leaves the miss up', async () => {
  const app = await open('--deal ABCABC');
  await timed(app, [0, clickOn(app, 1)], [600, clickOn(app, 2)], [150, clickOn(app, 2)]);
  expect(app.faces).toBe('AB****');
  expect((await timed(app, [500, clickOn(app, 2)])).faces).toBe('*B****');
});

test('a double click on Play turns no card', async () => {
  const app = await open();
  const play = { type: 'click', ...app.scene.labels.find(({ text }) => text.trim() === 'Play') };
  expect((await timed(app, [0, play], [150, play])).faces).toBe('*'.repeat(16));
});

test('clicks on other cards count at once', async () => {
  const app = await open('--deal ABCABC');
  await timed(app, ...[1, 2, 3, 6].map((card) => [1, clickOn(app, card)]));
  expect([app.faces, app.record.game.guesses]).toEqual(['**C**C', 2]);
});

test.each([true, false])(
  'Enter twice on the last card shows the win, with motion %s',
  async (animation) => {
    const app = await open('--deal AA', { animation });
    await timed(
      app,
      [0, key('enter')],
      [50, key('right')],
      [50, key('enter')],
      [100, key('enter')],
    );
    expect((await app.wait(2000)).said).toContain('Congratulations');
  },
);

test('Enter right after a click on the last card does not skip the win', async () => {
  const app = await open('--deal AA', { animation: true });
  await timed(app, [0, clickOn(app, 1)], [50, clickOn(app, 2)], [100, key('enter')]);
  expect(app.said).toContain('Congratulations');
});

test.each([
  ['enter', 250],
  ['enter', 660],
  [' ', 500],
  ['1', 500],
])('%j held in a lesson, repeating after %d ms, is one answer', async (name, ms) => {
  const app = await timed(await lesson(), ...held(name, ms));
  expect(answersOf(await app.wait(1000))).toBe(1);
});

test('a digit twice within 50 ms is one answer', async () => {
  const app = await lesson();
  const right = key(app.cards.find(({ face }) => face === 'x0').number);
  expect(answersOf(await (await timed(app, [0, right], [50, right])).wait(1000))).toBe(1);
});

test('a second press of Enter counts within a tenth of a second, or as soon as another key follows', async () => {
  const dealt = async () => timed(await open(), [0, key('enter')], [400, key('enter')]);
  expect((await (await dealt()).wait(100)).record.game.picks).toEqual([0]);
  expect(
    (await timed(await dealt(), [10, key('right')], [10, key('enter')])).record.game.picks,
  ).toEqual([0, 1]);
});

test('arrows and the digits of a number repeat freely', async () => {
  const app = await timed(
    await open('--size 16'),
    ...['right', 'right', 'enter', '1', '1', 'enter'].map((name) => [5, key(name)]),
  );
  expect(app.record.game.picks).toEqual([2, 10]);
});

test('a typed number turns its card, even one of the miss that lies open', async () => {
  expect((await (await open('--deal ABCABC')).pick(3, 4, 3)).faces).toBe('**C***');
});

test('the unshifted digit row of a French keyboard gives digits', async () => {
  const app = await (await open()).keys('&', 'é', 'enter', '&', 'à', 'enter');
  expect([app.cards.length, app.record.game.picks]).toEqual([12, [9]]);
});
