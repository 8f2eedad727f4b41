import { open } from './app';

const LONG = `It starts here, ${'and goes on '.repeat(20)}to its very end.`;

async function told(...notices) {
  const app = await open('--deal ABAB');
  for (const notice of notices) app.session.notify(notice);
  return app.settle();
}

test.each([[['Short.']], [[LONG]], [['One.', 'Two.', 'Three.']]])(
  'a notice takes the message line, and leaves the status bar: %#',
  async (notices) => {
    const { lines } = await told(...notices);
    expect(lines.at(-3)).toContain(notices[0].slice(0, 15));
    expect(lines.at(-2)).toContain('Guesses 0   Best possible 2');
  },
);

test('it goes by itself', async () => {
  const app = await told('Short.');
  expect(app.wakeIn).toBeLessThan(5000);
  expect((await app.wait(5000)).lines.at(-3).trim()).toBe('Pick a card.');
});

test.each([
  ['a key', (app) => app.keys('!')],
  ['a click', (app) => app.click('read all')],
])('%s shows a long one whole', async (_, read) => {
  const app = await read(await told(LONG));
  expect(app.said).toContain(LONG);
  expect((await app.keys('escape')).screen).toBe('board');
});
