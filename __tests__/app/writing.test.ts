// Written answers, undo, and the choices on a list's page.
import { json } from '../command';
import { newFile } from '../folders';
import { open } from './app';
import { outside } from './geometry';

const newList = () => newFile('pets.csv', 'dog,der Hund\ncat,die Katze\nleave,quit\n');
const write = (app, text) => app.keys(...text, 'enter');
const asked = (app) => app.cards[0].face;
const marks = (app) =>
  app.scene.labels.filter(({ tone }) => /letter/.test(tone)).map(({ text }) => text);
const misses = (app, flags) =>
  json(`words ${flags}`, app.state).words.map(({ answers, misses }) => `${misses}/${answers}`);

test('right answers follow each other, and no letter is taken for a key', async () => {
  const app = await write(await open(`learn ${newList()} --write`), 'der hund');
  expect([asked(app), app.text]).toEqual(['cat', expect.stringContaining('Right. dog = der Hund')]);
  await write(await write(app, 'die Katze?'), 'quit');
  expect([(await app.wait(1000)).status, app.said]).toEqual([
    null,
    expect.stringContaining('3 of 3 words right'),
  ]);
});

test('the field is edited at the caret, which is the cursor of the terminal', async () => {
  const app = await open(`learn ${newList()} --write`);
  const beforeCaret = () => {
    const { caret, labels } = app.scene;
    const { x, text } = labels.findLast(({ y }) => y === caret.y);
    return [text.trim(), caret.x - x - 1];
  };
  await app.keys(...'x 犬der Hnd', 'left', 'left', 'u');
  expect(beforeCaret()).toEqual(['x 犬der Hund', 10]);
  await app.keys(
    'home',
    'delete',
    'right',
    'right',
    'backspace',
    'ctrl-u',
    'end',
    ...' no',
    'ctrl-w',
  );
  expect(beforeCaret()).toEqual(['der Hund', 9]);
  await app.send({ type: 'paste', text: `\x1b[31m${'long '.repeat(30)}\nend` });
  expect(beforeCaret()).toEqual([expect.stringMatching(/^[ a-z]+ end$/), 46]);
  expect((await app.keys('enter')).scene.caret).toBeUndefined();
});

test('a near miss marks its letters, and "I was right" overrules the grader', async () => {
  const list = newList();
  const app = await write(await open(`learn ${list} --write`), 'das Hund');
  expect(app.text).toMatch(/No [^]*You wrote +das Hund[^]*Answer +der Hund/);
  expect(marks(app)).toEqual(['as', 'er']);
  await write(await app.click('I was right'), 'die Katse');
  expect([asked(app), marks(app), app.text.includes('Almost')]).toEqual(['cat', ['s', 'z'], true]);
  expect(asked(await app.keys('right', 'enter'))).toBe('leave');
  expect((await app.keys('enter')).text).not.toMatch(/No |I was right/);
  expect(misses(app, list)).toEqual(['0/1', '0/1', '1/1']);
});

test('undo asks again, from a question, a correction and the end', async () => {
  const list = newList();
  const app = await open(`learn ${list} --write --new 2`);
  expect(app.text).not.toContain('undo');
  expect(asked(await (await write(app, 'nein')).keys('ctrl-r'))).toBe('dog');
  expect(asked(await (await write(app, 'der Hund')).click('undo'))).toBe('dog');
  await write(await write(app, 'der Hund'), 'die Katze');
  expect(asked(await app.keys('ctrl-r'))).toBe('cat');
  expect(misses(app, list)).toEqual(['0/1', '0/0', '0/0']);
});

test.each(['', '--write'])('a reading is shown with the answer: %s', async (flag) => {
  const list = newFile('n5.csv', 'kanji,kana,meaning\n犬,いぬ,dog\n猫,ねこ,cat\n鳥,とり,bird\n');
  const app = await open(`learn ${list} --columns 1,3 --new 1 ${flag}`);
  expect(app.said).not.toContain('いぬ');
  expect((await app.click(flag ? ' I do not know  ' : 'I do not know')).said).toContain('いぬ');
  expect((await app.keys('enter')).faces).toBe('犬dog (いぬ)');
});

test("the list's page remembers how it is asked", async () => {
  const list = newList();
  const first = await open(`learn ${list} --new 0`);
  await first.click('See progress', 'write');
  await (await first.keys('down', 'right')).close();
  const app = await (await open('', { state: first.state })).keys('w');
  expect(app.text).toContain('asks "der Hund"');
  await write(await app.keys('enter'), 'dog');
  expect([misses(app, list), misses(app, `${list} --reverse`)[0]]).toEqual([
    ['0/0', '0/0', '0/0'],
    '0/1',
  ]);
});

test('with nothing due, Enter practises, and that never moves the schedule', async () => {
  const list = newList();
  const app = await open(`learn ${list} --write`);
  for (const answer of ['der Hund', 'die Katze', 'quit']) await write(app, answer);
  const before = json(`words ${list}`, app.state);
  expect((await app.keys('enter')).lines[0]).toContain('Practice');
  await app.keys('escape', 'w');
  expect((await app.click('Practise')).lines[0]).toContain('Practice');
  await app.keys('0');
  expect(json(`words ${list}`, app.state)).toEqual(before);
});

test.each([
  [40, 12],
  [80, 24],
  [200, 60],
])('at %ix%i a long written question stays inside the window', async (width, height) => {
  const list = newFile('long.tsv', `${'a long question '.repeat(15)}\t${'its answer '.repeat(20)}`);
  const app = await (
    await open(`learn ${list} --write`, { width, height })
  ).keys(...'its anser '.repeat(20));
  expect(outside(app.scene, app.window)).toEqual([]);
  await app.keys('enter');
  expect([outside(app.scene, app.window), app.text.includes('Go on')]).toEqual([[], true]);
});

test('typing the answer once more after a miss goes on at its Enter', async () => {
  const app = await write(await write(await open(`learn ${newList()} --write`), 'x'), 'der Hund');
  expect([asked(app), app.session.lessons.current.view.asked]).toEqual(['cat', 1]);
});

test("after a lesson in reverse, the list's page shows that direction", async () => {
  const app = await write(await open(`learn ${newList()} --write --reverse`), 'dog');
  expect((await app.keys('escape', 'w')).text).toContain('1 learning');
});
