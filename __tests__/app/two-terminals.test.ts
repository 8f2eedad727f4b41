// Two terminals on one session, each with a seat of its own.
import { open } from './app';

async function twoTerminals(args = '--deal ABAB --players 2') {
  const first = await open(args, { seat: 0 });
  const { session, world } = first;
  const second = await open('', { session, world, seat: 1, width: 100, height: 30, joins: true });
  return [first, second];
}

test('one is in the help while the other moves, and both then show the same board', async () => {
  const [first, second] = await twoTerminals();
  await first.pick(1, 2);
  await first.keys('?');
  await second.pick(3, 1);
  await first.keys('escape');
  expect([first.faces, second.faces]).toEqual(['A*A*', 'A*A*']);
});

test('a game that ends behind the help shows its result there too', async () => {
  const [first, second] = await twoTerminals();
  await (await first.pick(1, 2)).keys('?');
  await second.pick(3, 1, 2, 4);
  expect([first.screen, second.screen]).toEqual(['help', 'result']);
  expect((await first.keys('escape')).said).toContain('Player 2 wins');
});

test('a seat can neither pick nor turn a miss back out of turn', async () => {
  const [first, second] = await twoTerminals();
  expect((await second.pick(1)).faces).toBe('****');
  await first.pick(1, 2, 3);
  expect((await first.keys('escape')).faces).toBe('AB**');
});

test('the clock runs while either has the board in view', async () => {
  const [first, second] = await twoTerminals();
  await (await first.pick(1)).keys('?');
  await first.wait(2000);
  await second.keys('?');
  expect((await first.wait(5000)).record.elapsedMs).toBe(2000);
});

test('each puts a notice away for itself', async () => {
  const [first, second] = await twoTerminals();
  first.session.notify('The disk is full.');
  await first.keys('right');
  expect([first, second].map(({ text }) => text.includes('disk is full'))).toEqual([false, true]);
});
