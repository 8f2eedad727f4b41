import { isFile } from '../../src/decks/paths';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openDeck } from '../../src/decks/open';
import { previewList } from '../../src/decks/preview';
import { readFolder, resolveTyped } from '../../src/session/folders';
import { envOf, MEMORY } from '../command';
import { newFile, newFolder } from '../folders';
import { withAnyBytesInNames, withUnixFiles, withUnixTools } from '../systems';

const listedIn = (folder) => readFolder(folder).value.entries.at(-1).path;

withUnixTools.each([1, 50_000])('a list of %d rows is read in a removed working folder', (rows) => {
  const list = newFile('w.csv', 'dog,Hund\n'.repeat(rows));
  const script = 'mkdir gone; cd gone; rmdir ../gone; exec "$@"';
  const command = [process.execPath, MEMORY, 'deck', '../w.csv', '--json'];
  const out = execFileSync('sh', ['-c', script, 'sh', ...command], {
    cwd: join(list, '..'),
    env: envOf(newFolder()),
    maxBuffer: Infinity,
  });
  expect(JSON.parse(out).pairs).toEqual([['dog', 'Hund']]);
});

withUnixFiles('a name that ends in a space opens, whether listed or typed', async () => {
  const folder = join(newFile('w.csv ', 'dog,Hund\n'), '..');
  expect(resolveTyped('w.csv ', folder)).toBe(listedIn(folder));
  expect((await openDeck(listedIn(folder))).value.deck.pairs).toEqual([['dog', 'Hund']]);
});

withAnyBytesInNames('a name that is not UTF-8 is given as the cause', async () => {
  const folder = newFolder();
  writeFileSync(Buffer.from(`${folder}/caf\xe9.csv`, 'latin1'), 'dog,Hund\n');
  const path = listedIn(folder);
  for (const { error } of [await openDeck(path), await previewList(path, {}), readFolder(path)]) {
    expect(error).toContain('Its name is not UTF-8');
  }
});

withUnixTools('a pipe counts as a file, and a preview says why it leaves it alone', async () => {
  const pipe = join(newFolder(), 'pipe');
  execFileSync('mkfifo', [pipe]);
  expect(isFile(pipe)).toBe(true);
  expect((await previewList(pipe, {})).error).toContain('It is a pipe');
});

withUnixFiles.each(['file:///a%20b.csv', 'file://laptop/a%20b.csv'])('%s is a path', (dropped) => {
  expect(resolveTyped(dropped, '/home')).toBe('/a b.csv');
});

test.each([
  ['file:///C:/w.csv', 'C:\\w.csv'],
  ['file://server/share/w.csv', '\\\\server\\share\\w.csv'],
  ['D:\\lists\\w.csv', 'D:\\lists\\w.csv'],
  ["& 'c:\\my words.csv'", 'c:\\my words.csv'],
])('on Windows, %s is %s', async (dropped, path) => {
  const { fileURLToPath } = jest.requireActual('node:url');
  jest.resetModules();
  jest.doMock('node:path', () => jest.requireActual('node:path').win32);
  jest.doMock('node:url', () => ({
    fileURLToPath: (url) => fileURLToPath(url, { windows: true }),
  }));
  const onWindows = await import('../../src/session/folders');
  expect(onWindows.resolveTyped(dropped, 'C:\\Users')).toBe(path);
});
