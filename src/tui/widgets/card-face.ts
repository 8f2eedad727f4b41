// What lies inside the edge of a card.
import { PICTURE_GROUND, PICTURE_SIZES } from '../../decks/pictures';
import { fit } from '../../text/wrap';
import { centredIn, middle, type Rect } from '../scene/geometry';
import { largeScale, largeText } from '../scene/large-letters';
import { drawInCells } from '../scene/pixels';
import { style, type Style } from './style';
import { writeCentred, type Brush } from './widget';

/** Below this many pixels, the terminal's own emoji is easier to tell. */
const SMALLEST_PICTURE = 8;
/** Below this many, the emoji stands beside the picture to help name it. */
const CLEAR_PICTURE = 12;

export function paintBack({ canvas, theme }: Brush, inside: Rect, ground: Style): void {
  const star = theme.colours === 0 && inside.width >= 5 ? ' * ' : '*';
  writeCentred(canvas, inside, inside.y + middle(inside.height, 1), star, ground);
}

export function paintWords(
  { canvas, glyphs }: Brush,
  inside: Rect,
  face: string,
  ground: Style,
): void {
  const lines = fit(face, inside.width, inside.height, glyphs.cut);
  const top = inside.y + middle(inside.height, lines.length);
  lines.forEach((line, index) => writeCentred(canvas, inside, top + index, line, ground));
}

const largeFaces = new Map<string, string[]>();

/** Like a playing card, one in a game has the plain face in a corner. */
export function paintLarge(
  brush: Brush,
  inside: Rect,
  face: string,
  ground: Style,
  hasCorner: boolean,
): void {
  const { canvas, glyphs } = brush;
  const key = `${face} ${inside.width} ${inside.height} ${glyphs.block}`;
  let lines = largeFaces.get(key);
  if (!lines) {
    const drawing = largeText(face);
    lines = drawInCells(drawing, largeScale(drawing, inside, glyphs), glyphs);
    largeFaces.set(key, lines);
  }
  const top = inside.y + middle(inside.height, lines.length);
  lines.forEach((line, index) => writeCentred(canvas, inside, top + index, line, ground));
  const margin = middle(inside.width, lines[0]?.length ?? 0);
  if (hasCorner && (top > inside.y || margin >= face.length))
    canvas.write(inside.x + Number(margin > 4), inside.y, face, ground);
}

/** As large as fits, two pixels to a cell, or else the emoji itself. */
export function paintPicture(brush: Brush, inside: Rect, face: string): void {
  const { canvas, theme, glyphs, pictureOf } = brush;
  const room = Math.min(inside.width, 2 * inside.height, PICTURE_SIZES.most);
  const size = room - (room % 2);
  const canDraw = theme.colours === 256 && glyphs.halfBlocks && size >= SMALLEST_PICTURE;
  const pixels = canDraw ? pictureOf(face, size) : null;
  if (!pixels) return paintWords(brush, inside, face, theme.neutral);

  const { x, y } = centredIn(inside, { width: size, height: size / 2 });
  for (let row = 0; row < size / 2; row++) {
    for (let column = 0; column < size; column++) {
      const upper = pixels[2 * row * size + column] || PICTURE_GROUND;
      const lower = pixels[(2 * row + 1) * size + column] || PICTURE_GROUND;
      // A cell of one colour is a space, which leaves no seam in any font.
      canvas.put(x + column, y + row, upper === lower ? ' ' : '▄', style(lower, upper));
    }
  }
  if (size < CLEAR_PICTURE && x - inside.x >= 2)
    canvas.write(inside.x, inside.y, face, theme.neutral);
}
