import { execFileSync } from 'node:child_process';
import { closeSync, openSync, truncateSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openDeck } from '../../src/decks/open';
import { json, memory } from '../command';
import { newFile, newFolder } from '../folders';
import { ankiPackage, basic, workbook } from './samples';
import { withUnixFiles, withUnixTools } from '../systems';

const list = () =>
  newFile('week.csv', 'Front,Back,Notes\ndog,der Hund,noun\ncow,\ncat,die Katze\n');

test('memory deck shows what was understood, and what was skipped and why', () => {
  expect(memory(['deck', list()]).lines).toEqual([
    'week.csv: 2 pairs, split at each comma.',
    'The faces come from columns 1 and 2; the others are left out.',
    'It is read with --columns 1,2 --separator comma --encoding utf-8 --header.',
    'It can fill 4 cards.',
    '  dog = der Hund',
    '  cat = die Katze',
    'Skipped:',
    '  line 1 (a header): Front,Back,Notes',
    '  line 3 (one side of the pair is missing): cow,',
  ]);
  expect(json(`deck ${list()}`).pairs).toEqual([
    ['dog', 'der Hund'],
    ['cat', 'die Katze'],
  ]);
});

test('a game says when a row was left out, and when the list is too short', () => {
  expect(memory(['--deck', list()]).lines[0]).toContain('Check line 3 of week.csv');
  expect(memory(['--deck', list(), '--size', '6'])).toMatchObject({
    err: expect.stringMatching(/\nmemory: week.csv can fill only 4 cards, not 6\.\n$/),
    status: 2,
  });
});

test('a seed draws the same board from a list', () => {
  const file = newFile('list.csv', [...'abcdefgh'].map((x) => `${x},${x}${x}`).join('\n'));
  const { lines } = memory(`--deck ${file} --size 4 --seed hello`, { input: '1 2\n\n3 4\n' });
  expect([lines[4], lines.at(-3)]).toEqual(['aa  ff  *  *', '*  *  f  a']);
});

function tooLarge() {
  const file = newFile('large.csv', '');
  truncateSync(file, 20_000_001);
  return file;
}

withUnixFiles.each([
  ['no such file', () => join(newFolder(), 'missing.csv')],
  ['empty', () => newFile('list.csv', '')],
  ['a folder', newFolder],
  ['Save As', () => newFile('list.xlsx', 'PK\x03\x04')],
  ['over 20 MB', tooLarge],
  ['over 1,050,000 lines', () => newFile('list.csv', 'a\n'.repeat(1_050_001))],
  ['does not end', () => '/dev/zero'],
])('a refusal says "%s", with status 2', (cause, makeFile) => {
  expect(memory(['--deck', makeFile()])).toMatchObject({
    out: '',
    err: expect.stringContaining(cause),
    status: 2,
  });
});

withUnixTools('a pipe that stays open does not hang it', () => {
  const pipe = join(newFolder(), 'pipe');
  execFileSync('mkfifo', [pipe]);
  const writer = openSync(pipe, 'r+');
  const { err, status } = memory(['deck', pipe]);
  closeSync(writer);
  expect([err, status]).toEqual([expect.stringContaining('does not end'), 2]);
});

withUnixTools(
  'a pipe is read although its writer is late, and other work goes on meanwhile',
  async () => {
    const pipe = join(newFolder(), 'pipe');
    execFileSync('mkfifo', [pipe]);
    const opening = openDeck(pipe);
    // Opening a pipe to write waits until it has a reader.
    await writeFile(pipe, 'dog,Hund\n');
    expect((await opening).value).toMatchObject({
      deck: { pairs: [['dog', 'Hund']] },
      source: null,
    });
  },
);

test('a file can be opened again from its source', async () => {
  const [path, options] = [list(), { columns: '1,3' }];
  expect((await openDeck(path, options)).value.source).toEqual({ path, options });
});

test('a built-in deck takes no options', async () => {
  expect((await openDeck('sums', { sheet: undefined })).value).toMatchObject({
    list: null,
    source: null,
  });
  expect((await openDeck('sums', { header: false })).error).toBe(
    '--no-header is for a word list in a file, and sums is a built-in deck.',
  );
});

test('a column that is left out is named in the JSON and at the start of a game', () => {
  const file = newFile('n5.csv', 'expression,reading,meaning\n雲,くも,cloud\n橋,はし,bridge\n');
  const reason =
    'column 2 (reading) is left out; --columns 1+2,3 changes that, to "雲 くも = cloud"';
  expect(json(`deck ${file}`)).toMatchObject({
    columns: ['expression', 'reading', 'meaning'],
    warnings: [{ line: 2, text: '雲,くも,cloud', reason }],
  });
  expect(memory(['--deck', file]).lines[0]).toContain(
    'n5.csv: column 2 (reading) is left out, as in "雲,くも,cloud"; --columns 1+2,3 changes that, to "雲 くも = cloud".',
  );
});

test.each([
  ['list.xlsx', () => workbook({ Words: [['dog', 'Hund']] })],
  ['list.apkg', () => ankiPackage([basic([['dog', 'Hund']])])],
  ['list.json', () => '{"dog": "Hund"}'],
  ['list.md', () => 'Q: dog\nA: Hund<br>&nbsp;\n'],
])('the built program reads %s', async (name, make) => {
  expect(json(`deck ${newFile(name, await make())}`).pairs).toEqual([['dog', 'Hund']]);
});
