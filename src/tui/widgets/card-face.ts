// What a card shows when it lies face up: words, a large letter or a picture.
import { PICTURE_SIZES } from '../../decks/pictures';
import { fit } from '../../text/wrap';
import type { CoarsePhoto } from '../pictures/pictures';
import { roomForWords } from '../scene/board-layout';
import { middle, type Rect } from '../scene/geometry';
import { largeScale, largeText } from '../scene/large-letters';
import { drawInCells } from '../scene/pixels';
import { paperOf, style, type Style } from './style';
import { writeCentred, type Brush } from './widget';

/** `isNumbered` keeps the last row free for the number. */
export function paintWords(
  { canvas, glyphs }: Brush,
  rect: Rect,
  face: string,
  ink: Style,
  isNumbered: boolean,
): void {
  const room = roomForWords(rect, face, isNumbered);
  const lines = fit(face, room.width, room.height, glyphs.cut);
  const top = rect.y + middle(rect.height, lines.length);
  lines.forEach((line, index) => writeCentred(canvas, rect, top + index, line, ink));
}

const largeFaces = new Map<string, string[]>();

export function paintLarge({ canvas, glyphs }: Brush, rect: Rect, face: string, ink: Style): void {
  const key = `${face} ${rect.width} ${rect.height} ${glyphs.block}`;
  let lines = largeFaces.get(key);
  if (!lines) {
    const drawing = largeText(face);
    lines = drawInCells(drawing, largeScale(drawing, rect, glyphs), glyphs, rect.height);
    largeFaces.set(key, lines);
  }
  lines.forEach((line, index) => writeCentred(canvas, rect, rect.y + index, line, ink));
}

/** As large as fits, two pixels to a cell. False if the card is too small for a picture that can be named. */
export function paintPicture(
  { canvas, theme, glyphs, pictureOf }: Brush,
  rect: Rect,
  face: string,
  ground: Style,
): boolean {
  const size = Math.min(2 * Math.floor(rect.width / 2), 2 * rect.height, PICTURE_SIZES.most);
  const canDraw = theme.colours === 256 && glyphs.halfBlocks && size >= PICTURE_SIZES.least;
  const pixels = canDraw ? pictureOf(face, size) : null;
  if (!pixels) return false;

  const [left, top] = [rect.x + middle(rect.width, size), rect.height - size / 2];
  const colourAt = (column: number, half: number) =>
    pixels[(half - top) * size + column] || paperOf(ground);
  for (let row = 0; row < rect.height; row++) {
    for (let column = 0; column < size; column++) {
      const [upper, lower] = [colourAt(column, 2 * row), colourAt(column, 2 * row + 1)];
      canvas.put(left + column, rect.y + row, '▄', style(lower, upper));
    }
  }
  return true;
}

export function paintPhoto({ canvas, glyphs }: Brush, { rect, pixels }: CoarsePhoto): void {
  const colourAt = (column: number, half: number) => pixels[half * rect.width + column] ?? 0;
  for (let row = 0; row < rect.height; row++) {
    for (let column = 0; column < rect.width; column++) {
      const colours = style(colourAt(column, 2 * row + 1), colourAt(column, 2 * row));
      canvas.put(rect.x + column, rect.y + row, glyphs.halfBlocks ? '▄' : ' ', colours);
    }
  }
}
