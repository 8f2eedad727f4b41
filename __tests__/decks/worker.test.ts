import { openDeck } from '../../src/decks/open';
import { deckJson } from '../../src/decks/report';
import { memory } from '../command';
import { newFile } from '../folders';
import { play } from '../play/terminal';
import { workbook } from './samples';
import { withUnixTools } from '../systems';

const rows = (count) => Array.from({ length: count }, (_, n) => [`tree ${n}`, `el árbol ${n}`]);
const longText = () => `English,Spanish\n${rows(16_001).join('\n')}\nlone,\n`;

/** Makes the program say when it starts a worker. */
const spy = () => ['-r', newFile('spy.js', `process.on('worker', () => console.error('worker'));`)];

test.each([
  ['a long text', 'worker\n', longText],
  ['a large workbook', 'worker\n', () => workbook({ Words: rows(3000) })],
  ['a short text', '', () => rows(3000).join('\n')],
])('%s gives the same list as on the main thread, and says %j', async (_, said, make) => {
  const file = newFile('list', await make());
  const { out, err } = memory(['deck', file, '--json'], { node: spy() });
  expect(err).toBe(said);
  expect(JSON.parse(out)).toMatchObject(deckJson((await openDeck(file)).value));
});

test("a worker's refusal names the file and the cause", () => {
  const file = newFile('list.xlsx', 'PK\x03\x04'.padEnd(30_000));
  const { err, status } = memory(['deck', file], { node: spy() });
  expect([err, status]).toEqual([expect.stringMatching(/^worker\n.*list.xlsx: .*damaged/), 2]);
});

withUnixTools('a long list is previewed with all its pairs', async () => {
  const game = await play('', { node: spy() });
  await game.type('o').sees('Own cards');
  await game.type(newFile('list.csv', longText()), '\r').sees('16001 of 16003 rows');
  expect(game.errors).toBe('worker\n');
});

withUnixTools('Ctrl-C does not wait for a worker', async () => {
  const endless = newFile(
    'endless.js',
    `const threads = require('worker_threads');
    threads.Worker = class extends threads.Worker {
      constructor() {
        super('for (;;);', { eval: true });
        process.stdout.write('busy');
      }
    };`,
  );
  const game = await play('', { node: ['-r', endless] });
  await game.type('o').sees('Own cards');
  await game.type(newFile('list.csv', longText()), '\r').until(() => game.raw.includes('busy'));
  await game.type('\x03').sees('[status 130, tty restored]');
});

test('a seed deals from a long list as it always has', () => {
  const args = ['--deck', newFile('list.csv', longText()), '--size', '4', '--seed', 'hello'];
  expect(memory(args, { input: '1 2\n' }).out).toContain('el árbol 739  el árbol 14906  *  *');
});
