// Asks for the players' names.
import { MAX_NAME_LENGTH, type Choices } from '../../records/setup';
import { clean } from '../../text/clean';
import { limited, withoutLast } from '../../text/typing';
import { padEnd } from '../../text/width';
import { fitLines, gap } from '../scene/blocks';
import { buttonLines } from '../scene/buttons';
import { centredIn, cycle } from '../scene/geometry';
import { stackCentred } from '../scene/lines';
import { hintBar, pageArea, panel } from '../scene/page';
import { joinScenes, type Line } from '../scene/scene';
import type { Context, OpenScreen, Screen, Step } from '../screen';
import { backKey } from './keys';

interface State {
  readonly names: readonly string[];
  readonly player: number;
}

/** Room for a name in wide characters, and the caret. */
const FIELD_WIDTH = 2 * MAX_NAME_LENGTH + 1;

const finish = ({ names }: State, { choices }: Context): Step<State> => ({
  close: true,
  shared: { choices: { ...choices, names: names.map(clean) } },
});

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

  keys(state, context) {
    const isLast = state.player === state.names.length - 1;
    return [
      {
        keys: ['enter'],
        hint: ['enter', isLast ? 'done' : 'next'],
        run: () => (isLast ? finish(state, context) : move(state, 1)),
      },
      { keys: ['down', 'tab'], run: () => move(state, 1) },
      { keys: ['up', 'shift-tab'], run: () => move(state, -1) },
      { keys: ['backspace'], run: () => edit(state, withoutLast) },
      { keys: ['ctrl-u'], run: () => edit(state, () => '') },
      backKey(),
    ];
  },

  update(state, message, context) {
    if (message.type === 'select' && message.name === 'done') return finish(state, context);
    if (message.type === 'select') return { state: { ...state, player: message.index } };
    if (message.type !== 'text') return {};
    return edit(state, (name) => name + (message.pasted ? clean(message.text) : message.text));
  },

  view(state, context) {
    const fields = state.names.map((name, index): Line => {
      const [target, focused] = [{ name: 'player', index }, index === state.player];
      return [
        { text: `Player ${index + 1} `, tone: { player: index }, target },
        {
          text: padEnd(focused ? `${name}_` : name, FIELD_WIDTH),
          tone: focused ? 'chosen' : 'plain',
          target,
        },
      ];
    });
    const area = pageArea(context.window);
    const done = { text: 'Done', target: { name: 'done', index: 0 }, focused: true };
    const lines = fitLines(
      [
        gap(3),
        { lines: fields, rank: 0 },
        gap(2),
        { lines: buttonLines([done], FIELD_WIDTH, 14), rank: 1 },
        gap(3),
      ],
      area.height - 2,
    );
    const rect = centredIn(area, { width: FIELD_WIDTH + 13, height: lines.length + 2 });
    return joinScenes(
      panel(context, rect, 'Who is playing?', (inside) => stackCentred(lines, inside)),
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
