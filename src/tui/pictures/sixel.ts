// Sixel, which takes up to 256 colours to a picture.
import { fromRGBA8888, nearestColorIndex } from 'sixel/lib/Colors';
import { FINALIZER, introducer, sixelEncodeIndexed } from 'sixel/lib/SixelEncoder';
import type { RGBColor } from 'sixel/lib/Types';
import type { Extent } from '../scene/geometry';
import { eraseCells, moveTo, pixelsWith, type Painter } from './painter';

const MOST_COLOURS = 255;

/** Of the four bytes of a pixel, keeps five bits of each colour. Fewer colours are quicker to match. */
const COARSE = 0xfff8f8f8;
const SHADES = [0xe0e0e0, 0xf0f0f0, 0xffffff];

/** The library's own choice of colours is finer, but takes longer than a card's turn. */
function paletteOf(pixels: Uint32Array): number[] {
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
  // Every broad shade gets a colour before any finer shade does, so that a rare one is not lost.
  const shades = SHADES.flatMap((mask) => {
    const met = new Set<number>();
    return commonest.filter((pixel) => !met.has(pixel & mask) && met.add(pixel & mask));
  });
  return [...new Set(shades)].slice(0, MOST_COLOURS);
}

export const sixelPainter = (cell: Extent): Painter => ({
  pixelsIn: pixelsWith(cell),

  encode({ width, height, rgba }) {
    const exact = new Uint32Array(rgba.buffer);
    // The corner of a drawing is the card's own colour, which must not shift.
    const pixels = exact.map((pixel) => (pixel === exact[0] ? pixel : pixel & COARSE));
    const palette = paletteOf(pixels);
    const colours = palette.map((pixel) => fromRGBA8888(pixel).slice(0, 3) as RGBColor);
    // The library's own matching draws nothing for a colour that is not in the palette.
    const nearest = new Map(
      [...new Set(pixels)].map((pixel) => [pixel, nearestColorIndex(pixel, colours)]),
    );
    const indices = Uint16Array.from(pixels, (pixel) => nearest.get(pixel) ?? 0);
    // It parts the bands with line breaks, which some terminals obey.
    const bands = sixelEncodeIndexed(indices, width, height, palette).replaceAll('\n', '');
    return introducer() + bands + FINALIZER;
  },

  draw: (encoded, { rect }) => moveTo(rect.x, rect.y) + encoded,
  erase: eraseCells,
});
