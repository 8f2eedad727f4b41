// Sixel, which takes up to 256 colours to a picture.
import { FINALIZER, introducer, sixelEncode } from 'sixel/lib/SixelEncoder';
import type { Extent } from '../scene/geometry';
import { eraseCells, moveTo, pixelsWith, type Painter } from './painter';

const MOST_COLOURS = 255;

/** Of the four bytes of a pixel, keeps five bits of each colour. Fewer colours are quicker to match. */
const COARSE = 0xfff8f8f8;
const COARSER = 0xfff0f0f0;

/**
 * The commonest colour of each of the commonest shades. The library's own choice is finer, but takes
 * longer than a card's turn.
 */
function paletteOf(pixels: Uint32Array): number[] {
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
  const shades = new Map(commonest.toReversed().map((pixel) => [pixel & COARSER, pixel]));
  const firsts = new Set(shades.values());
  return [...new Set([...commonest.filter((pixel) => firsts.has(pixel)), ...commonest])].slice(
    0,
    MOST_COLOURS,
  );
}

export const sixelPainter = (cell: Extent): Painter => ({
  pixelsIn: pixelsWith(cell),

  encode({ width, height, rgba }) {
    const exact = new Uint32Array(rgba.buffer);
    // The corner of a drawing is the card's own colour, which must not shift.
    const pixels = exact.map((pixel) => (pixel === exact[0] ? pixel : pixel & COARSE));
    // The library parts its bands with line breaks, which some terminals obey.
    const bands = sixelEncode(
      new Uint8Array(pixels.buffer),
      width,
      height,
      paletteOf(pixels),
    ).replaceAll('\n', '');
    return introducer() + bands + FINALIZER;
  },

  draw: (encoded, { rect }) => moveTo(rect.x, rect.y) + encoded,
  erase: eraseCells,
});
