// A row of buttons: blocks of colour, of which the one with the accent is what Enter does.
import { widthOf } from '../../text/width';
import { cycle, middle, type Extent } from '../scene/geometry';
import { flow, space } from '../scene/lines';
import type { Line } from '../scene/scene';
import { isTall } from '../scene/window';
import type { Binding, Hint, Step } from '../screen';
import { arrowKeys, tabKeys } from './keys';
import type { Part } from './part';
import { lines } from './text';

export interface Button<State> extends Hint {
  readonly text: string;
  /** Without this, its key is bound elsewhere on the page. */
  readonly run?: () => Step<State>;
  /** If any button of a row sets this, the arrows and the screen's focus are left to other parts. */
  readonly isFocused?: boolean;
}

const PADDING = 2;
const [USUAL, LARGE] = [
  { width: 16, height: 1 },
  { width: 28, height: 3 },
];

export const button = <State = never>(
  key: string,
  text: string,
  run: () => Step<State>,
): Button<State> & Binding<State> => ({
  keys: [key],
  help: [key, text.toLowerCase()],
  text,
  run,
});

/** What Enter does on a page whose arrows belong to another part. */
export const mainButton = <State = never>(text: string, run: () => Step<State>): Button<State> => ({
  ...button('enter', text, run),
  keys: ['enter', ' '],
  hint: ['enter', text.toLowerCase()],
  isFocused: true,
});

/** `least` is the extent of a button with a short text. It grows with the window unless it is given. */
export const buttons =
  <State>(given: readonly (Button<State> | false | null)[], least?: Extent): Part<State> =>
  (width, context) => {
    const all = given.filter((button) => !!button);
    const hasArrows = all.every(({ isFocused }) => isFocused === undefined);
    const focused = hasArrows
      ? (all[context.focus] ?? all[0])
      : all.find(({ isFocused }) => isFocused);
    const extent = least ?? (isTall(context.window) ? LARGE : USUAL);
    const row = lines(buttonLines(all, focused, width, extent))(width, context);
    const move = (step: number) => ({ focus: cycle(context.focus, step, all.length) });
    const focusKeys: Binding<State>[] =
      hasArrows && focused
        ? [
            {
              keys: ['enter', ' '],
              hint: ['enter', focused.text.toLowerCase()],
              run: () => focused.run?.() ?? {},
            },
            arrowKeys((right, down) => move(right + down)),
            tabKeys(move),
          ]
        : [];
    const keys = [
      ...focusKeys,
      ...all.flatMap(({ run, ...hint }) => (run ? { ...hint, run } : [])),
    ];
    return { ...row, draw: (rect) => ({ ...row.draw(rect), keys }) };
  };

/** Side by side as far as they fit. They are tall only if they fit on one line. */
function buttonLines(
  all: readonly Button<unknown>[],
  focused: Button<unknown> | undefined,
  width: number,
  least: Extent,
): Line[] {
  const row = (hasText: boolean) =>
    all.map((button): Line => {
      const {
        text,
        keys: [key = ''],
      } = button;
      const own = Math.min(width, Math.max(least.width, widthOf(text) + 2 * PADDING));
      const before = middle(own, widthOf(text));
      const padded = space(before).text + text + space(own - before - widthOf(text)).text;
      const tone = button === focused ? 'focus' : 'button';
      return [{ text: hasText ? padded : space(own).text, tone, target: { key } }];
    });
  const labelled = flow(row(true), width, 2);
  if (labelled.length > 1 || least.height === 1) return labelled;
  return [...flow(row(false), width, 2), ...labelled, ...flow(row(false), width, 2)];
}
