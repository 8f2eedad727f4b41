// Asks for the players' names.
import { MAX_NAME_LENGTH, type Choices } from '../../records/setup';
import { clean } from '../../text/clean';
import { limited, withoutLast } from '../../text/typing';
import { padEnd } from '../../text/width';
import { centredIn, cycle } from '../scene/geometry';
import { stack } from '../scene/lines';
import { hintBar, pageArea, panel } from '../scene/page';
import { joinScenes, type Line } from '../scene/scene';
import type { OpenScreen, Screen, Step } from '../screen';
import { backKey } from './keys';

interface State {
  readonly names: readonly string[];
  readonly player: number;
}

/** Room for a name in wide characters, and the caret. */
const FIELD_WIDTH = 2 * MAX_NAME_LENGTH + 1;

function edit(state: State, change: (name: string) => string): Step<State> {
  const name = limited(change(state.names[state.player] ?? ''), MAX_NAME_LENGTH);
  return { state: { ...state, names: state.names.with(state.player, name) } };
}

const move = (state: State, down: number): Step<State> => ({
  state: { ...state, player: cycle(state.player, down, state.names.length) },
});

const names: Screen<State> = {
  name: 'names',
  takesText: () => true,

  keys(state, { choices }) {
    const isLast = state.player === state.names.length - 1;
    const done: Step<State> = {
      close: true,
      shared: { choices: { ...choices, names: state.names.map(clean) } },
    };
    return [
      {
        keys: ['enter'],
        hint: ['enter', isLast ? 'done' : 'next'],
        run: () => (isLast ? done : move(state, 1)),
      },
      { keys: ['down', 'tab'], run: () => move(state, 1) },
      { keys: ['up', 'shift-tab'], run: () => move(state, -1) },
      { keys: ['backspace'], run: () => edit(state, withoutLast) },
      { keys: ['ctrl-u'], run: () => edit(state, () => '') },
      backKey(),
    ];
  },

  update(state, message) {
    if (message.type === 'select') return { state: { ...state, player: message.index } };
    if (message.type !== 'text') return {};
    return edit(state, (name) => name + (message.pasted ? clean(message.text) : message.text));
  },

  view(state, context) {
    const lines = state.names.map((name, index): Line => {
      const [target, focused] = [{ name: 'player', index }, index === state.player];
      return [
        { text: `Player ${index + 1} `, tone: { player: index }, target },
        {
          text: padEnd(focused ? `${name}_` : name, FIELD_WIDTH),
          tone: focused ? 'accent' : 'plain',
          target,
        },
      ];
    });
    const rect = centredIn(pageArea(context.window), {
      width: FIELD_WIDTH + 13,
      height: lines.length + 2,
    });
    return joinScenes(
      panel(context, rect, 'Who is playing?', (inside) => stack(lines, inside), true),
      {
        labels: hintBar(names.keys(state, context), context.window),
      },
    );
  },
};

export function openNames({ names: known, seats }: Choices): OpenScreen {
  const players = typeof seats === 'number' ? seats : 1;
  const state: State = {
    names: Array.from({ length: players }, (_, player) => known[player] ?? ''),
    player: 0,
  };
  return { screen: names, state };
}
