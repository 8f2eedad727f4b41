import { isAscii } from '../text/clean';
import { clustersOf, isSimple } from '../text/width';
import { PLAIN, type Style } from './theme';

/** A line of blessed's screen: a style and a character for each cell. */
export type Row = [Style, string][] & { dirty?: boolean };

const toColumn = (x: number) => `\x1b[${x + 1}G`;

/** Writes text into the cells of the screen. It reads no markup, and clips at the edges. */
export class Canvas {
  constructor(
    private readonly rows: readonly Row[],
    private readonly ascii: boolean,
  ) {}

  clear(): void {
    for (const row of this.rows) {
      row.dirty = true;
      for (let x = 0; x < row.length; x++) put(row, x, ' ', PLAIN);
    }
  }

  write(x: number, y: number, text: string, style: Style): void {
    const row = this.rows[y];
    if (!row) return;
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
