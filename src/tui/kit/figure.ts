// A number to be proud of, as large as its room allows.
import { holds } from '../scene/geometry';
import { largeText } from '../scene/large-letters';
import { stackInMiddle } from '../scene/lines';
import { drawInCells, extentOf } from '../scene/pixels';
import type { Tone } from '../scene/scene';
import { isTall } from '../scene/window';
import type { Part } from './part';

/** At an even scale a pixel is whole cells, which leaves no seams. */
const SCALES = [4, 2, 1];

/** `widest` is the longest number beside it, so that all of a row are drawn at one size. */
export const largeFigure =
  (value: number, tone: Tone, widest = value): Part =>
  (_, { window, glyphs }) => ({
    height: 1,
    most: isTall(window) ? 12 : 6,
    draw(rect) {
      const scale = SCALES.find((one) =>
        holds(rect, extentOf(largeText(String(widest)), one, glyphs)),
      );
      const rows = scale ? drawInCells(largeText(String(value)), scale, glyphs) : [String(value)];
      return {
        labels: stackInMiddle(
          rows.map((text) => [{ text, tone }]),
          rect,
        ),
      };
    },
  });
