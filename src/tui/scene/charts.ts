import { barOf, type Glyphs } from '../../text/glyphs';
import { clamp, type Extent } from './geometry';
import { flow, padCentred, space } from './lines';
import type { Line, Span, Target, Tone } from './scene';

export interface Bar {
  /** Null leaves a gap. */
  readonly value: number | null;
  readonly tone: Tone;
  readonly target?: Target;
  /** Written below the bar, one to a line, where there is room. */
  readonly captions?: readonly Span[];
}

export interface BarChart {
  readonly bars: readonly Bar[];
  /** The value at the top, and how the axis writes a value. */
  readonly top: number;
  readonly format: (value: number) => string;
  readonly widestBar: number;
}

const axisWidth = ({ top, format }: Omit<BarChart, 'bars'>): number => format(top).length + 1;

/** Upright bars beside an axis. The caller gives no more bars than there are columns for. */
export function barChart(chart: BarChart, { width, height }: Extent, glyphs: Glyphs): Line[] {
  const { bars, top, format } = chart;
  const margin = axisWidth(chart);
  const slot = clamp(
    Math.floor((width - margin) / Math.max(1, bars.length)),
    1,
    chart.widestBar + 1,
  );
  const barWidth = Math.max(1, slot - 1);
  const captionLines = Math.min(
    height - 1,
    Math.max(0, ...bars.map(({ captions }) => captions?.length ?? 0)),
  );
  const levels = height - captionLines;

  const rows = Array.from({ length: levels }, (_, row): Line => {
    const level = levels - 1 - row;
    const isMiddle = levels >= 7 && level === Math.floor(levels / 2);
    const mark =
      row === 0 ? format(top) : level === 0 ? format(0) : isMiddle ? format(top / 2) : '';
    return [
      { text: mark.padStart(margin - 1), tone: 'quiet' },
      { text: glyphs.axis, tone: 'faint' },
      ...bars.map(({ value, tone, target }): Span => {
        const share = ((value ?? 0) / top) * levels - level;
        const isEmpty = value === null || (share <= 0 && level > 0);
        return {
          text: (isEmpty ? '' : barOf(share, glyphs).repeat(barWidth)).padEnd(slot),
          tone,
          target,
        };
      }),
    ];
  });
  const captions = Array.from({ length: captionLines }, (_, line): Line => [
    space(margin),
    ...bars.map(({ captions: spans, target }): Span => {
      const { text = '', tone } = spans?.[line] ?? {};
      const fitting = text.length <= slot ? text : '';
      return {
        text: padCentred(fitting, barWidth).padEnd(slot),
        tone,
        target,
      };
    }),
  ]);
  return [...rows, ...captions];
}

export interface Segment {
  readonly value: number;
  readonly tone: Tone;
  readonly glyph: string;
}

/** A horizontal bar whose segments are as long as their values. Any value above zero gets a cell. */
export function stackedBar(parts: readonly Segment[], width: number): Line {
  const total = parts.reduce((sum, { value }) => sum + value, 0) || 1;
  const cells = parts.map(({ value }) =>
    value > 0 ? Math.max(1, Math.round((width * value) / total)) : 0,
  );
  const longest = cells.indexOf(Math.max(...cells));
  const excess = cells.reduce((a, b) => a + b) - width;
  return parts.map(({ tone, glyph }, index) => ({
    text: glyph.repeat(Math.max(0, (cells[index] ?? 0) - (index === longest ? excess : 0))),
    tone,
  }));
}

export const meter = (done: number, total: number, width: number, glyphs: Glyphs): Line =>
  stackedBar(
    [
      { value: done, tone: 'good', glyph: glyphs.meter[0] },
      { value: total - done, tone: 'faint', glyph: glyphs.meter[1] },
    ],
    width,
  );

/** Names the parts of a bar. Without colour, their glyphs tell them apart. */
export const legend = (
  parts: readonly (Segment & { readonly name: string })[],
  width: number,
  swatch: string | null,
): Line[] =>
  flow(
    parts.map(({ name, tone, glyph }) => [
      { text: swatch ?? glyph, tone },
      { text: ` ${name}`, tone: 'quiet' },
    ]),
    width,
    3,
  );
