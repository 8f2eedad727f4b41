// Reads the cards off a terminal's screen as a player would: each is a patch of colour.
const SHADE = /[░▒]/;
const DRAWING = /[░▒█▀▄·◆╭╮╰╯─│]/g;
const TAG = '[✓✗]|P\\d|Player \\d|You|CPU|Computer|Ada|Bo';

/** Without colours a back is shaded, and a card that was just turned is inverse. */
const isOnCard = (cell) =>
  cell && (!cell.isBgDefault() || cell.isInverse() || SHADE.test(cell.getChars()));

export function findCards(terminal) {
  const { cols, rows } = terminal.emulator;
  const free = new Set();
  const keyOf = (x, y) => y * (cols + 1) + x;
  for (let y = 0; y < rows; y++)
    for (let x = 0; x < cols; x++) if (isOnCard(terminal.cell(x, y))) free.add(keyOf(x, y));

  const cards = [];
  for (const start of free) {
    const patch = [start];
    free.delete(start);
    for (const key of patch)
      for (const step of [1, -1, keyOf(0, 1), keyOf(0, -1)])
        if (free.delete(key + step)) patch.push(key + step);
    const xs = patch.map((key) => key % (cols + 1));
    const ys = patch.map((key) => Math.floor(key / (cols + 1)));
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    const [right, bottom] = [Math.max(...xs), Math.max(...ys)];
    const whole = patch.length === (right - x + 1) * (bottom - y + 1);
    // The status bar and the buttons have one row.
    if (bottom > y) cards.push({ ...readCard(terminal, { x, y, right, bottom }), whole });
  }
  return cards;
}

/** What is written in a card's place. Without colours, that is all there is of a matched card. */
export function readCard(terminal, { x, y, right, bottom }) {
  const charAt = (column, row) => {
    const cell = terminal.cell(column, row);
    return cell?.getWidth() === 0 ? '' : cell?.getChars() || ' ';
  };
  const rows = Array.from({ length: bottom - y + 1 }, (_, row) =>
    Array.from({ length: right - x + 1 }, (_, column) => charAt(x + column, y + row))
      .join('')
      .replace(DRAWING, ' ')
      .trim(),
  );
  const take = (row, pattern) => {
    const [found = ''] = new RegExp(pattern).exec(rows[row]) ?? [];
    rows[row] = rows[row].replace(new RegExp(pattern), '');
    return found;
  };
  const number = take(rows.length - 1, '\\d+$');
  const tag = take(0, `(${TAG})$`) || take(rows.length - 1, `^(${TAG})`);
  const corners = [y - 1, bottom + 1].flatMap((row) => [
    charAt(x - 1, row),
    charAt(right + 1, row),
  ]);
  const face = rows.join(' ').replace(/ +/g, ' ').trim();
  return { x, y, right, bottom, number, tag, face, cursor: corners.join('') === '┏┓┗┛' };
}
