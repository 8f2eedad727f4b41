import type { Glyphs } from '../../text/glyphs';
import type { Extent, Rect } from './geometry';

export interface Surface {
  readonly window: Extent;
  readonly glyphs: Glyphs;
}

export const PAGE_NEEDS: Extent = { width: 40, height: 10 };

/** A window with lines to spare gets larger things, and more space between them. */
export const isTall = ({ height }: Extent): boolean => height >= 34;

/** The width for text, inside a margin of one cell. */
export const textWidth = ({ width }: Extent): number => width - 2;

export const rowsOfWindow = ({ width }: Extent, y: number, height: number): Rect => ({
  x: 0,
  y,
  width,
  height,
});
