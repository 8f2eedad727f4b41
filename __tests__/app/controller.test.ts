// What waits for what: input, ticks and effects.
import { open } from './app';

const key = (key) => ({ type: 'key', key });

test('input does not wait for the figures of the home screen', async () => {
  const app = await open('--size 6');
  const { history } = app.session;
  const overview = await history.overview();
  let finishReading;
  const reading = new Promise((resolve) => (finishReading = () => resolve(overview)));
  const read = jest.spyOn(history, 'overview').mockReturnValue(reading);
  app.controller.input([key('n'), key('?')]);
  const { screen } = app;
  finishReading();
  await app.settle();
  expect([screen, read.mock.calls.length > 0]).toEqual(['help', true]);
});

test('a game stands still while the window is too small for it', async () => {
  const app = await (await open('--deal ABCABC --vs easy')).pick(1, 2);
  await (await app.resize(10, 3)).wait(5000);
  expect([app.wakeIn, app.record.game.picks]).toEqual([Infinity, [0, 1]]);
  await (await app.resize(80, 24)).wait(5000);
  expect(app.record.game.picks.length).toBeGreaterThan(2);
});

test('a second behind the help is not on the clock', async () => {
  const app = await (await open('--size 6')).pick(1);
  await (await app.keys('?')).wait(1000);
  await (await app.keys('escape')).wait(300);
  expect(app.record.elapsedMs).toBe(300);
});

test('a pick that arrives together with Ctrl-C counts before the exit', async () => {
  const app = await open('--size 6');
  let picksAtExit;
  app.controller.caller.exit = () => (picksAtExit = app.record.game.picks);
  await app.keys('enter', 'ctrl-c');
  expect(picksAtExit).toEqual([0]);
});
