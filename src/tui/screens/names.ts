// Fills the seats of a game: from the family, or with a typed name.
import { peopleIn } from '../../records/seating';
import { MAX_NAME_LENGTH, type Choices } from '../../records/setup';
import { clean } from '../../text/clean';
import { buttons, mainButton } from '../kit/buttons';
import { field, fieldOf, textOf, type Field } from '../kit/field';
import { choice, form, type Row } from '../kit/form';
import { hinted } from '../kit/keys';
import { gap, optional } from '../kit/layout';
import { page } from '../kit/page';
import { ask, type OpenScreen, type Screen, type Step } from '../screen';

interface State {
  readonly fields: readonly Field[];
  readonly family: readonly string[];
}

const screen: Screen<State> = {
  name: 'names',

  update(state, message) {
    if (message.type === 'shown') return { effects: [ask('familyNames')] };
    return message.type === 'familyNames' ? { state: { ...state, family: message.value } } : {};
  },

  view(state, context) {
    const { fields, family } = state;
    const { choices, focus } = context;
    const names = fields.map((name) => clean(textOf(name)));
    const finish = (): Step<never> => ({ close: true, shared: { choices: { ...choices, names } } });
    const withFields = (changed: readonly Field[]) => ({ state: { ...state, fields: changed } });
    /** Someone who has another seat changes places. */
    const seat = (name: string, player: number) =>
      withFields(
        names.map((own, at) => fieldOf(at === player ? name : own === name ? names[player] : own)),
      );
    const rows = fields.flatMap((name, player): Row<State>[] => {
      const typed = field(name, (changed) => withFields(fields.with(player, changed)), {
        most: MAX_NAME_LENGTH,
      });
      const options = family.map((text) => ({
        text,
        chosen: text === names[player],
        step: seat(text, player),
      }));
      const own = { label: `Player ${player + 1}`, tone: { player }, field: typed };
      return options.length > 0 ? [own, choice('  or choose', options)] : [own];
    });
    const nextField = rows.findIndex((row, at) => at > focus && row.field);
    const next = nextField >= 0 && hinted('enter', 'next', () => ({ focus: nextField }));
    const done = { ...mainButton('Done', finish), keys: ['done', 'enter'] };
    return page(
      context,
      { title: 'Names', widest: family.length > 3 ? 70 : 42, keys: [next] },
      form(rows),
      gap(),
      optional('last', buttons([next ? { ...done, hint: undefined } : done])),
    );
  },
};

export function openNames({ names, seating }: Choices): OpenScreen {
  const length = peopleIn(seating);
  const fields = Array.from({ length }, (_, player) => fieldOf(names[player]));
  return { screen, state: { fields, family: [] } satisfies State };
}
