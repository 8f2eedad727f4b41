import type { Rect } from '../app/layout';
import { isAscii } from '../text/clean';
import { clustersOf, isSimple } from '../text/width';
import { PLAIN, type Style } from './theme';

/** A line of blessed's screen: a style and a character for each cell. */
export type Row = [Style, string][] & { dirty?: boolean };

const toColumn = (x: number) => `\x1b[${x + 1}G`;

/** Writes text into the cells of the screen. It reads no markup, and clips at the edges. */
export class Canvas {
  constructor(
    private readonly screen: { readonly lines: readonly Row[] },
    private readonly ascii: boolean,
  ) {}

  /** Blanks a place, and opens its rows for writing until the next render. */
  wipe({ x, y, width, height }: Rect): void {
    for (const row of this.screen.lines.slice(Math.max(0, y), y + height)) {
      row.dirty = true;
      for (let at = x; at < x + width; at++) put(row, at, ' ', PLAIN);
    }
  }

  write(x: number, y: number, text: string, style: Style): void {
    const row = this.screen.lines[y];
    if (!row?.dirty) return;
    const shown = this.ascii && !isAscii(text) ? text.replace(/[^ -~]/gu, '?') : text;
    if (isSimple(shown)) {
      for (let i = 0; i < shown.length; i++) put(row, x + i, shown.charAt(i), style);
      return;
    }

    let at = x;
    for (const { text: cluster, width, disputed } of clustersOf(shown)) {
      if (at + width > row.length) return;
      // Whatever width the terminal gives this cluster, the cursor ends where we count on it.
      const pinned = `${' '.repeat(width)}${toColumn(at)}${cluster}${toColumn(at + width)}`;
      put(row, at, disputed || width > 1 || cluster.length > 1 ? pinned : cluster, style);
      for (let i = 1; i < width; i++) put(row, at + i, '', style);
      at += width;
    }
  }
}

function put(row: Row, x: number, char: string, style: Style): void {
  const cell = row[x];
  if (!cell) return;
  cell[0] = style;
  cell[1] = char;
}
