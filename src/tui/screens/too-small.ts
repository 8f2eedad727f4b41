// Stands in for a screen that the window cannot hold. It takes no pick, and only lets the player leave.
import { page } from '../kit/page';
import { text } from '../kit/text';
import type { Extent } from '../scene/geometry';
import type { OpenScreen, Screen } from '../screen';

const WAYS_OUT = ['escape', 'n', 'q'];

export const extentText = ({ width, height }: Extent): string => `${width}x${height}`;

/** Its steps are those of the hidden screen, which stays on top of the stack. */
export function openTooSmall(hidden: OpenScreen, needs: Extent): OpenScreen {
  const screen: Screen<unknown> = {
    name: 'too-small',
    view(state, context) {
      const keys = hidden.screen
        .view(state, { ...context, window: needs })
        .keys?.filter(({ keys: [key = ''], hint }) => hint && WAYS_OUT.includes(key))
        .map((binding) => ({ ...binding, keys: binding.keys.slice(0, 1) }));
      const sizes = `it needs ${extentText(needs)} and has ${extentText(context.window)}`;
      const options = { keys, back: null, help: null, quit: null };
      return page(context, options, text(`The window is too small: ${sizes}.`));
    },
  };
  return { ...hidden, screen };
}
