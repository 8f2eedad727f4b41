import { json, memory } from '../command';
import { newFile } from '../folders';

const PETS = 'dog,der Hund\ncat,die Katze\n';
const learn = (content, flags, ...answers) => {
  const list = newFile('w.csv', content);
  return {
    list,
    ...memory(`learn ${list} ${flags}`, { input: answers.map((line) => `${line}\n`).join('') }),
  };
};
const misses = ({ list, state }, flags = '') =>
  json(`words ${list} ${flags}`, state).words.map((word) => word.due && word.misses);

test('--write asks, and gives the three verdicts', () => {
  expect(
    learn(PETS, '--write --quiz', '', 'die Katse', 'Der Hund', 'die Katze').lines.slice(0, 9),
  ).toEqual([
    'Write what goes with "dog":',
    'No: dog = der Hund',
    'Write what goes with "cat":',
    'Almost: cat = die Katze',
    'Write what goes with "dog":',
    'Right.',
    'Write what goes with "cat":',
    'Right.',
    'Lesson done: 0 of 2 words right the first time.',
  ]);
});

test('a right answer is never a command, and a command is no answer', () => {
  const { lines } = learn(
    'links,left\naufhören,quit\nzurück,undo\n',
    '--write --no-header',
    'left',
    'left',
    'quit',
    'undo',
  );
  expect(lines.filter((line) => /Right|to go/.test(line))).toEqual([
    'Right.',
    '2 words to go.',
    'Right.',
    'Right.',
  ]);
});

test('undo asks again, even from the game, and "I was right" overrules', () => {
  const run = learn(PETS, '--write', 'undo', 'der Köter', 'I was right', 'x', 'undo', 'die Katze');
  expect(run.out).toMatch(
    /no answer to take back[^]*Counted as right[^]*Now find[^]*Taken back.\nWrite what goes with "cat"[^]*2 of 2/,
  );
  expect(misses(run)).toEqual([0, 0]);
});

test('n skips the game', () => {
  expect(learn(PETS, '--write --new 1', '', 'n', 'der Hund').out).toMatch(
    /Once more[^]*Right\.\nLesson done/,
  );
});

test('--reverse has its own schedule, which is that of --columns 2,1', () => {
  const run = learn(PETS, '--write --reverse --new 1', 'dog');
  expect([
    run.lines[0],
    misses(run),
    misses(run, '--reverse'),
    misses(run, '--columns 2,1'),
  ]).toEqual(['Write what goes with "der Hund":', [null, null], [0, null], [0, null]]);
  expect(json('words capitals --reverse').words[0]).toMatchObject({
    front: 'Paris',
    back: 'France',
  });
});

test('--practice ends with a score and the missed words, and stores nothing', () => {
  const run = learn('dog,der Hund\n', '--write --practice', '', 'der Hund');
  expect([run.lines.slice(-3), misses(run)]).toEqual([
    ['Practice done: 0 of 1 word right the first time.', 'Missed:', '  dog = der Hund'],
    [null],
  ]);
});

test('a reading that was left out is shown with the answer', () => {
  const list = 'expression,reading,meaning\n食べる,たべる,to eat\n水,みず,water\n';
  expect(learn(list, '--write', 'to eat').out).toContain('Right.\nReading: たべる\n');
  expect(learn(list, '--write --reverse --columns 1,3', '').out).toContain(
    'No: to eat = 食べる\nReading: たべる\n',
  );
});

test('with nothing due, memory words says that new words wait', () => {
  expect(memory('words hiragana').out).toContain('Nothing is due today.\n46 new words wait');
});
