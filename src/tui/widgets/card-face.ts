// What lies inside the edge of a card.
import { PICTURE_GROUND, PICTURE_SIZES } from '../../decks/pictures';
import { fit } from '../../text/wrap';
import { middle, type Rect } from '../scene/geometry';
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
  // A small picture needs every pixel, so it reaches into the card's edge.
  const rows = inside.height + Number(2 * inside.height < CLEAR_PICTURE);
  const columns = inside.width + Number(inside.width < SMALLEST_PICTURE);
  const size = Math.min(columns - (columns % 2), 2 * rows, PICTURE_SIZES.most);
  const canDraw = theme.colours === 256 && glyphs.halfBlocks && size >= SMALLEST_PICTURE;
  const pixels = canDraw ? pictureOf(face, size) : null;
  if (!pixels) return paintWords(brush, inside, face, theme.neutral);

  const left = middle(inside.width, size);
  const top = inside.height - size / 2;
  const pixelAt = (column: number, half: number) => pixels[(half - top) * size + column] ?? 0;
  for (let row = Math.floor(top / 2); 2 * row < top + size; row++) {
    for (let column = 0; column < size; column++) {
      const [x, y] = [inside.x + left + column, inside.y + row];
      const [upper, lower] = [pixelAt(column, 2 * row), pixelAt(column, 2 * row + 1)];
      if (row >= 0 && row < inside.height)
        paintCell(brush, x, y, upper || PICTURE_GROUND, lower || PICTURE_GROUND);
      else if (upper || lower) canvas.put(x, y, upper ? '▀' : '▄', style(upper || lower));
    }
  }
  if (size < CLEAR_PICTURE && left >= 2) canvas.write(inside.x, inside.y, face, theme.neutral);
}

/** A cell of one colour is a space, which leaves no seam in any font. */
function paintCell({ canvas }: Brush, x: number, y: number, upper: number, lower: number): void {
  canvas.put(x, y, upper === lower ? ' ' : '▄', style(lower, upper));
}
