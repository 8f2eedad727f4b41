// The first screen at a table, which asks a guest, or a host who has given none, for a name.
import { MAX_NAME_LENGTH } from '../records/setup';
import { clean } from '../text/clean';
import { limited, withoutLast } from '../text/typing';
import { buttonLines } from '../tui/scene/buttons';
import { paragraph, stackInMiddle } from '../tui/scene/lines';
import { hintBar, pageArea } from '../tui/scene/page';
import type { Line } from '../tui/scene/scene';
import { present, type Binding, type OpenScreen, type Screen } from '../tui/screen';
import { HOST } from './table';

interface State {
  readonly typed: string;
  readonly usual: string;
  readonly lobby: OpenScreen;
}

const keys = (state: State): Binding<State>[] => [
  {
    keys: ['enter'],
    hint: ['enter', 'join'],
    run: () => ({
      close: true,
      open: state.lobby,
      effects: [{ type: 'ask-table', request: { type: 'name', name: state.typed } }],
    }),
  },
  { keys: ['backspace'], run: () => ({ state: { ...state, typed: withoutLast(state.typed) } }) },
  { keys: ['ctrl-u'], run: () => ({ state: { ...state, typed: '' } }) },
  {
    keys: ['escape'],
    hint: ['esc', 'quit'],
    run: () => ({ effects: [{ type: 'exit', status: 0 }] }),
  },
];

const welcome: Screen<State> = {
  name: 'welcome',
  keys,
  takesText: () => true,

  update(state, message) {
    if (message.type !== 'text') return {};
    const typed = limited(
      state.typed + (message.pasted ? clean(message.text) : message.text),
      MAX_NAME_LENGTH,
    );
    return { state: { ...state, typed } };
  },

  view(state, { window, table }) {
    const { typed, usual } = state;
    const { players, seat } = present(table);
    const greeting =
      seat === HOST
        ? 'Your guests will see who invites them.'
        : `${players[HOST]?.name ?? ''} invites you to a game of Memory.`;
    const area = pageArea(window);
    const lines: Line[] = [
      ...paragraph({ text: greeting, tone: 'quiet' }, area.width),
      [{ text: 'What is your name?', tone: 'strong' }],
      [],
      [
        { text: `${typed}_`, tone: { player: seat } },
        { text: typed === '' ? ` or ${usual}` : '', tone: 'quiet' },
      ],
      [],
      ...buttonLines([{ text: 'Join', target: { key: 'enter' }, focused: true }], area.width, 16),
    ];
    return { labels: [...stackInMiddle(lines, area), ...hintBar(keys(state), window)] };
  },
};

export const openWelcome = (usual: string, lobby: OpenScreen): OpenScreen => ({
  screen: welcome,
  state: { typed: '', usual, lobby },
});
