// A line of options of which one is chosen, as in a row of a form.
import type { Glyphs } from '../../text/glyphs';
import { cut } from '../../text/wrap';
import { cycle } from '../scene/geometry';
import { lineWidth } from '../scene/lines';
import type { Line, Tone } from '../scene/scene';
import type { Step } from '../screen';

export interface Option<State> {
  readonly text: string;
  readonly chosen: boolean;
  /** It opens something, so it must not look like an option that is off. */
  readonly isLink?: boolean;
  readonly step: Step<State>;
}

const WIDEST_OPTION = 30;

/** An option for each value, under the text that is its key. */
export const optionsOf = <Value, State = never>(
  values: Readonly<Record<string, Value>>,
  chosen: Value,
  choose: (value: Value) => Step<State>,
): Option<State>[] =>
  Object.entries(values).map(([text, value]) => ({
    text,
    chosen: value === chosen,
    step: choose(value),
  }));

/** Chooses the option to the left or right. With none chosen, that is the last or the first. */
export function chooseBeside<State>(options: readonly Option<State>[], right: number): Step<State> {
  const chosen = options.findIndex((option) => option.chosen);
  const from = chosen === -1 && right < 0 ? 0 : chosen;
  return options[cycle(from, right, options.length)]?.step ?? {};
}

/**
 * As many options as fit, around the chosen one, with arrows that lead to the others. A click
 * presses `key`, with the index of its option.
 */
export function optionLine(
  options: readonly Option<unknown>[],
  key: string,
  tones: { readonly chosen: Tone; readonly other: Tone },
  width: number,
  glyphs: Glyphs,
): Line {
  const items = options.map(({ text, chosen, isLink }, index) => ({
    text: ` ${cut(text, Math.min(WIDEST_OPTION, width - 4), glyphs.cut)} `,
    tone: chosen ? tones.chosen : isLink ? 'button' : tones.other,
    target: { key, index },
  }));
  const arrow = (text: string, index: number): Line =>
    options[index] ? [{ text, tone: 'strong', target: { key, index } }] : [];
  const strip = (from: number, to: number): Line => [
    ...arrow(glyphs.left, from - 1),
    ...items.slice(from, to),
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
