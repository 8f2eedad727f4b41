import { flagOf } from '../../src/decks/import/findings';
import { optionsText, profileFlag } from '../../src/messages/flags';
import { hasMouse } from '../../src/stdio/capabilities';
import { shellWord } from '../../src/text/shell';
import { memory } from '../command';
import { newFile } from '../folders';
import { perfectPicks } from '../sessions';
import { open } from './app';

test.each([
  ['win32', '20.20.0', false],
  ['win32', '22.16.0', false],
  ['win32', '22.17.0', true],
  ['win32', '23.11.0', false],
  ['win32', '24.1.0', false],
  ['win32', '24.2.0', true],
  ['win32', '26.0.0', true],
  ['linux', '20.0.0', true],
])('on %s, Node %s has the mouse: %s', (platform, version, has) => {
  expect(hasMouse(platform, version)).toBe(has);
});

test.each([true, false])('the help offers clicks only with a mouse: %s', async (mouse) => {
  const { text } = await (await open('--size 4', { mouse })).keys('?');
  expect(text).toContain('How to play');
  expect(text.includes('clicked')).toBe(mouse);
});

test.each([
  ['wörter.csv', 'wörter.csv'],
  ['my words.csv', '"my words.csv"'],
  ["Ann's R&D (100%).csv", `"Ann's R&D (100%).csv"`],
  ['1,2', '"1,2"'],
  ['@home', '"@home"'],
  ['$HOME', '"$([char]36)HOME"'],
  ['%OS%', '"$([char]37)OS%"'],
  ['"`”\n', '"$([char]34)$([char]96)$([char]8221)$([char]10)"'],
  ['a\\b\\', '"a\\b$([char]92)"'],
])('on Windows, %j is typed as %s', (text, word) => {
  expect(shellWord(text, 'win32')).toBe(word);
});

test('the flags in advice are quoted for Windows', () => {
  const options = { sheet: 'Week 2' };
  expect(optionsText(options, 'win32')).toBe('--sheet "Week 2"');
  expect(flagOf({ proposal: options }, 'win32')).toBe('--sheet "Week 2"');
  expect(profileFlag('Ann Lee', 'unicode', 'win32')).toBe(' --profile "Ann Lee"');
});

test('a challenge is quoted for Windows, and no line of it ends in a backslash', async () => {
  const list = newFile('pets.csv', 'dog,Hund\ncat,Katze\n');
  const app = await open(`--deck ${list} --size 4 --seed a,rather,long,seed,for,a,friend`, {
    platform: 'win32',
  });
  await app.pick(...perfectPicks(app.record.game.rules.deal));
  const { text } = await app.keys('c');
  expect(app.copied[0]).toContain('--seed "a,rather,long,seed,for,a,friend"');
  expect(text).toContain('--beat');
  expect(text).not.toContain('\\');
});

test('a file that was given without its flag is quoted in the advice', () => {
  expect(memory(['my words.csv']).err).toMatch(/--deck ['"]my words\.csv['"]/);
});
