import type { CardState, CardView } from '../app/view/scene';
import type { Glyphs } from '../text/glyphs';
import { widthOf } from '../text/width';
import { fit } from '../text/wrap';
import type { Canvas } from './canvas';
import { LARGE_LETTER, largeLetter } from './large-letters';
import { PLAIN, type Style, type Theme } from './theme';

/** The card grid widget. It paints what it is given, and knows no rules. */
export function paintCardGrid(
  canvas: Canvas,
  cards: readonly CardView[],
  theme: Theme,
  glyphs: Glyphs,
): void {
  for (const card of cards) {
    paintFrame(canvas, card, theme, glyphs);
    if (card.face === null) paintBack(canvas, card, theme, glyphs);
    else paintFace(canvas, card, card.face, theme, glyphs);
  }
}

function frameStyle(state: CardState, { tones, back }: Theme): Style {
  switch (state) {
    case 'down':
      return back;
    case 'taken':
      return tones.quiet;
    case 'match':
    case 'better':
      return tones.good;
    case 'miss':
      return tones.bad;
    case 'marked':
    case 'up':
      return tones.plain;
  }
}

function paintFrame(canvas: Canvas, card: CardView, theme: Theme, glyphs: Glyphs): void {
  const { x, y, width, height } = card.rect;
  const own = frameStyle(card.state, theme);
  const style = card.cursor ? theme.cursor : own;
  const frame = card.cursor || card.state === 'better' ? glyphs.cursorFrame : glyphs.frame;
  const level = frame.charAt(4).repeat(width - 2);
  canvas.write(x, y, frame.charAt(0) + level + frame.charAt(1), style);
  canvas.write(x, y + height - 1, frame.charAt(2) + level + frame.charAt(3), style);
  for (let row = y + 1; row < y + height - 1; row++) {
    canvas.write(x, row, frame.charAt(5), style);
    canvas.write(x + width - 1, row, frame.charAt(5), style);
  }

  const inscribe = (text: string, row: number, ink: Style) => {
    const padded = text !== '' && text.length + 4 < width ? ` ${text} ` : text;
    canvas.write(x + Math.floor((width - padded.length) / 2), row, padded, ink);
  };
  inscribe(card.tag, y, card.state === 'taken' ? PLAIN : own);
  inscribe(card.number, y + height - 1, card.state === 'taken' ? own : PLAIN);
}

function fill(canvas: Canvas, { rect }: CardView, char: string, style: Style): void {
  const line = char.repeat(rect.width - 2);
  for (let row = 1; row < rect.height - 1; row++)
    canvas.write(rect.x + 1, rect.y + row, line, style);
}

function paintBack(canvas: Canvas, card: CardView, theme: Theme, glyphs: Glyphs): void {
  const { x, y, width, height } = card.rect;
  const marked = card.state === 'marked';
  const style = marked ? theme.face(null) : theme.back;
  fill(canvas, card, marked ? ' ' : glyphs.back, style);
  const star = width >= 7 ? ' * ' : '*';
  canvas.write(
    x + Math.floor((width - star.length) / 2),
    y + Math.floor((height - 1) / 2),
    star,
    style,
  );
}

function paintFace(
  canvas: Canvas,
  card: CardView,
  face: string,
  theme: Theme,
  glyphs: Glyphs,
): void {
  const { x, y, width, height } = card.rect;
  const calm = card.state === 'taken' || card.state === 'better';
  const style = calm ? theme.chip(card.colour) : theme.face(card.colour);
  if (!calm) fill(canvas, card, ' ', style);

  // A large card gets a large letter and, like a playing card, a small one in its corner.
  const isRoomy = width >= LARGE_LETTER.width + 6 && height >= LARGE_LETTER.height + 4;
  const large = isRoomy && !calm ? largeLetter(face, glyphs.block) : null;
  if (large) canvas.write(x + 2, y + 1, face, style);

  const lines = large ?? fit(face, width - 2, height - 2, glyphs.cut);
  const top = y + Math.floor((height - lines.length) / 2);
  lines.forEach((line, index) => {
    const text = widthOf(line) + 4 <= width ? ` ${line} ` : line;
    canvas.write(x + Math.floor((width - widthOf(text)) / 2), top + index, text, style);
  });
}
