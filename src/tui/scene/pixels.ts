// Drawings of one colour, made of text. A drawing is rows of `#` and `.`.
import type { Glyphs } from '../../text/glyphs';
import { middle, type Extent } from './geometry';

export type Drawing = readonly string[];

/** The cells that a drawing takes. Without half blocks, a square pixel is two whole cells. */
export function extentOf(drawing: Drawing, scale: number, { halfBlocks }: Glyphs): Extent {
  const [width, height] = [(drawing[0]?.length ?? 0) * scale, drawing.length * scale];
  return halfBlocks ? { width, height: Math.ceil(height / 2) } : { width: 2 * width, height };
}

/** In the middle of so many `rows`, to half a cell. */
export function drawInCells(
  drawing: Drawing,
  scale: number,
  glyphs: Glyphs,
  rows?: number,
): string[] {
  const { width, height } = extentOf(drawing, scale, glyphs);
  const pixelRows = (rows ?? height) * (glyphs.halfBlocks ? 2 : 1);
  const free = middle(pixelRows, drawing.length * scale);
  // Where a pixel is whole cells high, it starts on a cell, which leaves no seams.
  const top = glyphs.halfBlocks && scale % 2 === 0 ? free - (free % 2) : free;
  const isSet = (x: number, y: number) =>
    Number(drawing[Math.floor((y - top) / scale)]?.[Math.floor(x / scale)] === '#');
  const cell = (x: number, y: number) =>
    glyphs.halfBlocks?.charAt(isSet(x, 2 * y) + 2 * isSet(x, 2 * y + 1)) ??
    (isSet(x / 2, y) ? glyphs.block : ' ');
  return Array.from({ length: rows ?? height }, (_, y) =>
    Array.from({ length: width }, (_, x) => cell(x, y)).join(''),
  );
}
