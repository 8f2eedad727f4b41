import { LETTERS } from '../../src/engine/deal';
import { sizeFor } from '../../src/engine/size';
import { boardNeeds } from '../../src/tui/scene/board-layout';
import { targetAt } from '../../src/tui/scene/scene';
import { ALL_COUNTS } from '../games';
import { open } from './app';
import { labelRects, outside, overlap } from './geometry';

const withMargin = ({ x, y, width, height }) => ({
  x: x - 1,
  y: y - 1,
  width: width + 2,
  height: height + 2,
});

/** Every card is in the window, can hold a face and a number, and touches no other. */
function expectWholeBoard({ scene, window }, cards) {
  const rects = scene.cards.map(({ rect }) => rect);
  const labels = labelRects(scene);
  const isSpoilt = (rect) =>
    rect.width < 4 ||
    rect.height < 2 ||
    labels.some((label) => overlap(rect, label)) ||
    rects.some((other) => other !== rect && overlap(withMargin(rect), other));
  expect([rects.length, outside(scene, window), rects.filter(isSpoilt)]).toEqual([cards, [], []]);
}

const sorted = (cards) =>
  `--no-save --deal ${[...LETTERS.slice(0, cards / 2)].map((letter) => letter + letter).join('')}`;
const everyCard = (cards) => Array.from({ length: cards }, (_, card) => card + 1);

describe.each(ALL_COUNTS)('%d cards', (cards) => {
  test('fit 80x24 in play, at the win and in the review', async () => {
    const app = await open(sorted(cards));
    expectWholeBoard(app, cards);
    expect(app.text.match(/\*/g)).toHaveLength(cards);
    await app.pick(...(cards > 2 ? [1, 3, 2, 4] : []), ...everyCard(cards));
    expect(app.text).toMatch(/Congratulations[^]*best possible\.[^]*Play again/);
    expect(outside(app.scene, app.window)).toEqual([]);
    expectWholeBoard(await app.keys('escape'), cards);
    expect((await app.keys('v')).screen).toBe('review');
    expectWholeBoard(app, cards);
  });

  test('keep their rows and columns, and are hit exactly where they are painted', async () => {
    const size = sizeFor(cards);
    for (const window of [
      boardNeeds(size),
      { width: 80, height: 24 },
      { width: 133, height: 41 },
    ]) {
      const app = await open(sorted(cards), window);
      expectWholeBoard(app, cards);
      const { scene } = app;
      const rects = scene.cards.map(({ rect }) => rect);
      const onGrid = (card) => [
        rects[card % size.columns].x,
        rects[card - (card % size.columns)].y,
      ];
      expect(rects.map(({ x, y }) => [x, y])).toEqual([...rects.keys()].map(onGrid));
      const hits = new Array(cards).fill(0);
      for (let cell = 0; cell < window.width * window.height; cell++) {
        const target = targetAt(scene, cell % window.width, Math.floor(cell / window.width));
        if (target?.key === 'card') hits[target.index] += 1;
      }
      expect(hits).toEqual(rects.map((rect) => rect.width * rect.height));
      expect(rects.map(({ x, y }) => targetAt(scene, x, y).index)).toEqual([...rects.keys()]);
    }
  });
});

test('cards grow with the window, and letters are large on 4x4 at 80x24', async () => {
  const app = await open(sorted(16));
  const small = app.cards[0];
  const large = (await app.resize(200, 60)).cards[0];
  expect([
    small.large,
    large.rect.width > small.rect.width,
    large.rect.height > small.rect.height,
  ]).toEqual([true, true, true]);
});

test('a window too small says what it needs, and takes no pick', async () => {
  const app = await open(sorted(52), { width: 60, height: 20 });
  expect(app.said).toBe('The window is too small: it needs 65x16 and has 60x20. n home q quit');
  expect((await app.pick(1)).record.game.picks).toEqual([]);
});
