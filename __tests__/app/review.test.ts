import { perfectPicks } from '../sessions';
import { open } from './app';
import { labelRects, outside, overlap } from './geometry';

const review = async (options = {}) =>
  (
    await (await open('--deal CBACAB', options)).pick(1, 2, 3, 4, 5, 6, 1, 2, 3, 5, 1, 4, 2, 6)
  ).keys('v');
const guessOf = ({ said }) => Number(/Guess (\d+)/.exec(said)?.[1]);

test('it opens with par, luck and slips, on the first slip', async () => {
  const app = await review();
  expect(app.said).toMatch(
    /A flawless memory 4\.3 (Good|Bad) luck .* 2 slips \+\d\.\d ─+ Your guesses 7/,
  );
  expect(app.said).toContain('You had seen the other A at 3, one guess earlier.');
  expect(guessOf(app)).toBe(3);
});

test('at a slip the wrong and the better card differ without colour, and the others lie face down', async () => {
  const app = await review({ charset: 'ascii', colours: 0 });
  expect(app.cards.map(({ tag }) => tag)).toEqual(['', '', '!', '', '', 'no']);
  expect(app.cards.flatMap(({ cursor }, card) => (cursor ? [card + 1] : []))).toEqual([3]);
  expect([0, 1, 3].map((card) => app.cards[card].state)).toEqual(['down', 'down', 'down']);
  expect(app.text).toMatch(/![^]*no/);
});

test('its help explains the marks, as this terminal draws them', async () => {
  const { text } = await (await review({ charset: 'ascii', colours: 0 })).keys('?');
  expect(text).toMatch(/no +the wrong card[^]*! +the better card/);
});

test('only cards that had been seen by then show their faces', async () => {
  const app = await (await review()).keys('home');
  expect(app.faces).toMatch(/^CB[^A-C]{4}$/);
  expect((await app.click('later')).faces).toMatch(/^CBAC[^A-C]{2}$/);
});

test('keys, the wheel and the squares step through the game', async () => {
  const app = await review();
  expect(guessOf(await app.keys('n'))).toBe(4);
  expect(guessOf(await app.keys('p'))).toBe(3);
  expect(guessOf(await app.keys('end'))).toBe(7);
  expect(guessOf(await app.send({ type: 'wheel', down: -1 }))).toBe(6);
  expect(
    guessOf(await app.clickAt(app.scene.labels.find(({ target }) => target?.key === 'move'))),
  ).toBe(1);
  expect((await app.keys('?')).said).toContain('the last guess');
  expect((await app.keys('escape', 'escape')).screen).toBe('result');
});

test('the sum adds up as it is shown, and each guess has its square', async () => {
  const lucky = await open('--deal ABCABC');
  await (await lucky.pick(...perfectPicks('ABCABC'))).keys('v');
  expect(lucky.said).toMatch(
    /A flawless memory 4\.3 Good luck -1\.3 No slips \+0\.0 ─+ Your guesses 3/,
  );
  const squares = (await review()).scene.labels.filter(({ target }) => target?.key === 'move');
  expect(squares.map(({ text }) => text.trim() || '.').join('')).toBe('..✗✗✓✓✓');
});

describe.each(['letters', 'capitals'])('with %s', (deck) => {
  const counts = Array.from({ length: 26 }, (_, pairs) => 2 * pairs + 2);
  test.each(counts)('%d cards fit 80x24, with the score and the guess', async (cards) => {
    const app = await open(`--no-save --seed a --size ${cards} --deck ${deck}`);
    const picks = perfectPicks(app.record.game.rules.deal);
    const miss = cards > 2 ? [picks[0], picks[2]] : [];
    const { scene, said } = await (await app.pick(...miss, ...miss, ...picks)).keys('v');
    expect(said).toMatch(/Guess \d.*flawless memory/);
    expect([scene.cards.length, outside(scene, app.window)]).toEqual([cards, []]);
    const onCards = labelRects(scene).filter((at) =>
      scene.cards.some(({ rect }) => overlap(at, rect)),
    );
    expect(onCards).toEqual([]);
  });
});
