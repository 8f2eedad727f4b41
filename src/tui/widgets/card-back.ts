// The back of a card: a pattern that grows with it, around a star.
import { inset, middle, type Rect } from '../scene/geometry';
import type { Back } from './palettes';
import { withInk } from './style';
import type { Brush } from './widget';

const HEIGHT_FOR_FRAME = 7;
const WIDTH_FOR_DOTS = 8;

/** `kind` tells the two backs of a lesson apart where there is no colour. */
export function paintBack(brush: Brush, rect: Rect, { ground, pattern }: Back, kind: 0 | 1): void {
  const { canvas, glyphs, theme } = brush;
  const ink = withInk(ground, pattern);
  const [x, y] = [rect.x + middle(rect.width, 1), rect.y + middle(rect.height, 1)];
  canvas.fill(rect, theme.colours === 0 ? glyphs.backs[kind] : ' ', ground);
  if (theme.colours > 0 && rect.width >= WIDTH_FOR_DOTS) {
    const isFramed = rect.height >= HEIGHT_FOR_FRAME;
    if (isFramed) paintFrame(brush, inset(rect, 1, 0), ink);
    const field = isFramed ? inset(rect, 3, 1) : inset(rect, 1, 0);
    for (let row = field.y; row < field.y + field.height; row++) {
      for (let column = field.x; column < field.x + field.width; column++) {
        const [across, down] = [Math.abs(column - x), Math.abs(row - y)];
        if ((across + 2 * down) % 4 !== 0) continue;
        const isLarge = isFramed && down % 2 === 0 && (across + 2 * down) % 8 === 0;
        canvas.put(column, row, isLarge ? glyphs.diamond : glyphs.speck, ink);
      }
    }
  }
  if (rect.width >= 5) canvas.write(x - 1, y, '   ', ground);
  canvas.put(x, y, '*', ground);
}

function paintFrame(
  { canvas, glyphs: { frame } }: Brush,
  { x, y, width, height }: Rect,
  ink: number,
): void {
  const level = frame.charAt(4).repeat(width - 2);
  canvas.write(x, y, frame.charAt(0) + level + frame.charAt(1), ink);
  canvas.write(x, y + height - 1, frame.charAt(2) + level + frame.charAt(3), ink);
  for (const column of [x, x + width - 1])
    canvas.fill({ x: column, y: y + 1, width: 1, height: height - 2 }, frame.charAt(5), ink);
}
