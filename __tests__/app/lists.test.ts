import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { json, memory } from '../command';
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
  await byMouse.click('m more', 'open photos or a list');
  await byMouse.keys(...folder, 'enter');
  await byMouse.click('school/', 'pets.csv', 'Use this list', 'enter play');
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
  const choose = async (name) => {
    const app = await (await open('', { state })).keys('down');
    for (let turns = 0; turns < 20 && !app.text.includes(name); turns++) await app.keys('left');
    return app.click('Play');
  };
  expect(facesOf(await choose('pets.csv'))).toContain('Hund');
  renameSync(list, `${list}.old`);
  const app = await choose('pets.csv (moved)');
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

test('a doubt is told in one line, once in a window, and not after the preview', async () => {
  const list = newFile('words.csv', `${THREE_COLUMNS}broken line\n`);
  const notices = ({ lines }) => lines.filter((line) => line.includes('memory deck FILE'));
  const first = await (await open(`learn ${list}`)).keys('enter');
  expect([first.screen, notices(first)]).toEqual(['lesson', []]);

  const second = await open(`learn ${list}`, { state: first.state });
  expect(notices(second)).toEqual([expect.stringMatching(/Check line 4 .* says why\./)]);
  await second.keys('escape', 'w', 'enter');
  expect([second.screen, notices(second)]).toEqual(['lesson', []]);
});

test('the browser has help, but a question mark in a path is text', async () => {
  const app = await (await open()).keys('o', '?');
  expect(app.text).toContain('complete the name');
  expect((await app.keys('escape', 'a', '?')).text).toContain('a?_');
});

test('one key steps through the likely readings, and comes round', async () => {
  const app = await open(`--deck ${newFile('three.csv', 'dog,Hund,chien\ncat,Katze,chat\n')}`);
  const seen = [];
  for (let step = 0; step < 4; step++) seen.push((await app.click('next reading')).faces);
  expect(seen).toEqual(['dogchien', 'chienHund', 'Hundchien', 'dogHund']);
});

test('a file that is not Unicode opens the preview once, and is named on standard error', async () => {
  const list = newFile('czech.csv', Buffer.from('cat,ko\xe8ka\ndog,pes\n', 'latin1'));
  expect(memory(`deck ${list} --json`).err).toMatch(/windows-1252.*--encoding/);
  const app = await open(`--deck ${list}`);
  expect([app.screen, (await app.keys('n')).faces]).toEqual(['preview', 'catkočka']);
  await (await app.keys('enter')).close();
  expect((await open(`--deck ${list}`, { state: app.state })).screen).toBe('home');
});

test('a long folder says so, and can be paged by mouse', async () => {
  const folder = dirname(newFile('list0.csv', ''));
  for (let n = 1; n < 30; n++) writeFileSync(join(folder, `list${n}.csv`), '');
  const app = await (await paste(await (await open()).keys('o'), folder)).keys('enter');
  expect((await app.click('›')).text).toMatch(/ 12 of 31 /);
});
