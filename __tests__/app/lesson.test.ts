import { json } from '../command';
import { newFile } from '../folders';
import { newWorld, perfectPicks } from '../sessions';
import { open } from './app';
import { outside, overlap } from './geometry';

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
  expect(app.text).toContain('cat = Katze');
  expect(app.text).not.toContain('No:');
  expect(app.cards.find(({ state }) => state === 'match').face).toBe('Katze');
  await answerRight(await app.click('Go on'));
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
  expect((await (await idle()).click('Free game')).faces).toBe('******');
  expect((await (await idle()).click('More new words')).cards[0].face).toBe('cat');
});

test('home shows what is due, and leads by the progress to the lesson', async () => {
  const first = await open(`learn ${newList()} --new 1`);
  await (await first.keys('0')).close();
  const app = await open('', {
    state: first.state,
    world: Object.assign(newWorld(), { date: '2026-03-09' }),
  });
  expect(app.text).toContain('1 word due');
  await app.click('word due');
  expect(app.text).toMatch(
    /1 learning .* 2 unseen[^]*holds 1 due word[^]*dog = Hund +missed 1 of 1/,
  );
  expect((await app.click('Start the lesson')).cards[0].face).toBe('dog');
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

const answersGiven = (app) => app.session.lessons.current.view.asked;
const listOf = (pairOf) =>
  newFile(
    'long.tsv',
    ['one', 'two', 'three', 'four', 'five', 'six']
      .map((name) => pairOf(name).join('\t'))
      .join('\n'),
  );

/** The text that is painted on a card. */
const textOn = (lines, { rect: { x, y, width, height } }) =>
  lines
    .slice(y, y + height)
    .map((line) => line.slice(x, x + width))
    .join(' ')
    .replace(/[\s✓]+/g, ' ');

test.each(['der Hund', 'nein 1', 'que 0 q?'])(
  '"%s" typed at a question only gives a hint',
  async (text) => {
    const app = await (await open(`learn ${newList()}`)).keys(...text);
    expect((await app.wait(1000)).text).toContain('not typed');
    await app.keys('enter');
    expect([app.screen, app.status, answersGiven(app)]).toEqual(['lesson', null, 0]);
    expect(answersGiven(await app.keys('1'))).toBe(1);
  },
);

test('Esc after typing stays in the lesson, and q alone quits after a moment', async () => {
  const app = await (await open(`learn ${newList()}`)).keys('x', 'escape', 'q');
  expect([app.screen, (await app.wait(300)).status]).toEqual(['lesson', null]);
  expect((await app.wait(100)).status).toBe(0);
});

test('a long question, answers that start alike and the correction are shown whole', async () => {
  const list = listOf((name) => [
    `${name} ${'and so forth '.repeat(18)}end`,
    `the same forty characters start each one and this is number ${name}`,
  ]);
  const app = await open(`learn ${list}`);
  const cutCards = ({ cards, lines }) =>
    cards.filter((card) => !textOn(lines, card).includes(card.face));
  expect([app.cards.length, cutCards(app)]).toEqual([7, []]);
  await app.keys('0');
  expect(cutCards(app)).toEqual([]);
  expect(app.text).toContain(`number ${app.cards.find(({ state }) => state === 'match').number}.`);
});

test('text that no card can hold is one key away', async () => {
  const app = await open(
    `learn ${listOf((name) => [name, `${'much text '.repeat(40)}${name} ends`])} --columns 1,2`,
  );
  const last = app.cards.at(-1).face;
  await app.click('read all');
  expect((await app.keys('end')).said).toContain(last);
});

test.each([
  [40, 12],
  [60, 18],
  [80, 24],
  [200, 60],
])('at %ix%i, cards stay apart and inside the window', async (width, height) => {
  const app = await open('learn capitals --seed a', { width, height });
  const check = () => {
    const rects = app.cards.map(({ rect }) => rect);
    const withGap = (rect) => ({ ...rect, width: rect.width + 2, height: rect.height + 1 });
    expect(rects.filter((a) => rects.some((b) => a !== b && overlap(withGap(a), b)))).toEqual([]);
    expect(outside(app.scene, app.window)).toEqual([]);
  };
  check();
  while (!app.said.includes('Meet these words')) await app.keys('0', 'enter');
  check();
});

test('the page of a new list has no empty panel, and says how to fill it', async () => {
  const app = await (await open()).keys('w');
  expect([app.scene.panels, app.said]).toEqual([[], expect.stringContaining('After a lesson')]);
});

test('the help of a lesson is about lessons', async () => {
  expect((await (await open('learn capitals')).keys('?')).text).toMatch(
    /How to learn[^]*comes back/,
  );
});
