import { Terminal } from '@xterm/headless';
import fc from 'fast-check';
import { tighten } from '../../src/ui/tighten';

async function cellsAfter(frame) {
  const terminal = new Terminal({ cols: 12, rows: 3, allowProposedApi: true });
  await new Promise((resolve) => terminal.write(`${frame}\x1b[3;1Hend`, resolve));
  return Array.from({ length: 24 + 3 }, (_, n) => {
    const cell = terminal.buffer.active.getLine(Math.floor(n / 12)).getCell(n % 12);
    return [cell.getChars(), cell.getFgColor(), cell.getBgColor(), cell.isBold()].join();
  });
}

/** As blessed writes it. A null is a cell that has not changed. */
function frameOf(rows) {
  const changes = (cells, y) =>
    cells.map((style, x) => {
      const place = x > 0 && cells[x - 1] === null ? `\x1b[${y + 1};${x + 1}H` : '';
      return style === null ? '' : `${place}\x1b[m\x1b[${style}m${x % 10}`;
    });
  return rows.map((cells, y) => `\x1b[${y + 1};1H${changes(cells, y).join('')}\x1b[m`).join('');
}

test('a tightened frame is shorter, and looks the same', async () => {
  const cell = fc.constantFrom(null, null, '', '38;5;67', '38;5;202', '1;48;5;160;38;5;231');
  const row = fc.array(cell, { minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(fc.tuple(row, row).map(frameOf), async (frame) => {
      expect(await cellsAfter(tighten(frame))).toEqual(await cellsAfter(frame));
      expect(tighten(frame).length).toBeLessThan(frame.length);
    }),
  );
});
