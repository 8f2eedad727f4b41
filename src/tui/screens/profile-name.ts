// Asks for the name of a new profile, or for a new name.
import { MAX_PROFILE_NAME, objectionToProfile } from '../../text/profile-name';
import { buttons, mainButton } from '../kit/buttons';
import { field, fieldOf, textOf, type Field } from '../kit/field';
import { form } from '../kit/form';
import { gap, optional } from '../kit/layout';
import { page } from '../kit/page';
import { text } from '../kit/text';
import type { OpenScreen, Screen, Step } from '../screen';

interface State {
  readonly title: string;
  readonly action: string;
  readonly typed: Field;
  readonly finish: (name: string) => Step<never>;
}

const screen: Screen<State> = {
  name: 'profile-name',

  view(state, context) {
    const { title, action, typed, finish } = state;
    const name = field(typed, (typed) => ({ state: { ...state, typed } }), {
      most: 2 * MAX_PROFILE_NAME,
    });
    const done = mainButton(action, () => {
      const error = objectionToProfile(textOf(typed));
      return error ? { error } : finish(textOf(typed));
    });
    return page(
      context,
      { title, widest: 60 },
      form([{ label: 'Name', field: name }]),
      gap(),
      optional('last', buttons([done])),
      optional('late', gap(), text('Everyone has their own games, words and settings.', 'quiet')),
    );
  },
};

export const openProfileName = (question: Omit<State, 'typed'>, name = ''): OpenScreen => ({
  screen,
  state: { ...question, typed: fieldOf(name) } satisfies State,
});
