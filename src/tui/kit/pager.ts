// A text that scrolls. The screen's focus is its first line in view.
import { clamp } from '../scene/geometry';
import { scrollKeys } from './keys';
import type { Part } from './part';
import { aligned, type Alignment, type LinesOf } from './text';

const FEWEST_ROWS = 2;

export const pager =
  (linesOf: LinesOf, alignment: Alignment = 'left'): Part =>
  (width, context) => {
    const all = linesOf(width, context);
    return {
      height: Math.min(FEWEST_ROWS, all.length),
      most: all.length,
      draw(rect) {
        const last = Math.max(0, all.length - rect.height);
        const top = Math.min(context.focus, last);
        const keys = scrollKeys(rect.height, (rows) => ({ focus: clamp(top + rows, 0, last) }));
        // The lines above stay in the list, so that a block keeps its width as it scrolls.
        const inView = [...all.slice(top), ...all.slice(0, top)];
        return {
          labels: aligned(
            inView,
            { ...rect, height: Math.min(rect.height, all.length) },
            alignment,
            context.glyphs.cut,
          ),
          keys: [{ ...keys, hint: top < last ? ['down', 'more'] : undefined }],
        };
      },
    };
  };
