// Setting lines of styled text.
import { padEnd, widthOf } from '../../text/width';
import { cut, fit, wrap } from '../../text/wrap';
import { centredIn, middle, type Extent, type Rect } from './geometry';
import type { Label, Line, Span } from './scene';

export const lineWidth = (line: Line): number =>
  line.reduce((sum, { text }) => sum + widthOf(text), 0);

export const space = (width: number): Span => ({ text: ' '.repeat(Math.max(0, width)) });

export function place(line: Line, left: number, y: number): Label[] {
  let next = left;
  return line.map(({ text, tone, target }) => {
    const x = next;
    next += widthOf(text);
    return { text, tone, target, x, y };
  });
}

/** Lines from the top left of an area, as many as it holds. */
export const stack = (lines: readonly Line[], area: Rect): Label[] =>
  lines
    .slice(0, Math.max(0, area.height))
    .flatMap((line, index) => place(line, area.x, area.y + index));

export const stackCentred = (lines: readonly Line[], area: Rect): Label[] =>
  lines
    .slice(0, Math.max(0, area.height))
    .flatMap((line, index) =>
      place(line, area.x + middle(area.width, lineWidth(line)), area.y + index),
    );

/** Centred lines, in the middle of an area. */
export const stackInMiddle = (lines: readonly Line[], area: Rect): Label[] =>
  stackCentred(lines, centredIn(area, { width: area.width, height: lines.length }));

export const paragraph = (span: Span, width: number): Line[] =>
  wrap(span.text, width).map((text) => [{ ...span, text }]);

/** A paragraph that breaks between its sentences, if it has to break. */
export const bySentence = (span: Span, width: number): Line[] =>
  (widthOf(span.text) <= width ? [span.text] : span.text.split(/(?<=\.) /)).flatMap((text) =>
    paragraph({ ...span, text }, width),
  );

/** A paragraph that is cut if it has more lines than the room. */
export const paragraphIn = (span: Span, { width, height }: Extent, mark: string): Line[] =>
  fit(span.text, width, height, mark).map((text) => [{ ...span, text }]);

/** Sets items side by side, and goes on in a new line when one does not fit. */
export function flow(items: readonly Line[], width: number, gap: number): Line[] {
  const lines: Span[][] = [];
  let used = 0;
  for (const item of items) {
    const line = lines.at(-1);
    const length = lineWidth(item);
    used += gap + length;
    if (line && used <= width) line.push(space(gap), ...item);
    else {
      lines.push([...item]);
      used = length;
    }
  }
  return lines;
}

/** As much of a line as fits. */
export function cutLine(line: Line, width: number, mark: string): Line {
  let room = width;
  return line.flatMap((span) => {
    const text = room > 0 ? cut(span.text, room, mark) : '';
    room -= widthOf(span.text);
    return text === '' ? [] : [{ ...span, text }];
  });
}

/** A text cut or padded to exactly this width. */
export const column = (text: string, width: number, mark: string): string =>
  padEnd(cut(text, width, mark), width);

/** The same, with the text in the middle. */
export function centredText(text: string, width: number, mark: string): string {
  const shown = cut(text, width, mark);
  return padEnd(space(middle(width, widthOf(shown))).text + shown, width);
}

/** A text of one cell to a character, in the middle of a width. */
export const padCentred = (text: string, width: number): string =>
  (' '.repeat(Math.max(0, middle(width, text.length))) + text).padEnd(width);

/** One line at the left of a width and another at its right, which gives way if both do not fit. */
export function spread(left: Line, right: Line, width: number, mark: string): Line {
  const gap = width - lineWidth(left) - lineWidth(right);
  return gap > 0 ? [...left, space(gap), ...right] : cutLine(left, width, mark);
}
