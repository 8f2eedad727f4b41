// From a bitmap to a terminal's codes, which is the slow part of showing a picture.
import type { Bitmap } from '../../records/bitmap';
import type { Extent } from '../scene/geometry';
import { blocksPainter, rgbOf } from './blocks';
import { kittyPainter } from './kitty';
import type { Painter, Placed } from './painter';
import { GREY, scaled } from './scale';
import { sixelPainter } from './sixel';

/** How a terminal takes pictures. */
export interface Graphics {
  readonly protocol: 'kitty' | 'sixel' | 'blocks';
  /** In pixels, if the terminal has told. */
  readonly cell: Extent | null;
  readonly hasTrueColour: boolean;
}

export interface Job {
  readonly graphics: Graphics;
  readonly placed: Placed;
  readonly source: Bitmap;
  readonly isPhoto: boolean;
}

/** kitty scales a picture to its cells. Sixel does not, so a guess must be too small rather than too large. */
const GUESSED_CELL = { kitty: { width: 10, height: 20 }, sixel: { width: 6, height: 13 } };

export function painterFor({ protocol, cell, hasTrueColour }: Graphics): Painter {
  if (protocol === 'blocks') return blocksPainter(hasTrueColour);
  return (protocol === 'kitty' ? kittyPainter : sixelPainter)(cell ?? GUESSED_CELL[protocol]);
}

export function encode({ graphics, placed: { rect, paper }, source, isPhoto }: Job): string {
  const painter = painterFor(graphics);
  const ground = paper === null ? GREY : rgbOf(paper);
  return painter.encode(scaled(source, painter.pixelsIn(rect), isPhoto, ground));
}
