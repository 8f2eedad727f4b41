import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { guessing, memory } from '../command';
import { newFile, newFolder } from '../folders';
import { damage, folderOf, numbered } from './samples';

const WITHOUT_SHARP = `
  const Module = require('node:module');
  const load = Module._load;
  Module._load = (name, ...rest) => load(name === 'sharp' ? 'not-installed' : name, ...rest);`;
const withoutSharp = () => ['--require', newFile('without-sharp.js', WITHOUT_SHARP)];

const run = (args, { cache = newFolder(), ...options } = {}) =>
  memory(args, { ...options, env: { XDG_CACHE_HOME: cache } });

test('memory deck lists the photos by name, and each that is skipped with its reason', async () => {
  const folder = await folderOf([
    'dog.jpg',
    'dog.png',
    'cat.PNG',
    'Oma.webp',
    'tree.gif',
    'bad.png',
  ]);
  damage(join(folder, 'bad.png'));
  copyFileSync(join(folder, 'dog.jpg'), join(folder, 'dog 2.jpg'));
  for (const name of ['phone.HEIC', 'notes.txt', '._dog.jpg'])
    writeFileSync(join(folder, name), 'x');
  const { pairs, cards, skipped } = JSON.parse(run(['deck', folder, '--json']).out);
  expect(pairs).toEqual(['Oma', 'cat', 'dog', 'tree'].map((name) => [name, name]));
  expect(cards).toBe(8);
  expect(skipped.map(({ text, reason }) => `${text}: ${reason}`)).toEqual([
    'bad.png: it is damaged',
    'dog.png: it has the same name as dog.jpg',
    'dog 2.jpg: it is a copy of dog.jpg',
    expect.stringMatching(/^phone.HEIC: it is damaged/),
  ]);
});

test('a folder whose only photo is damaged is refused', async () => {
  const folder = await folderOf(['bad.png']);
  damage(join(folder, 'bad.png'));
  expect(run(['--deck', folder])).toMatchObject({
    err: expect.stringContaining('bad.png is skipped: it is damaged.'),
    status: 2,
  });
});

test('without sharp a folder is refused, unless its deal is in the cache', async () => {
  const folder = await folderOf(numbered(3));
  damage(join(folder, 'p11.png'));
  const [cache, args] = [newFolder(), ['--deck', folder, '--size', '6', '--seed', 'a']];
  expect(run(args, { cache, node: withoutSharp() })).toMatchObject({
    err: expect.stringContaining('Photos need the package sharp'),
    status: 2,
  });
  const input = guessing('1 2', '3 4');
  const { out, err } = run(args, { cache, input });
  expect(out).toContain('p12');
  expect(run(args, { cache, input, node: withoutSharp() })).toMatchObject({ out, err });
});

test('--no-save writes no cache', async () => {
  const [folder, cache] = [await folderOf(['dog.png']), newFolder()];
  const args = ['--deck', folder, '--size', '2', '--no-save'];
  expect(run(args, { cache, input: guessing('1 2') }).status).toBe(0);
  expect(readdirSync(cache)).toEqual([]);
});

test('a challenge names the folder, and not as the built-in deck of its name', async () => {
  const folder = await folderOf(['dog.png'], join(newFolder(), 'animals'));
  const { state } = run(['--deck', folder, '--size', '2'], { input: guessing('1 2') });
  expect(run(['share'], { state }).out).toContain('--deck ./animals ');
});
