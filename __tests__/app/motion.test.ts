import fc from 'fast-check';
import { open } from './app';

const moving = (args) => open(args, { animation: true });
const isMoving = (app) => app.cards.some(({ moved, state }) => moved || state === 'empty');

test('cards are dealt in, and a pick counts at once', async () => {
  const app = await moving('--deal ABCABC');
  await app.wait(50);
  expect(isMoving(app)).toBe(true);
  await app.clickAt(app.cards[3].rect);
  expect(app.record.game.picks).toEqual([3]);
});

test('a card has turned after 120 ms, and the next pick does not wait for that', async () => {
  const app = await (await moving('--deal ABCABC')).pick(1);
  expect(isMoving(await app.wait(60))).toBe(true);
  expect([isMoving(await app.wait(60)), app.faces]).toEqual([false, 'A*****']);
  expect((await app.pick(2, 3, 6)).record.game.guesses).toBe(2);
});

test('a miss shakes, and a match sparkles', async () => {
  const effectsOf = async (...picks) => {
    const app = await (await (await moving('--deal ABCABC')).pick(...picks)).wait(200);
    return [isMoving(app), app.scene.labels.some(({ text }) => text === '★')];
  };
  expect([await effectsOf(1, 2), await effectsOf(1, 4)]).toEqual([
    [true, false],
    [false, true],
  ]);
});

test('a flawless win is celebrated for at most four seconds', async () => {
  const app = await (await moving('--deal AA')).pick(1, 2);
  const frames = new Set();
  await app.wait(4000, () => frames.add(JSON.stringify(app.scene)));
  expect([frames.size > 30, app.wakeIn]).toEqual([true, Infinity]);
});

test("the computer's cursor travels to its card", async () => {
  const app = await (await moving('--deal ABCDEFGHABCDEFGH --vs perfect')).pick(1, 16);
  const path = new Set();
  await app.wait(1199, () => path.add(app.cards.findIndex(({ cursor }) => cursor)));
  await app.wait(1);
  const places = [...path];
  expect([places[0], places.at(-1)]).toEqual([15, app.record.game.picks[2]]);
  expect(
    places.slice(1).every((card, step) => [1, 4].includes(Math.abs(card - places[step]))),
  ).toBe(true);
});

test('a link that does not keep up gets no frames of motion', async () => {
  const app = await moving('--deal ABAB');
  app.keepsUp = false;
  expect([isMoving(await app.pick(1)), app.faces, app.wakeIn]).toEqual([false, 'A***', 1000]);
});

test('no frame shows a face that the player may not see', async () => {
  const step = fc.tuple(fc.integer({ min: 1, max: 6 }), fc.nat(200));
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('', '--reveal both', '--vs hard'),
      fc.array(step),
      async (rules, steps) => {
        const app = await moving(`--deal ABCABC --no-save ${rules}`);
        const check = () => {
          const allowed = app.session.game.view.cards.map(({ face }) => face);
          expect(
            app.cards.filter(({ face }, card) => face !== null && face !== allowed[card]),
          ).toEqual([]);
        };
        for (const [card, ms] of steps) {
          if (app.screen === 'board') await app.pick(card);
          check();
          await app.wait(ms, check);
        }
      },
    ),
    { numRuns: 60 },
  );
});
