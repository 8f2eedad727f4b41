// A question of yes or no. Only a deliberate yes counts: Enter starts on no.
import type { Effect } from '../effects/effect';
import { fitLines, gap } from '../scene/blocks';
import { buttonLines } from '../scene/buttons';
import { centredIn } from '../scene/geometry';
import { paragraph, stackCentred } from '../scene/lines';
import { panel, rowsOfWindow } from '../scene/page';
import type { OpenScreen, Screen, Step } from '../screen';

export interface Confirmation {
  readonly question: string;
  readonly detail?: string;
  /** What the two buttons say. */
  readonly yes: string;
  readonly no: string;
  readonly effect: Effect;
}

interface State extends Confirmation {
  readonly onYes: boolean;
}

const WIDEST = 60;

const answer = ({ effect }: State, yes: boolean): Step<State> => ({
  close: true,
  effects: yes ? [effect] : [],
});

const confirm: Screen<State> = {
  name: 'confirm',
  needs: () => ({ width: 20, height: 8 }),

  keys: (state) => [
    { keys: ['y'], run: () => answer(state, true) },
    { keys: ['n', 'escape', 'r', 'q'], run: () => answer(state, false) },
    { keys: ['enter', ' '], run: () => answer(state, state.onYes) },
    {
      keys: ['left', 'right', 'tab', 'h', 'l'],
      run: () => ({ state: { ...state, onYes: !state.onYes } }),
    },
  ],

  view({ question, detail, yes, no, onYes }, context) {
    const { window } = context;
    const width = Math.min(WIDEST, window.width);
    // Without colour, only the pointer tells which button has the focus.
    const button = (text: string, key: string, focused: boolean) => ({
      text: `${focused ? context.glyphs.pointer : ' '} ${text}  `,
      target: { key },
      focused,
    });
    const buttons = [button(yes, 'y', onYes), button(no, 'n', !onYes)];
    const lines = fitLines(
      [
        gap(3),
        { lines: paragraph({ text: `${question} (y/n)`, tone: 'strong' }, width - 4), rank: 0 },
        { lines: detail ? paragraph({ text: detail, tone: 'quiet' }, width - 4) : [], rank: 1 },
        gap(2),
        { lines: buttonLines(buttons, width - 4, 14), rank: 0 },
        gap(3),
      ],
      window.height - 2,
    );
    const rect = centredIn(rowsOfWindow(window, 0, window.height), {
      width,
      height: lines.length + 2,
    });
    return panel(context, rect, '', (inside) => stackCentred(lines, inside));
  },
};

export const openConfirm = (question: Confirmation): OpenScreen => ({
  screen: confirm,
  state: { ...question, onYes: false },
});
