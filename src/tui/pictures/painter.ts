import type { Bitmap } from '../../records/bitmap';
import type { Extent, Rect } from '../scene/geometry';

/** A picture on a card: the cells that it takes, and the colour of the card under it. */
export interface Placed {
  readonly face: string;
  readonly rect: Rect;
  /** A palette colour, or null for the terminal's own. */
  readonly paper: number | null;
}

/** One way of putting a bitmap on a terminal. Each method gives the codes to send. */
export interface Painter {
  /** How many pixels a picture in so many cells has. */
  pixelsIn(cells: Extent): Extent;
  /** The slow part, which is done once for a picture. */
  encode(bitmap: Bitmap): string;
  /** `id` tells it from the others on the screen. */
  draw(encoded: string, placed: Placed, id: number): string;
  erase(placed: Placed, id: number): string;
}

export const moveTo = (x: number, y: number): string => `\x1b[${y + 1};${x + 1}H`;

/** For a picture that lives in its cells, so that writing over them removes it. */
export function eraseCells({ rect: { x, y, width, height }, paper }: Placed): string {
  const colour = paper === null ? '49' : `48;5;${paper}`;
  const rows = Array.from({ length: height }, (_, row) => moveTo(x, y + row) + ' '.repeat(width));
  return `\x1b[${colour}m${rows.join('')}\x1b[m`;
}

export const pixelsWith =
  (cell: Extent) =>
  (cells: Extent): Extent => ({
    width: cells.width * cell.width,
    height: cells.height * cell.height,
  });
