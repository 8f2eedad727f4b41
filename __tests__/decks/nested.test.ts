import './json-parser';
import { read } from './read';

const notes = [
  ['rot', 'red'],
  ['blau', 'blue'],
  ['gelb', 'yellow'],
];

test.each([
  [
    'notes with their fields in an array',
    'a.json',
    JSON.stringify({ options: [{ limit: 9 }], notes: notes.map((fields, id) => ({ id, fields })) }),
  ],
  [
    'underlining in a nested list',
    'a.md',
    notes.map(([a, b]) => `- ${a}\n  - <u>${b}</u>\n`).join('\n'),
  ],
  ['one line with colons', 'a.txt', notes.map((pair) => pair.join(':')).join(';')],
  ['one line with equals signs', 'a.txt', notes.map((pair) => pair.join(' = ')).join('; ')],
])('%s', async (_, name, text) => {
  expect((await read(text, name)).value?.pairs).toEqual(notes);
});
