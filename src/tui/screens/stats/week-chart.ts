// A figure as a line, week by week.
import { addDays, dayNumber, shortDate } from '../../../records/dates';
import { drawn, type Part } from '../../kit/part';
import type { Label } from '../../scene/scene';
import { isTall } from '../../scene/window';
import type { Context } from '../../screen';

/** The cells left of the line for the axis, and right of it for the last date. */
const [LEFT, RIGHT] = [5, 5];
const DATE_WIDTH = 9;

/** Takes each week's figure by its Monday. Null until two weeks have one. */
export function weekChart(
  weeks: ReadonlyMap<string, number>,
  { window, glyphs }: Context,
): Part | null {
  const points = [...weeks]
    .map(([week, value]) => ({ week, day: dayNumber(week), value }))
    .sort((a, b) => a.day - b.day);
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || first === last) return null;
  const top = 2 * Math.ceil(Math.max(1, ...points.map(({ value }) => value)) / 2);

  function valueAt(day: number): number {
    const next = Math.max(
      1,
      points.findIndex((point) => point.day >= day),
    );
    const [from, to] = [points[next - 1], points[next]];
    return from && to
      ? from.value + ((to.value - from.value) * (day - from.day)) / (to.day - from.day)
      : 0;
  }

  return drawn(4, isTall(window) ? 30 : 12, (rect) => {
    // An even number of steps puts the middle rule on a row.
    const steps = (rect.height - 2) & ~1;
    const [width, days] = [rect.width - LEFT - RIGHT, last.day - first.day];
    const xOf = (day: number) =>
      rect.x + LEFT + Math.round(((width - 1) * (day - first.day)) / days);
    const levelOf = (value: number) => steps * (1 - value / top);
    const rules = [top, top / 2, 0].flatMap((value): Label[] => {
      const y = rect.y + levelOf(value);
      return [
        { x: rect.x, y, text: String(value).padStart(LEFT - 2), tone: 'quiet' },
        { x: rect.x + LEFT - 1, y, text: glyphs.frame.charAt(4).repeat(width + 1), tone: 'faint' },
      ];
    });
    const line = Array.from({ length: width }, (_, column): Label => {
      const level = levelOf(valueAt(Math.min(last.day, first.day + (days * column) / (width - 1))));
      const text = glyphs.levels.charAt(
        Math.floor((level + 0.5 - Math.round(level)) * glyphs.levels.length),
      );
      return { x: rect.x + LEFT + column, y: rect.y + Math.round(level), text, tone: 'info' };
    });
    const latest: Label = {
      x: xOf(last.day),
      y: rect.y + Math.round(levelOf(last.value)),
      text: glyphs.dots[0],
      tone: 'accent',
    };
    const every = 7 * Math.ceil((DATE_WIDTH * days) / width / 7);
    const dates = Array.from({ length: Math.floor(days / every) + 1 }, (_, at): Label => ({
      x: xOf(last.day - at * every) - 3,
      y: rect.y + steps + 1,
      text: shortDate(addDays(last.week, -at * every)),
      tone: 'quiet',
    }));
    return { labels: steps < 2 ? [] : [...rules, ...line, latest, ...dates] };
  });
}
