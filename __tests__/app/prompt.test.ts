import { makeDeck } from '../../src/engine/deck';
import { recordOf } from '../games';
import { App } from './app';

test('Enter alone gives 4x4, and the shape and par are shown first', () => {
  const app = new App();
  expect(app.text).toMatch(
    /How many cards do you want to play with\?[^]*16 cards in 4 rows of 4\. Par 12\.4/,
  );
  expect(app.keys('enter').last.setup.size).toEqual({ cards: 16, columns: 4 });
});

test.each([
  [['1', '2'], 12, 4],
  [['2', 'x', '6'], 12, 6],
  [['right'], 20, 5],
  [['left', 'left'], 6, 3],
  [['9', 'backspace', '8'], 8, 4],
])('%j starts %d cards in %d columns', (keys, cards, columns) => {
  expect(new App().keys(...keys, 'enter').last.setup.size).toEqual({ cards, columns });
});

test.each(['5', '54', '3x3', 'abc'])('%s is explained in place and asked again', (text) => {
  const app = new App().keys(...text, 'enter');
  expect([app.effects, app.text]).toEqual([
    [],
    expect.stringContaining('an even number between 2 and 52'),
  ]);
  expect(app.keys('6', 'enter').faces).toBe('******');
});

test('clicked twice and then typed into, it holds what was typed', () => {
  expect(new App().click('How many').click('How many').keys('4').model.prompt.text).toBe('4');
});

test('a shape that cannot fit says which window it needs', () => {
  const app = new App().keys(...'2x26', 'enter');
  expect([app.effects, app.text]).toEqual([
    [],
    expect.stringContaining('needs a window of 130x10'),
  ]);
});

test('size, opponent and deck can be chosen by mouse, and by keys', () => {
  const chosen = { size: { cards: 24 }, seats: 'hard', deck: { name: 'sums' } };
  expect(
    new App().click('4x6').click('hard').click('sums').click('start').last.setup,
  ).toMatchObject(chosen);
  expect(new App().keys(...'lljllljll', 'enter').last.setup).toMatchObject(chosen);
});

test('the blind game and an opponent exclude each other', () => {
  expect(new App().click('both at').click('2 players').keys('enter').last.setup).toMatchObject({
    seats: 2,
    reveal: 'each',
  });
  expect(new App().click('easy').click('both at').keys('enter').last.setup).toMatchObject({
    seats: 1,
    reveal: 'both',
  });
});

test('it offers the daily deal', () => {
  expect(new App().click('daily').record.daily).toBe('2026-03-08');
});

test('it offers each unfinished game, and only when there is one', () => {
  const saves = [recordOf('ABAB', [1]), recordOf('ABCABC', [2])];
  expect(new App().text).not.toMatch(/resume/i);
  expect(new App({ saves }).keys('r').faces).toBe('A***');
  expect(new App({ saves }).keys('up', 'right', 'enter').faces).toBe('*B****');
  expect(new App({ saves }).click('1 of 2').click('r resume').faces).toBe('*B****');
});

test('a short list offers only the sizes that it fills', () => {
  const deck = makeDeck(
    'five.csv',
    [...'abcde'].map((face) => [face, face]),
  );
  const app = new App({ deck });
  expect(app.lines.find((line) => line.includes('Size')).match(/\dx\d+/g)).toEqual([
    '2x2',
    '2x3',
    '2x5',
  ]);
  expect(app.keys('1', '2', 'enter').text).toContain('five.csv can fill only 10 cards');
});

test('a deck that ASCII cannot show says so', () => {
  const app = new App({ charset: 'ascii' }).click('emoji').keys('enter');
  expect([app.effects, app.text]).toEqual([
    [],
    expect.stringContaining('cannot be shown in ASCII'),
  ]);
});
