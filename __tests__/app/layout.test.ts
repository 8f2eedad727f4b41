import fc from 'fast-check';
import { boardNeeds, overlap } from '../../src/app/layout';
import { commandAt } from '../../src/app/view/scene';
import { LETTERS } from '../../src/engine/deal';
import { sizeFor } from '../../src/engine/size';
import { widthOf } from '../../src/text/width';
import { ALL_COUNTS, recordOf } from '../games';
import { App } from './app';

const rectOf = ({ x, y, text }) => ({ x, y, width: widthOf(text), height: 1 });

function expectInWindow(app) {
  const { width, height } = app.model.window;
  const rects = [...app.scene.cards.map(({ rect }) => rect), ...app.scene.labels.map(rectOf)];
  expect(
    rects.filter(
      (at) => at.x < 0 || at.y < 0 || at.x + at.width > width || at.y + at.height > height,
    ),
  ).toEqual([]);
}

function expectWholeBoard(app, cards) {
  expectInWindow(app);
  const rects = app.scene.cards.map(({ rect }) => rect);
  const others = [...rects, ...app.scene.labels.map(rectOf)];
  expect(rects).toHaveLength(cards);
  expect(
    rects.filter(
      (rect) =>
        rect.width < 5 ||
        rect.height < 3 ||
        others.some((other) => other !== rect && overlap(rect, other)),
    ),
  ).toEqual([]);
}

const sorted = (cards) =>
  [...LETTERS.slice(0, cards / 2)].map((letter) => letter + letter).join('');
const everyCard = (cards) => Array.from({ length: cards }, (_, card) => card + 1);

describe.each(ALL_COUNTS)('%d cards', (cards) => {
  test('fit 80x24 in play, at the win and in the review', () => {
    const app = new App({ deal: sorted(cards) });
    expectWholeBoard(app, cards);
    expectWholeBoard(app.pick(...(cards > 2 ? [1, 3, 2, 4] : []), ...everyCard(cards)), cards);
    expect(app.text).toContain('Congratulations');
    expectWholeBoard(app.keys('v', 'n'), cards);
  });

  test('keep their rows and columns, and are hit exactly where they are painted', () => {
    const size = sizeFor(cards);
    const least = boardNeeds(size, { width: 1, height: 1 });
    for (const [width, height] of [
      [least.width, least.height],
      [80, 24],
      [133, 41],
    ]) {
      const app = new App({ deal: sorted(cards), width, height });
      expectWholeBoard(app, cards);
      const { scene } = app;
      const rects = scene.cards.map(({ rect }) => rect);
      expect(rects.map(({ x, y }) => [x, y])).toEqual(
        rects.map((_, card) => [
          rects[card % size.columns].x,
          rects[card - (card % size.columns)].y,
        ]),
      );
      const hits = new Array(cards).fill(0);
      for (let cell = 0; cell < width * height; cell++) {
        const command = commandAt(scene, cell % width, Math.floor(cell / width));
        if (command?.do === 'pick') hits[command.card] += 1;
      }
      expect(hits).toEqual(rects.map((rect) => rect.width * rect.height));
      expect(rects.map(({ x, y }) => commandAt(scene, x, y).card)).toEqual([...rects.keys()]);
    }
  });
});

test('cards grow with the window', () => {
  const [small, large] = [
    [80, 24],
    [200, 60],
  ].map(([width, height]) => new App({ deal: sorted(16), width, height }).scene.cards[0].rect);
  expect([large.width > small.width, large.height > small.height]).toEqual([true, true]);
});

test('a window too small says what it needs, as far as it can, and takes no pick', () => {
  const app = new App({ deal: sorted(52) });
  expect(
    [
      [60, 20],
      [10, 3],
      [5, 1],
      [1, 1],
    ].map((window) =>
      app
        .resize(...window)
        .lines.join(' ')
        .replace(/\s+/g, ' ')
        .trim(),
    ),
  ).toEqual([
    'The window is too small: it needs 65x18 and has 60x20. n new game q quit',
    'Needs 65x18',
    '65x18',
    '!',
  ]);
  expect(app.pick(1).record.game.picks).toEqual([]);
});

test('no input in any window breaks the app or draws outside it', () => {
  const step = fc.oneof(
    {
      weight: 8,
      arbitrary: fc
        .constantFrom(...'hjkl 1234xrynsvd?', 'enter', 'enter', 'escape')
        .map((key) => ({ type: 'key', key })),
    },
    fc.record({ type: fc.constant('click'), x: fc.nat(90), y: fc.nat(30) }),
    fc.record({
      type: fc.constant('resize'),
      window: fc.record({
        width: fc.integer({ min: 1, max: 120 }),
        height: fc.integer({ min: 1, max: 40 }),
      }),
    }),
  );
  const openings = [
    {},
    { saves: [recordOf('ABAB', [1]), recordOf('AA')] },
    { deal: 'AA' },
    { deal: 'ABAB', seats: 'easy' },
    { deal: 'AABB', seats: 4, canSave: false },
  ];
  fc.assert(
    fc.property(
      fc.constantFrom(...openings),
      fc.array(step, { size: 'medium' }),
      (opening, messages) => {
        const app = new App(opening);
        for (const message of messages) expectInWindow(app.send(message).wait(500));
      },
    ),
    { numRuns: 200 },
  );
});
