import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { memory } from '../command';
import { newFile, newFolder } from '../folders';
import { play } from '../play/terminal';
import { withUnixTools } from '../systems';

/** Makes the program list the bundles that it loads. */
const spy = () => [
  '-r',
  newFile(
    'spy.js',
    `const [vm, path] = [require('vm'), require('path')];
    vm.Script = class extends vm.Script {
      constructor(source, options) {
        super(source, options);
        const cache = this.cachedDataRejected === false ? 'cached' : 'compiled';
        console.error(path.basename(options.filename), cache);
      }
    };`,
  ),
];

withUnixTools('the full screen starts from the code cache, without the CSV library', async () => {
  const game = await play('', { node: spy() });
  await game.type('q').sees('[status 0');
  expect(game.errors).toBe('main.js cached\nblessed.js cached\n');
});

withUnixTools('a Node with small ICU, whose Intl.Segmenter crashes, plays with emoji', async () => {
  const smallIcu = newFile('small-icu.js', 'Intl.Segmenter = function () { process.abort(); };');
  const game = await play('--deck animals --deal ABAB', { node: ['-r', smallIcu] });
  await game.pick(1, 3, 2, 4).sees('Congratulations');
  expect(game.errors).toBe('');
});

test('the plain dialogue does not load blessed, and a word list loads the CSV library', () => {
  const args = ['--size', '2', '--no-header', '--deck', newFile('list.csv', 'a,b\n')];
  expect(memory(args, { node: spy(), input: '1 2\n\n' }).err).toBe(
    'main.js cached\nreader.js cached\ncsv-parse-sync.js cached\n',
  );
});

describe('on a Node other than the one that built it', () => {
  function start(state, flags = '', env = {}) {
    const other = newFile(
      'other.js',
      "Object.defineProperty(process, 'version', { value: 'v0' });",
    );
    const run = memory(`stats ${flags}`, { state, env, node: ['-r', other, ...spy()] });
    expect([run.status, run.out]).toEqual([0, expect.stringContaining('No games yet')]);
    return run.err.trim();
  }

  test('the second start has a code cache, and one that is damaged is made again', () => {
    const state = newFolder();
    expect([start(state), start(state)]).toEqual(['main.js compiled', 'main.js cached']);
    const folder = join(state, '.cache', 'memory-tui', 'code');
    const path = join(folder, readdirSync(folder, { recursive: true }).at(-1));
    writeFileSync(path, readFileSync(path).fill(7, 5000, 5100));
    expect([start(state), start(state)]).toEqual(['main.js compiled', 'main.js cached']);
  });

  test('--no-save writes nothing, and a cache that cannot be written is done without', () => {
    const state = newFolder();
    start(state, '--no-save');
    start(state, '', { XDG_CACHE_HOME: newFile('no-folder', '') });
    expect(readdirSync(state)).toEqual([]);
  });
});
