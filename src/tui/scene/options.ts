// A row of options of which one is chosen, as on the settings page and in a list's preview.
import type { Glyphs } from '../../text/glyphs';
import { cut } from '../../text/wrap';
import { lineWidth } from './lines';
import type { Line, Target } from './scene';

export interface OptionView {
  readonly text: string;
  readonly chosen: boolean;
  /** It opens something, so it must not look like an option that is off. */
  readonly isLink?: boolean;
  readonly target: Target;
}

const WIDEST_OPTION = 30;

/** As many options as fit, around the chosen one, with arrows that lead to the others. */
export function optionStrip(
  options: readonly OptionView[],
  focused: boolean,
  width: number,
  glyphs: Glyphs,
): Line {
  const items = options.map(({ text, chosen, isLink, target }): Line => {
    const tone = chosen ? 'chosen' : isLink ? 'button' : focused ? 'plain' : 'quiet';
    return [
      { text: ` ${cut(text, Math.min(WIDEST_OPTION, width - 4), glyphs.cut)} `, tone, target },
    ];
  });
  const arrow = (text: string, index: number): Line => {
    const target = options[index]?.target;
    return target ? [{ text, tone: 'strong', target }] : [];
  };
  const strip = (from: number, to: number): Line => [
    ...arrow(glyphs.left, from - 1),
    ...items.slice(from, to).flat(),
    ...arrow(glyphs.right, to),
  ];

  let from = Math.max(
    0,
    options.findIndex(({ chosen }) => chosen),
  );
  let to = from + 1;
  while (from > 0 && lineWidth(strip(from - 1, to)) <= width) from--;
  while (to < items.length && lineWidth(strip(from, to + 1)) <= width) to++;
  return strip(from, to);
}

export const LABEL_WIDTH = 14;

export const labelled = (label: string, focused: boolean, glyphs: Glyphs, line: Line): Line => [
  { text: focused ? glyphs.pointer : ' ', tone: 'accent' },
  { text: ` ${label}`.padEnd(LABEL_WIDTH - 1), tone: focused ? 'strong' : 'quiet' },
  ...line,
];
