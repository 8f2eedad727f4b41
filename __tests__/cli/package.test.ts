import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { licencesOf } from '../../scripts/licences';
import { undoLinkToClone } from '../../scripts/git-install';
import { envOf, MEMORY } from '../command';
import { newFile, newFolder } from '../folders';
import { withUnixFiles } from '../systems';

const dist = join(MEMORY, '..');
const shipped = () => readFileSync(join(dist, 'LICENSES.txt'), 'utf8');

test('the licence of every bundled package is shipped in full', () => {
  const names = Array.from(shipped().matchAll(/^(\S+) \d+\.\d+\.\d+$/gm), ([, name]) => name);
  expect(names).toEqual(expect.arrayContaining(['blessed', 'sql.js', 'get-east-asian-width']));
  const licences = shipped().split(/^-{72}$/m);
  expect(licences.length).toBeGreaterThan(names.length);
  for (const licence of licences) expect(licence).toMatch(/copyright[^]*warrant/i);
});

test.each(['SQLite is in the public domain', 'Emscripten authors', 'Microsoft Corporation'])(
  'what has no package of its own is credited: %s',
  (credit) => expect(shipped()).toContain(credit),
);

test('a package that only names its licence fails the build', () => {
  const manifest = newFile('package.json', '{ "name": "terse", "license": "MIT" }');
  expect(() => licencesOf([join(manifest, '..')])).toThrow('terse comes without the text');
});

test('the built game plays with no node_modules beside it', () => {
  const copy = join(newFolder(), 'dist');
  cpSync(dist, copy, { recursive: true });
  const list = newFile('w.csv', 'dog,Hund\n');
  const args = [join(copy, 'memory.js'), '--deck', list, '--size', '2', '--no-save'];
  const env = envOf(newFolder());
  const out = execFileSync(process.execPath, args, { input: '1 2\n\n', env, encoding: 'utf8' });
  expect(out).toContain('Congratulations');
});

withUnixFiles.each([
  ['linux', 'lib/node_modules'],
  ['win32', 'node_modules'],
])('a global install from git on %s gets a real folder in %s', (platform, modules) => {
  const [prefix, clone] = [newFolder(), join(newFolder(), 'git-clone123')];
  const installed = join(prefix, modules, 'memory-tui');
  for (const folder of [clone, join(prefix, modules)]) mkdirSync(folder, { recursive: true });
  symlinkSync(clone, installed);
  for (const name of ['sharp', 'jest'])
    mkdirSync(join(clone, 'node_modules', name), { recursive: true });
  const packages = {
    '': {},
    'node_modules/sharp': {},
    'node_modules/jest': { dev: true },
    'node_modules/for-another-system': {},
  };
  writeFileSync(join(clone, 'package-lock.json'), JSON.stringify({ packages }));
  const env = { npm_config_global: 'true', npm_config_global_prefix: prefix };
  undoLinkToClone(clone, { env, platform });
  expect([lstatSync(installed).isDirectory(), existsSync(clone)]).toEqual([true, true]);
  expect(readdirSync(join(installed, 'node_modules'))).toEqual(['sharp']);
});

test('no install compiles the native parts of ssh2', () => {
  const { packages } = JSON.parse(readFileSync(join(__dirname, '../../package-lock.json'), 'utf8'));
  expect([
    packages['node_modules/ssh2'].hasInstallScript,
    packages['node_modules/cpu-features'],
  ]).toEqual([undefined, undefined]);
});
