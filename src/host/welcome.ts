// The first screen at a table, which asks a guest, or a host who has given none, for a name.
import { MAX_NAME_LENGTH } from '../records/setup';
import { buttons, mainButton } from '../tui/kit/buttons';
import { field, fieldOf, textOf, type Field } from '../tui/kit/field';
import { backKey } from '../tui/kit/keys';
import { gap, narrow } from '../tui/kit/layout';
import { page } from '../tui/kit/page';
import { text } from '../tui/kit/text';
import { present, type Binding, type OpenScreen, type Screen } from '../tui/screen';
import { HOST } from './table';

interface State {
  readonly typed: Field;
  readonly usual: string;
  readonly lobby: OpenScreen;
}

const LEAVE: Binding<never> = {
  ...backKey(),
  hint: ['esc', 'quit'],
  run: () => ({ effects: [{ type: 'exit', status: 0 }] }),
};

const screen: Screen<State> = {
  name: 'welcome',

  view(state, context) {
    const { players, seat } = present(context.table);
    const greeting =
      seat === HOST
        ? 'Your guests will see who invites them.'
        : `${players[HOST]?.name ?? ''} invites you to a game of Memory.`;
    const name = field(state.typed, (typed) => ({ state: { ...state, typed } }), {
      most: MAX_NAME_LENGTH,
      placeholder: state.usual,
    });
    const join = mainButton('Join', () => ({
      close: true,
      open: state.lobby,
      effects: [{ type: 'ask-table', request: { type: 'name', name: textOf(state.typed) } }],
    }));
    return page(
      context,
      { title: 'Table', back: LEAVE, help: null },
      text(greeting, 'quiet'),
      text('What is your name?', 'strong'),
      gap(),
      narrow(2 * MAX_NAME_LENGTH + 2, name),
      gap(),
      buttons([join]),
    );
  },
};

export const openWelcome = (usual: string, lobby: OpenScreen): OpenScreen => ({
  screen,
  state: { typed: fieldOf(), usual, lobby } satisfies State,
});
