import type { Review } from '../../analysis/review';
import { barOf, type Glyphs } from '../../text/glyphs';
import { space, type Line, type Span } from './scene';

const MAX_BAR_WIDTH = 3;
const CAPTION = 'cost ';

/** A bar for the cost of each guess, and a pointer below. A long game scrolls with the step. */
export function costChart(
  { moves }: Review,
  step: number,
  width: number,
  height: number,
  glyphs: Glyphs,
): Line[] {
  const room = width - CAPTION.length;
  const slot = Math.max(1, Math.min(MAX_BAR_WIDTH, Math.floor(room / moves.length)));
  const bar = Math.max(1, slot - 1);
  const first = Math.max(0, Math.min(moves.length - room, step - Math.floor(room / 2)));
  const shown = moves.slice(first, first + room);
  const tallest = Math.max(1, ...moves.map(({ cost }) => cost));

  const row = (caption: string, cell: (cost: number, index: number) => Span): Line => [
    { text: caption.padEnd(CAPTION.length), tone: 'quiet' },
    ...shown.map(({ cost }, offset): Span => {
      const { text, tone } = cell(cost, first + offset);
      return { text: text.padEnd(slot), tone, command: { do: 'step', index: first + offset } };
    }),
  ];
  const levels = Array.from({ length: height }, (_, level) =>
    row(level === 0 ? CAPTION : '', (cost, index) => {
      const share = (cost / tallest) * height - level;
      if (share <= 0 && level > 0) return space(bar);
      const tone = index === step ? 'accent' : cost > 0 ? 'bad' : 'quiet';
      return { text: barOf(share, glyphs).repeat(bar), tone };
    }),
  );
  const pointer = row('', (_, index) => ({
    text: index === step ? glyphs.up.repeat(bar) : '',
    tone: 'accent',
  }));
  return [...levels.reverse(), pointer];
}
