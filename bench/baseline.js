// What blessed costs as installed: 52 bordered boxes, and a cursor that the arrows move.
const blessed = require('blessed');

const [COLUMNS, CARDS] = [13, 52];
const STEPS = { left: -1, right: 1, up: -COLUMNS, down: COLUMNS };

const screen = blessed.screen();
const boxes = Array.from({ length: CARDS }, (_, card) =>
  blessed.box({
    parent: screen,
    left: 1 + 6 * (card % COLUMNS),
    top: 1 + 5 * Math.floor(card / COLUMNS),
    width: 5,
    height: 5,
    border: 'line',
    content: `${card + 1}`,
    style: { bg: 'blue', border: { fg: 'blue' } },
  }),
);
blessed.box({ parent: screen, top: 23, height: 1, content: 'q quit' });

let cursor = 0;
function moveTo(card) {
  boxes[cursor].style.border.fg = 'blue';
  cursor = (card + CARDS) % CARDS;
  boxes[cursor].style.border.fg = 'yellow';
  screen.render();
}

screen.key(Object.keys(STEPS), (_, { name }) => moveTo(cursor + STEPS[name]));
screen.key('q', () => process.exit());
moveTo(0);
