import type { Widgets } from 'blessed';
import { hasRightToLeft, inVisualOrder } from '../../text/bidi';
import { escapeText, isAscii } from '../../text/clean';
import { clustersOf, isSimple } from '../../text/width';
import type { Rect } from '../scene/geometry';
import { DEFAULT, inkOf, paperOf, style, type Style } from './style';

const toColumn = (x: number) => `\x1b[${x + 1}G`;

/**
 * Writes text into the cells of a blessed screen. blessed's own content would read braces as markup,
 * and count an emoji as one cell.
 */
export class Canvas {
  private left = 0;
  private right = Infinity;

  constructor(
    private readonly screen: Widgets.Screen,
    private readonly ascii: boolean,
  ) {}

  /** Paints only between the left and the right side of a rectangle. */
  clipped({ x, width }: Rect, paint: () => void): void {
    [this.left, this.right] = [x, x + width];
    paint();
    [this.left, this.right] = [0, Infinity];
  }

  fill({ x, y, width, height }: Rect, char: string, look: Style): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.put(column, row, char, look);
    }
  }

  write(x: number, y: number, text: string, look: Style, direction: 'ltr' | 'auto' = 'ltr'): void {
    const shown = this.ascii && !isAscii(text) ? text.replace(/[^ -~]/gu, '?') : text;
    if (isSimple(shown)) {
      for (let i = 0; i < shown.length; i++) this.put(x + i, y, shown.charAt(i), look);
      return;
    }

    const clusters = clustersOf(escapeText(shown.replaceAll('\n', ' '), false));
    const end = Math.min(this.right, this.screen.cols);
    let at = x;
    for (const { text: cluster, width, disputed } of hasRightToLeft(shown)
      ? inVisualOrder(clusters, direction)
      : clusters) {
      if (at >= this.left && at + width <= end) {
        if (!disputed && width === 1 && cluster.length === 1) this.put(at, y, cluster, look);
        else this.putWide(at, y, cluster, width, look);
      }
      at += width;
    }
  }

  /** Whether nothing has been drawn in these cells of a card. */
  isBlank(x: number, y: number, width: number, ground: Style): boolean {
    const cells = this.screen.lines[y]?.slice(x, x + width) ?? [];
    return cells.every(([look, char]) => char === ' ' && paperOf(look) === paperOf(ground));
  }

  /** One character that takes one cell everywhere. */
  put(x: number, y: number, char: string, look: Style): void {
    const row = this.screen.lines[y];
    const cell = row?.[x];
    if (!cell || x < this.left || x >= this.right) return;
    if (cell[1].length > 1) this.eraseWide(x, y);
    // In many fonts a block leaves a seam above it, so the cell's own ground paints that part.
    const [ink, paper] = [inkOf(look), paperOf(look)];
    const isOneColour = char === '█' || (char === '▄' && ink === paper);
    if (isOneColour && ink !== DEFAULT) [cell[0], cell[1]] = [style(DEFAULT, ink), ' '];
    else if (char === '▀' && ink !== DEFAULT && paper !== DEFAULT)
      [cell[0], cell[1]] = [style(paper, ink), '▄'];
    else [cell[0], cell[1]] = [look, char];
    row.dirty = true;
  }

  /** Whatever width the terminal gives the cluster, each of its cells moves the cursor on by one. */
  private putWide(x: number, y: number, cluster: string, width: number, look: Style): void {
    for (let i = 0; i < width; i++) this.put(x + i, y, ' ', look);
    this.screen.lines[y]?.slice(x, x + width).forEach((cell, i) => {
      cell[1] = (i === 0 ? ' '.repeat(width) + toColumn(x) + cluster : '') + toColumn(x + i + 1);
    });
  }

  /** Half of a wide character cannot be shown, so painting over any of it erases all. */
  private eraseWide(x: number, y: number): void {
    const row = this.screen.lines[y] ?? [];
    const isContinuation = (at: number) => row[at]?.[1].startsWith('\x1b');
    let at = x;
    while (isContinuation(at)) at -= 1;
    do (row[at++] as [Style, string])[1] = ' ';
    while (isContinuation(at));
  }
}
