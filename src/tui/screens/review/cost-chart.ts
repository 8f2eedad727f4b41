// What each guess of a solo game cost. A click on a bar goes to that guess.
import type { Move } from '../../../analysis/review';
import type { Glyphs } from '../../../text/glyphs';
import { tenths } from '../../../text/numbers';
import { axisWidth, barChart, type Bar } from '../../scene/charts';
import { scrollStart, type Extent } from '../../scene/geometry';
import type { Line } from '../../scene/scene';

export function costChart(
  moves: readonly Move[],
  index: number,
  { width, height }: Extent,
  glyphs: Glyphs,
): Line[] {
  const chart = {
    top: Math.max(1, ...moves.map(({ cost }) => cost)),
    format: tenths,
    widestBar: 3,
  };
  const bars = moves.map(({ cost, slip }, at): Bar => ({
    value: cost,
    tone: at === index ? 'accent' : slip ? 'bad' : 'faint',
    target: { key: 'move', index: at },
    captions: [{ text: at === index ? glyphs.up : '', tone: 'accent' }],
  }));
  const columns = width - axisWidth(chart);
  const from = scrollStart(index, bars.length, columns);
  const heading: Line[] = height > 2 ? [[{ text: 'What each guess cost', tone: 'quiet' }]] : [];
  const room = { width, height: height - heading.length };
  return [
    ...heading,
    ...barChart({ ...chart, bars: bars.slice(from, from + columns) }, room, glyphs),
  ];
}
