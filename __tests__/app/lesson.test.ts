import { json } from '../command';
import { newFile } from '../folders';
import { newWorld, perfectPicks } from '../sessions';
import { open } from './app';
import { outside } from './geometry';

const WORDS = { dog: 'Hund', cat: 'Katze', bird: 'Vogel' };
const newList = () => newFile('pets.csv', Object.entries(WORDS).join('\n'));

const rightCard = (app) => app.cards.find(({ face }) => face === WORDS[app.cards[0].face]);
const answerRight = (app) => app.clickAt(rightCard(app).rect);

test('a lesson checks, meets, plays and checks again, and counts as no game', async () => {
  const list = newList();
  const app = await open(`learn ${list}`);
  expect([app.cards[0].face, app.cards.length]).toEqual(['dog', 4]);
  expect((await app.keys(rightCard(app).number)).text).toMatch(/1\/3[^]*Right\./);

  await app.click('I do not know');
  expect(app.text).toContain('No: cat = Katze');
  expect(app.cards.find(({ state }) => state === 'better').face).toBe('Katze');
  await answerRight(await app.click('go on'));
  expect([app.faces, app.said.includes('Meet these words')]).toEqual(['catKatze', true]);

  await app.keys('enter');
  expect(
    app.cards
      .map(({ side }) => side)
      .toSorted()
      .join(),
  ).toBe('answer,answer,answer,word,word,word');
  await app.pick(...perfectPicks(app.record.game.rules.deal));
  await answerRight(await app.click('go on'));
  expect(app.said).toMatch(/2 of 3 words right.*cat = Katze.*Next due: 1 word tomorrow/);
  expect(json('stats', app.state).games).toBe(0);
  expect(
    json(`words ${list}`, app.state).words.map(({ answers, misses }) => [answers, misses]),
  ).toEqual([
    [1, 0],
    [1, 1],
    [1, 0],
  ]);
});

test('--quiz leaves out meeting and playing, and the arrows reach "I do not know"', async () => {
  const app = await open(`learn ${newList()} --quiz --new 1`);
  await app.keys('down', 'enter', 'enter');
  expect((await answerRight(app)).said).toContain('0 of 1 word right');
});

test('with nothing due it offers more new words or a free game', async () => {
  const list = newList();
  const { state } = await answerRight(await open(`learn ${list} --new 1`));
  const idle = () => open(`learn ${list} --new 1`, { state });
  expect((await idle()).text).toContain('Nothing is due today.');
  expect((await (await idle()).click('free game')).faces).toBe('******');
  expect((await (await idle()).click('more new words')).cards[0].face).toBe('cat');
});

test('home shows what is due, and leads by the progress to the lesson', async () => {
  const first = await open(`learn ${newList()} --new 1`);
  await (await first.keys('0')).close();
  const app = await open('', {
    state: first.state,
    world: Object.assign(newWorld(), { date: '2026-03-09' }),
  });
  expect(app.text).toContain('pets.csv (1 due)');
  await app.click('learn (1 due)');
  expect(app.text).toMatch(
    /Due today: 1 word[^]*1 learning .* 2 unseen[^]*dog = Hund +missed 1 of 1/,
  );
  expect((await app.click('enter lesson')).cards[0].face).toBe('dog');
});

test('the words to meet fit a narrow window', async () => {
  const app = await open(`learn ${newList()} --new 1`, { width: 40, height: 14 });
  await app.keys('0', 'enter');
  expect([app.faces, outside(app.scene, app.window)]).toEqual(['dogHund', []]);
});

test("a lesson's game can be skipped", async () => {
  const app = await open(`learn ${newList()} --new 1`);
  await app.keys('0', 'enter', 'enter');
  expect((await app.click('skip the game')).text).toContain('once more');
});
