// The shape of a card: its ground, its edge, and its labels.
import { widthOf } from '../../text/width';
import { inset, type Rect } from '../scene/geometry';
import { BOLD, DEFAULT, inkOf, paperOf, style, type Style } from './style';
import type { Brush } from './widget';

export interface CardFrame {
  readonly rect: Rect;
  readonly ground: Style;
  /** What the inside is filled with. */
  readonly pattern: string;
  /** The edge's ink. Null gives it the colour of the ground. */
  readonly edge: Style | null;
  /** A heavy line, which can be told from other edges without colour. */
  readonly heavy: boolean;
}

/** Without a colour to fill it with, a card is drawn in lines. */
const solidEdge = ({ heavy, ground }: CardFrame, { glyphs }: Brush): string | null =>
  !heavy && paperOf(ground) !== DEFAULT ? glyphs.solidFrame : null;

const edgeInk = ({ edge, ground }: CardFrame): Style =>
  edge ?? style(paperOf(ground) === DEFAULT ? inkOf(ground) : paperOf(ground));

export function paintCardFrame(brush: Brush, frame: CardFrame): void {
  const { canvas, glyphs } = brush;
  const { rect, ground, heavy } = frame;
  const { x, y, width, height } = rect;
  const [right, bottom] = [x + width - 1, y + height - 1];
  const edge = edgeInk(frame);
  const lines = solidEdge(frame, brush) ?? (heavy ? glyphs.cursorFrame : glyphs.frame);

  canvas.fill(inset(rect, 1, 1), frame.pattern, ground);
  for (const [row, corner, level] of [
    [y, 0, 4],
    [bottom, 2, 5],
  ] as const) {
    canvas.put(x, row, lines.charAt(corner), edge);
    for (let column = x + 1; column < right; column++)
      canvas.put(column, row, lines.charAt(level), edge);
    canvas.put(right, row, lines.charAt(corner + 1), edge);
  }
  for (let row = y + 1; row < bottom; row++) {
    canvas.put(x, row, lines.charAt(6), edge);
    canvas.put(right, row, lines.charAt(6), edge);
  }
}

/** Writes a tag or a number: in a right-hand corner if the face leaves that free, or else into the edge. */
export function paintCardLabel(
  brush: Brush,
  frame: CardFrame,
  text: string,
  at: 'top' | 'bottom',
): void {
  const { canvas, theme } = brush;
  const { rect, ground } = frame;
  const width = widthOf(text);
  if (text === '' || width > rect.width - 2) return;
  const isSolid = solidEdge(frame, brush) !== null;
  const [edgeRow, inwards] = at === 'top' ? [rect.y, 1] : [rect.y + rect.height - 1, -1];

  const corner = { x: rect.x + rect.width - 1 - width, y: edgeRow + inwards };
  if (isSolid && rect.height >= 4 && canvas.isBlank(corner.x - 1, corner.y, width + 1, ground)) {
    return canvas.write(corner.x, corner.y, text, style(inkOf(ground), paperOf(ground)));
  }
  const black = theme.colours === 256 ? 16 : 0;
  const onSolid = frame.edge === null ? ground : style(black, inkOf(frame.edge), BOLD);
  canvas.write(corner.x, edgeRow, text, isSolid ? onSolid : edgeInk(frame), 'auto');
}
