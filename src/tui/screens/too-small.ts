// Stands in for a screen that the window cannot hold. It takes no pick, and only lets the player leave.
import type { Extent } from '../scene/geometry';
import { paragraph, stackCentred } from '../scene/lines';
import { hintBar, rowsOfWindow } from '../scene/page';
import type { OpenScreen, Screen } from '../screen';

interface State {
  readonly hidden: OpenScreen;
  readonly needs: Extent;
}

const WAYS_OUT = ['escape', 'n', 'q'];

export const extentText = ({ width, height }: Extent): string => `${width}x${height}`;

/** Its steps are those of the hidden screen, which stays on top of the stack. */
function standIn({ hidden, needs }: State): Screen<unknown> {
  const keys: Screen<unknown>['keys'] = (state, context) =>
    hidden.screen
      .keys(state, context)
      .filter(({ keys: [key = ''], hint }) => hint && WAYS_OUT.includes(key))
      .map((binding) => ({ ...binding, keys: binding.keys.slice(0, 1) }));
  return {
    name: 'too-small',
    keys,
    view(state, context) {
      const { window } = context;
      const text = `The window is too small: it needs ${extentText(needs)} and has ${extentText(window)}.`;
      const lines = paragraph({ text }, window.width).slice(0, window.height);
      const top = Math.floor((window.height - lines.length) / 2);
      const hints = top + lines.length < window.height ? hintBar(keys(state, context), window) : [];
      return {
        labels: [...stackCentred(lines, rowsOfWindow(window, top, lines.length)), ...hints],
      };
    },
  };
}

export const openTooSmall = (hidden: OpenScreen, needs: Extent): OpenScreen => ({
  screen: standIn({ hidden, needs }),
  state: hidden.state,
});
