// The parts that only show words.
import type { Rect } from '../scene/geometry';
import { centredIn } from '../scene/geometry';
import { cutLine, lineWidth, paragraph, paragraphIn, stack, stackCentred } from '../scene/lines';
import type { Label, Line, Tone } from '../scene/scene';
import type { Context } from '../screen';
import type { Part } from './part';

/** A `block` is in the middle as a whole, and its lines start at one edge. */
export type Alignment = 'centre' | 'left' | 'block';

export type LinesOf = (width: number, context: Context) => readonly Line[];

export function aligned(
  all: readonly Line[],
  rect: Rect,
  alignment: Alignment,
  mark: string,
): Label[] {
  const shown = all.slice(0, rect.height).map((line) => cutLine(line, rect.width, mark));
  if (alignment === 'centre') return stackCentred(shown, rect);
  const width = Math.min(rect.width, Math.max(...all.map(lineWidth)));
  return stack(shown, alignment === 'left' ? rect : centredIn(rect, { ...rect, width }));
}

export const lines =
  (content: readonly Line[] | LinesOf, alignment: Alignment = 'centre'): Part =>
  (width, context) => {
    const all = typeof content === 'function' ? content(width, context) : content;
    return {
      height: all.length,
      draw: (rect) => ({ labels: aligned(all, rect, alignment, context.glyphs.cut) }),
    };
  };

/** A paragraph. In too few rows it is cut, with a mark. */
export const text =
  (words: string, tone?: Tone, alignment: Alignment = 'centre'): Part =>
  (width, { glyphs }) => {
    const whole = words === '' ? [] : paragraph({ text: words, tone }, width);
    const draw = (rect: Rect) => {
      const isCut = whole.length > rect.height;
      const shown = isCut ? paragraphIn({ text: words, tone }, rect, glyphs.cut) : whole;
      return { labels: aligned(shown, rect, alignment, glyphs.cut) };
    };
    return { height: whole.length, draw };
  };

const FOR_LISTENERS = 'Press q and run memory --screen-reader to play by ear.';

/** For a first screen. It is unseen, and stands where a screen reader starts to read, if it fits. */
export const forListeners = (width: number): Label[] =>
  FOR_LISTENERS.length + 1 < width ? [{ x: 1, y: 0, text: FOR_LISTENERS, tone: 'invisible' }] : [];
