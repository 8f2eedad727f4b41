import { memory } from '../command';
import { newFile } from '../folders';
import { play } from '../play/terminal';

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

test('the full screen starts from the code cache, without the CSV library', async () => {
  const game = await play('', { node: spy() });
  await game.type('q').sees('[status 0');
  expect(game.errors).toBe('main.js cached\nblessed.js cached\n');
});

test('a Node with small ICU, whose Intl.Segmenter crashes, plays with emoji', async () => {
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
