// Which of a player's choices hold, and for how long.
import { rmSync } from 'node:fs';
import { newFile } from '../folders';
import { open } from './app';

test('the score to beat is saved with its game', async () => {
  const first = await (await open('--size 6 --beat 5')).pick(1);
  await first.close();
  expect((await open('--resume', { state: first.state })).record.beat).toBe(5);
});

test('a seed and a score to beat hold for one game', async () => {
  const app = await open('--size 6 --seed a --beat 5');
  expect(app.record).toMatchObject({ seed: 'a', beat: 5 });
  expect((await app.keys('n', 'enter')).record).toMatchObject({ seed: null, beat: null });
});

test('z starts a quiz, which asks a missed word again without teaching it', async () => {
  const app = await open(`--deck ${newFile('pets.csv', 'dog,Hund\ncat,Katze\n')}`);
  await app.keys('w', 'z');
  const lesson = app.session.lessons.current;
  lesson.answer(null);
  lesson.answer(null);
  expect(lesson.view.step).toMatchObject({ kind: 'check', again: true });
});

test('a list that is accepted in the preview is remembered, though no game follows', async () => {
  const path = newFile('pets.csv', 'dog,Hund\ncat,Katze\n');
  const app = await (await open()).send({ type: 'paste', text: path });
  await (await app.keys('enter')).close();
  const later = await open('', { state: app.state });
  expect(later.session.store.settings().lists).toMatchObject([{ path }]);
});

test('the daily deal is played with letters when the chosen list has moved', async () => {
  const rows = Array.from({ length: 12 }, (_, row) => `word ${row},answer ${row}`);
  const path = newFile('words.csv', rows.join('\n'));
  const { state } = await open(`--deck ${path} --size 4`);
  rmSync(path);
  const app = await (await open('', { state })).choose('Cards', 'words.csv');
  expect((await app.keys('d')).record.deck).toBe('letters');
});

test("--reset forgets a list's options, though no game follows", async () => {
  const path = newFile('pets.csv', 'dog,Hund\ncat,Katze\n');
  const { state } = await open(`--deck ${path} --columns 2,1 --size 4`);
  const { session } = await open(`--deck ${path} --reset`, { state });
  expect(session.store.settings().lists.map(({ options }) => options)).toEqual([{}]);
});
