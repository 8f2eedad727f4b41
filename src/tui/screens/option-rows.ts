// Rows of options that the arrows and the mouse choose from, as on the settings page and in a preview.
import type { Glyphs } from '../../text/glyphs';
import { cycle } from '../scene/geometry';
import { LABEL_WIDTH, labelled, optionStrip } from '../scene/options';
import type { Line } from '../scene/scene';
import type { Step } from '../screen';

export interface Option<State> {
  readonly text: string;
  readonly chosen: boolean;
  readonly isLink?: boolean;
  readonly step: Step<State>;
}

export interface OptionRow<State, Name extends string = string> {
  readonly name: Name;
  readonly label: string;
  readonly options: readonly Option<State>[];
}

/** Chooses the option to the left or right. In a row with none chosen, that is the last or the first. */
export function chooseBeside<State>({ options }: OptionRow<State>, right: number): Step<State> {
  const chosen = options.findIndex((option) => option.chosen);
  const from = chosen === -1 && right < 0 ? 0 : chosen;
  return options[cycle(from, right, options.length)]?.step ?? {};
}

export function rowLine<State>(
  { name, label, options }: OptionRow<State>,
  focused: boolean,
  width: number,
  glyphs: Glyphs,
): Line {
  const views = options.map((option, index) => ({ ...option, target: { name, index } }));
  return labelled(label, focused, glyphs, optionStrip(views, focused, width - LABEL_WIDTH, glyphs));
}
