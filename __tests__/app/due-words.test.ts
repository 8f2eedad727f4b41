// What the home screen and a list's page say is waiting.
import { mkdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addDays } from '../../src/records/dates';
import { newFile, newFolder } from '../folders';
import { TODAY } from '../games';
import { newWorld } from '../sessions';
import { launch, open } from './app';

const WORDS = Array.from({ length: 20 }, (_, n) => `word${n},Wort${n}`).join('\n');

/** Misses three words, and gives the home screen of the next day. */
async function nextDay(flags, between = () => {}) {
  const path = newFile('list.csv', WORDS);
  const app = await open(`learn ${path} --new 3 --quiz ${flags}`);
  for (let n = 0; n < 3; n++) app.session.lessons.current.answer(null);
  await app.close();
  between(path, app);
  return open('', {
    state: app.state,
    world: { ...newWorld(), today: () => addDays(TODAY, 1), lessonDay: () => addDays(TODAY, 1) },
  });
}

test('words stay due when their file is touched', async () => {
  const home = await nextDay('', (path) => utimesSync(path, 1000, 1000));
  expect(home.text).toMatch(/3 (words )?due/);
});

test('the page says what the lesson will hold', async () => {
  const page = await (await nextDay('')).keys('w');
  expect(page.said).toContain('The lesson holds 3 due words and 10 new words.');
});

test('both directions are told of', async () => {
  const home = await nextDay('--reverse');
  expect(home.text).toMatch(/3 (words )?due/);
  const page = await (await home.keys('w')).click('forward');
  expect(page.said).toContain('Due the other way round: 3 words.');
});

test('a remembered option that no longer works is dropped, and the others stay', async () => {
  const [state, path] = [newFolder(), newFile('list.csv', 'dog,Hund,chien\ncat,Katze,chat\n')];
  const options = { encoding: 'x-cp1251', columns: '1,3' };
  const { size, mtimeMs } = statSync(path);
  const list = { path, options, name: 'list.csv', cards: 4, stamp: `${size} ${mtimeMs}` };
  mkdirSync(join(state, 'memory-tui'));
  writeFileSync(
    join(state, 'memory-tui', 'settings.json'),
    JSON.stringify({ version: 1, lists: [list] }),
  );
  const app = await launch(`--deck ${path} --deal ABAB`, { state });
  expect(app.said).toContain('no longer read with --encoding x-cp1251');
  expect(app.record.faces).toContain('chien');
});

test("the preview does not count an Anki export's # lines as rows", async () => {
  const path = newFile('anki.txt', '#separator:tab\n#html:false\ndog\tHund\ncat\tKatze\n');
  expect((await launch(`--deck ${path}`)).said).toContain('2 of 2 rows became pairs.');
});
