// Asks for the players' names.
import { peopleIn } from '../../records/company';
import { MAX_NAME_LENGTH, type Choices } from '../../records/setup';
import { clean } from '../../text/clean';
import { buttons, mainButton } from '../kit/buttons';
import { field, fieldOf, textOf, type Field } from '../kit/field';
import { form, type Row } from '../kit/form';
import { hinted } from '../kit/keys';
import { gap, optional } from '../kit/layout';
import { page } from '../kit/page';
import type { OpenScreen, Screen, Step } from '../screen';

const screen: Screen<readonly Field[]> = {
  name: 'names',

  view(fields, context) {
    const { choices, focus } = context;
    const names = fields.map((name) => clean(textOf(name)));
    const finish = (): Step<never> => ({ close: true, shared: { choices: { ...choices, names } } });
    const rows = fields.map((name, player): Row<readonly Field[]> => ({
      label: `Player ${player + 1}`,
      tone: { player },
      field: field(name, (typed) => ({ state: fields.with(player, typed) }), {
        most: MAX_NAME_LENGTH,
      }),
    }));
    const next = focus < fields.length - 1 && hinted('enter', 'next', () => ({ focus: focus + 1 }));
    return page(
      context,
      { title: 'Names', widest: 42, keys: [next] },
      form(rows),
      gap(),
      optional(1, buttons([{ ...mainButton('Done', finish), keys: ['done', 'enter'] }])),
    );
  },
};

export function openNames({ names, company }: Choices): OpenScreen {
  const length = peopleIn(company);
  return { screen, state: Array.from({ length }, (_, player) => fieldOf(names[player])) };
}
