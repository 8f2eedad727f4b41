// A few figures to compare, as bars below one another.
import { widthOf } from '../../text/width';
import { place } from '../scene/lines';
import type { Line, Tone } from '../scene/scene';
import { isTall } from '../scene/window';
import type { Part } from './part';

export interface BarRow {
  readonly name: string;
  readonly value: number;
  /** The value as it is written. */
  readonly text: string;
  /** Without one the row is quiet. */
  readonly tone?: Tone;
}

export const barRows =
  (all: readonly BarRow[]): Part =>
  (width, { window, glyphs }) => {
    const names = Math.max(...all.map(({ name }) => widthOf(name))) + 1;
    const room = Math.max(1, width - names - Math.max(...all.map(({ text }) => text.length)) - 1);
    const top = Math.max(...all.map(({ value }) => value)) || 1;
    return {
      height: all.length,
      most: all.length * (isTall(window) ? 4 : 2) - 1,
      draw(rect) {
        const step = Math.max(1, Math.floor((rect.height + 1) / all.length));
        const thickness = step >= 4 ? 3 : 1;
        const labels = all.slice(0, rect.height).flatMap(({ name, value, text, tone }, at) => {
          const y = rect.y + at * step;
          // Where rows touch, full blocks would run together.
          const glyph = step === 1 ? glyphs.meter[0] : glyphs.block;
          const bar = {
            text: glyph.repeat(Math.ceil((room * value) / top)),
            tone: tone ?? 'faint',
          };
          const words = tone ? 'strong' : 'quiet';
          const line: Line = [
            { text: `${name} `.padStart(names), tone: words },
            bar,
            { text: ` ${text}`, tone: words },
          ];
          if (thickness === 1) return place(line, rect.x, y);
          const edges = [y, y + 2].flatMap((row) => place([bar], rect.x + names, row));
          return [...place(line, rect.x, y + 1), ...edges];
        });
        return { labels };
      },
    };
  };
