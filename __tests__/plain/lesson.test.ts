import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { converse, json, memory } from '../command';
import { newFile, newFolder } from '../folders';

const list = () => newFile('pets.csv', 'dog,der Hund\ncat,die Katze\n');
const logOf = (state) => join(state, 'memory-tui', 'answers.jsonl');

test('a quiz asks, says right or no, asks the missed word again, and ends with status 0', async () => {
  const { child, hears, ended } = converse(`learn ${list()} --quiz`);
  let asked = 0;
  const answer = async (word, choice) => {
    asked += 1;
    let out = await hears('Enter a number');
    while (out.split('Enter a number').length <= asked)
      out = await new Promise((resolve) => child.stdout.once('data', () => resolve(hears(''))));
    const question = out.slice(out.lastIndexOf('What goes'));
    expect(question).toMatch(
      new RegExp(
        `^What goes with "${word}"\\?\n1: d.*\n2: d.*\nEnter a number from 1 to 2, or 0 if you do not know:\n$`,
      ),
    );
    child.stdin.write(`${choice ? new RegExp(`(\\d): ${choice}`).exec(question)[1] : 0}\n`);
  };
  await answer('dog', null);
  await answer('cat', 'die Katze');
  await answer('dog', 'der Hund');
  expect(await ended).toMatchObject({
    status: 0,
    out: expect.stringMatching(/No: dog = der Hund\n[^]*Right\.\n[^]*Right\.\n[^]*1 of 2 words/),
  });
});

test('words --json has the public keys, and a day with nothing to ask ends with status 0', () => {
  const file = list();
  const { state } = memory(`learn ${file} --new 1`, { input: '0\n' });
  expect(json(`words ${file}`, state)).toEqual({
    total: 2,
    unseen: 1,
    due: 0,
    words: [
      {
        front: 'dog',
        back: 'der Hund',
        due: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
        answers: 1,
        misses: 1,
      },
      { front: 'cat', back: 'die Katze', due: null, answers: 0, misses: 0 },
    ],
  });
  expect(memory(`learn ${file} --new 1`, { state })).toMatchObject({
    status: 0,
    out: expect.stringContaining('Nothing is due'),
  });
});

test('a kill and a damaged line lose no other answer', async () => {
  const [file, state] = [list(), newFolder()];
  const { child, hears, ended } = converse(`learn ${file}`, state);
  child.stdin.write('0\n');
  await hears('No: dog');
  child.kill('SIGKILL');
  await ended;
  appendFileSync(logOf(state), '{"version":1,"da');
  const before = readFileSync(logOf(state), 'utf8');
  expect(memory(`learn ${file}`, { state, input: '0\n' }).err).toContain('damaged');
  expect([
    json(`words ${file}`, state).unseen,
    readFileSync(logOf(state), 'utf8').startsWith(before),
  ]).toEqual([0, true]);
});

test('--no-save writes nothing', () => {
  expect(readdirSync(memory(`learn ${list()} --no-save`, { input: '0\n0\n' }).state)).toEqual([]);
});

test('a deck of twins has nothing to learn', () => {
  expect(memory('learn emoji')).toMatchObject({
    status: 2,
    err: expect.stringContaining('two different faces'),
  });
});
