// Buttons: blocks of colour, of which the one with the accent is what Enter does.
import { widthOf } from '../../text/width';
import { middle } from './geometry';
import { flow, space } from './lines';
import type { Line, Target } from './scene';

export interface Button {
  readonly text: string;
  readonly target: Target;
  readonly focused: boolean;
}

const PADDING = 2;

/** Side by side as far as they fit, each at least `least` wide, and `height` lines high. */
export function buttonLines(
  buttons: readonly Button[],
  width: number,
  least = 0,
  height = 1,
): Line[] {
  const row = (hasText: boolean) =>
    buttons.map(({ text, target, focused }): Line => {
      const own = Math.min(width, Math.max(least, widthOf(text) + 2 * PADDING));
      const before = middle(own, widthOf(text));
      const padded = space(before).text + text + space(own - before - widthOf(text)).text;
      return [
        { text: hasText ? padded : space(own).text, tone: focused ? 'focus' : 'button', target },
      ];
    });
  const lines = flow(row(true), width, 2);
  if (lines.length > 1 || height === 1) return lines;
  return [...flow(row(false), width, 2), ...lines, ...flow(row(false), width, 2)];
}
