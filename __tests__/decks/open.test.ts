import { execFileSync } from 'node:child_process';
import { closeSync, openSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { json, memory } from '../command';
import { newFile, newFolder } from '../folders';

const list = () =>
  newFile('week.csv', 'Front,Back,Notes\ndog,der Hund,noun\ncow,\ncat,die Katze\n');

test('memory deck shows what was understood, and what was skipped and why', () => {
  expect(memory(['deck', list()]).lines).toEqual([
    'week.csv: 2 pairs, split at each comma.',
    'The faces come from columns 1 and 2; the others are left out.',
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
    err: 'memory: week.csv can fill only 4 cards, not 6.\n',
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

test.each([
  ['no such file', () => join(newFolder(), 'missing.csv')],
  ['empty', () => newFile('list.csv', '')],
  ['a folder', newFolder],
  ['Save As', () => newFile('list.xlsx', 'PK\x03\x04')],
  ['over 20 MB', tooLarge],
  ['over 2,000,000 lines', () => newFile('list.csv', 'a\n'.repeat(2_000_001))],
  ['does not end', () => '/dev/zero'],
])('a refusal says "%s", with status 2', (cause, makeFile) => {
  expect(memory(['--deck', makeFile()])).toMatchObject({
    out: '',
    err: expect.stringContaining(cause),
    status: 2,
  });
});

test('a pipe that stays open does not hang it', () => {
  const pipe = join(newFolder(), 'pipe');
  execFileSync('mkfifo', [pipe]);
  const writer = openSync(pipe, 'r+');
  const { err, status } = memory(['deck', pipe]);
  closeSync(writer);
  expect([err, status]).toEqual([expect.stringContaining('does not end'), 2]);
});
