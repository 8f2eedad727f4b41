import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { json } from '../command';
import { newFile } from '../folders';
import { open } from './app';

const THREE_COLUMNS = 'dog,Hund,chien\ncat,Katze,chat\nbird,Vogel,oiseau\n';
const paste = (app, text) => app.send({ type: 'paste', text });
const facesOf = (app) => app.record.faces.toSorted();

test('a list is found by walking through folders, by keys and by mouse', async () => {
  const folder = dirname(newFile('notes.pdf', ''));
  mkdirSync(join(folder, 'school'));
  writeFileSync(join(folder, 'school', 'pets.csv'), 'dog,Hund\ncat,Katze\n');
  const [byKeys, byMouse] = [await open(), await open()];
  await byKeys.keys('o', ...folder, 'enter', 'down', 'enter', 'enter', 'enter', 'enter');
  await byMouse.click('open a list');
  await byMouse.keys(...folder, 'enter');
  await byMouse.click('school/', 'pets.csv', 'use this list', 'enter play');
  for (const app of [byKeys, byMouse])
    expect(facesOf(app)).toEqual(['Hund', 'Katze', 'cat', 'dog']);
});

test('a file that is dropped on the home screen opens in the preview', async () => {
  const app = await paste(await open(), `'${newFile('my words.csv', 'dog,Hund\ncat,Katze\n')}' `);
  expect([app.screen, app.faces]).toEqual(['preview', 'dogHund']);
});

test('a path that leads nowhere says so, and stays to be mended', async () => {
  const app = await open();
  await app.keys('o', ...'/no/such', 'enter');
  expect(app.said).toMatch(/\/no\/such_.*\/no\/such cannot be opened/);
});

test('a list in doubt opens in the preview, follows a correction, and keeps it', async () => {
  const list = newFile('words.csv', THREE_COLUMNS);
  const app = await open(`--deck ${list} --size 6`);
  expect([app.screen, app.faces]).toEqual(['preview', 'dogHund']);
  expect((await app.keys('down', 'right')).faces).toBe('dogchien');
  expect(facesOf(await app.keys('enter'))).toContain('oiseau');

  const again = await open(`--deck ${list} --size 6`, { state: app.state });
  expect([again.screen, facesOf(again)]).toEqual(['board', facesOf(app)]);
  expect(json(`words ${list}`, app.state).words[0].back).toBe('chien');
});

test('the header can be changed by mouse', async () => {
  const app = await open(`--deck ${newFile('words.csv', THREE_COLUMNS)}`);
  expect((await app.click('is a header')).faces).toBe('catKatze');
});

test('a recent list is among the decks, and says so once it has moved', async () => {
  const list = newFile('pets.csv', 'dog,Hund\ncat,Katze\n');
  const { state } = await open(`--deck ${list} --size 4`);
  expect(facesOf(await (await open('', { state })).click('pets.csv', 'enter play'))).toContain(
    'Hund',
  );
  renameSync(list, `${list}.old`);
  const app = await (await open('', { state })).click('pets.csv (moved)', 'enter play');
  expect([app.screen, app.said]).toEqual(['home', expect.stringContaining('pets.csv has moved')]);
});

test('a seeded board from a file shows a mark that differs when the list does', async () => {
  const markOf = async (words) =>
    /board (\w{4})/.exec(
      (await open(`--deck ${newFile('a.csv', words)} --size 4 --seed x`)).text,
    )[1];
  const mark = await markOf('dog,Hund\ncat,Katze\n');
  expect([await markOf('dog,Hund\ncat,Katze\n'), await markOf('dog,Hund\ncat,Kater\n')]).toEqual([
    mark,
    expect.not.stringMatching(mark),
  ]);
});

test('the preview counts the lines that give no pair', async () => {
  const app = await open(`--deck ${newFile('words.csv', `${THREE_COLUMNS}broken line\n`)}`);
  expect(app.text).toContain('3 pairs, 1 line skipped');
});
