import { shellWord } from '../../src/text/shell';
import { appendFileSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { json, memory } from '../command';
import { newFile } from '../folders';
import { launch, open } from './app';

const THREE_COLUMNS = 'dog,Hund,chien\ncat,Katze,chat\nbird,Vogel,oiseau\n';
const paste = (app, text) => app.send({ type: 'paste', text });
const facesOf = (app) => app.record.faces.toSorted();

test('a list is found by walking through folders, by keys and by mouse', async () => {
  const folder = dirname(newFile('notes.pdf', ''));
  mkdirSync(join(folder, 'school'));
  writeFileSync(join(folder, 'school', 'pets.csv'), 'dog,Hund\ncat,Katze\n');
  const [byKeys, byMouse] = [await open(), await open()];
  await byKeys.keys('o', ...folder, 'enter', 'down', 'down', 'enter', 'enter', 'enter', 'enter');
  await byMouse.click('m more', 'open photos or a list');
  await byMouse.keys(...folder, 'enter');
  await byMouse.click('school/', 'pets.csv', 'Use this list', 'enter start');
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
  expect(app.said).toMatch(/\/no\/such .*no.such cannot be opened/);
});

test('a list opens in the preview once, and again only when its form has changed', async () => {
  const list = newFile('pets.csv', 'dog,Hund\ncat,Katze\n');
  const first = await launch(`--deck ${list} --size 4`);
  const screenNow = async () =>
    (await launch(`--deck ${list} --size 4`, { state: first.state })).screen;
  expect([first.screen, await screenNow()]).toEqual(['preview', 'preview']);
  expect([(await first.keys('enter')).screen, await screenNow()]).toEqual(['board', 'board']);
  appendFileSync(list, 'bird,Vogel\n');
  expect(await screenNow()).toBe('board');
  writeFileSync(list, 'dog;Hund\ncat;Katze\n');
  expect(await screenNow()).toBe('preview');
});

test.each(['--columns 2,1', '--separator comma', '--seed x --beat 3'])(
  'a list that is opened with %s needs no preview',
  async (flags) => {
    const list = newFile('pets.csv', 'dog,Hund\ncat,Katze\n');
    expect((await launch(`--deck ${list} --size 4 ${flags}`)).screen).toBe('board');
  },
);

test('a list that an earlier release remembered counts as accepted', async () => {
  const list = newFile('pets.csv', 'dog,Hund\ncat,Katze\n');
  const { session, state } = await open();
  const lists = [{ path: list, options: {}, name: 'pets.csv', cards: 4 }];
  session.store.changeSettings((settings) => ({ ...settings, lists }));
  await session.store.flush();
  expect((await launch(`--deck ${list} --size 4`, { state })).screen).toBe('board');
});

test('a recent list whose form has changed is shown before its game', async () => {
  const list = newFile('pets.csv', 'dog,Hund\ncat,Katze\n');
  const app = await open(`--deck ${list}`);
  writeFileSync(list, 'English\tGerman\ndog\tHund\ncat\tKatze\n');
  expect((await app.click('Play')).screen).toBe('preview');
  expect((await app.keys('enter')).screen).toBe('board');
});

test('the preview follows a correction, and the list keeps it', async () => {
  const list = newFile('words.csv', THREE_COLUMNS);
  const app = await launch(`--deck ${list} --size 6`);
  expect([app.screen, app.faces]).toEqual(['preview', 'dogHund']);
  expect((await app.keys('down', 'right')).faces).toBe('dogchien');
  expect(facesOf(await app.keys('enter'))).toContain('oiseau');

  const again = await launch(`--deck ${list} --size 6`, { state: app.state });
  expect([again.screen, facesOf(again)]).toEqual(['board', facesOf(app)]);
  expect(json(`words ${list}`, app.state).words[0].back).toBe('chien');
});

test.each([
  ['a', 'dogchien'],
  ['f', 'catKatze'],
  ['n', 'dogchien'],
])('the key %s changes the reading at once', async (key, faces) => {
  const app = await launch(`--deck ${newFile('words.csv', THREE_COLUMNS)}`);
  expect((await app.keys(key)).faces).toBe(faces);
});

test('the header can be changed by mouse', async () => {
  const app = await launch(`--deck ${newFile('words.csv', THREE_COLUMNS)}`);
  expect((await app.click('is a header')).faces).toBe('catKatze');
});

test('a dialogue tells how a list is read, at its first opening only', () => {
  const list = newFile('pets.csv', 'dog,Hund\ncat,Katze\n');
  const state = dirname(list);
  const told = () => memory(`--deck ${list} --size 4`, { input: 'q\n', state }).err;
  expect(told()).toMatch(/^.*2 pairs.*"dog = Hund".*--columns 1,2 --separator comma.*\n$/);
  expect(told()).toBe('');
});

test('the reading in a report gives the same pairs again', () => {
  const list = newFile('words.txt', 'Week 1\nEnglish - German\ndog - Hund\ncat - Katze\n');
  const { pairs, reading } = json(`deck ${list}`);
  expect(reading).toEqual(expect.arrayContaining(['--columns', '1,2', '--header']));
  expect(JSON.parse(memory(['deck', list, '--json', ...reading]).out).pairs).toEqual(pairs);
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

test('the preview counts the pairs, and shows a row that gave none', async () => {
  const app = await launch(`--deck ${newFile('words.csv', `${THREE_COLUMNS}broken line\n`)}`);
  expect(app.said).toMatch(/3 of 4 rows became pairs\. Line 4 .*broken line/);
});

test('a skipped line is told with a command to paste, once in a window, and not after the preview', async () => {
  const list = newFile('words.csv', `${THREE_COLUMNS}broken line\n`);
  const command = `memory deck ${shellWord(list, process.platform)}`;
  const first = await open(`learn ${list}`);
  expect([first.screen, first.said.includes(command)]).toEqual(['lesson', false]);

  const second = await open(`learn ${list}`, { state: first.state, width: 200 });
  expect(second.said).toContain(`Check line 4 of words.csv; this says why: ${command}`);
  await second.keys('escape', 'w', 'enter');
  expect([second.screen, second.said.includes(command)]).toEqual(['lesson', false]);
});

test('the browser has help, but a question mark in a path is text', async () => {
  const app = await (await open()).keys('o', '?');
  expect(app.text).toContain('complete the name');
  expect((await app.keys('escape', 'a', '?')).text).toContain(' a? ');
});

test('an encoding that was guessed is named, in the preview and on standard error', async () => {
  const list = newFile('german.csv', Buffer.from('door,die T\xfcr\nbig,gro\xdf\n', 'latin1'));
  expect(memory(`deck ${list} --json`).err).toMatch(/windows-1252.*--encoding/);
  expect((await launch(`--deck ${list}`)).text).toContain('windows-1252');
});

test('a long folder says so, and can be paged by mouse', async () => {
  const folder = dirname(newFile('list0.csv', ''));
  for (let n = 1; n < 30; n++) writeFileSync(join(folder, `list${n}.csv`), '');
  const app = await (await paste(await (await open()).keys('o'), folder)).keys('enter');
  expect((await app.click('›')).text).toMatch(/ 18 of 31 /);
});
