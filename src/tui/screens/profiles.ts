// The profiles to switch to, and a field for the name of a new one.
import {
  DEFAULT_PROFILE,
  MAX_PROFILE_NAME,
  objectionToProfile,
  profileKey,
  profileNamed,
} from '../../text/profile-name';
import { buttons, mainButton } from '../kit/buttons';
import { field, fieldOf, textOf, type Field } from '../kit/field';
import { form, link } from '../kit/form';
import { gap, optional } from '../kit/layout';
import { page } from '../kit/page';
import { text } from '../kit/text';
import { ask, type Context, type OpenScreen, type Screen, type Step } from '../screen';

interface State {
  /** With the default profile first. */
  readonly names: readonly string[];
  readonly typed: Field;
}

const isOpen = (name: string, { profile }: Context) =>
  profileKey(name) === profileKey(profile ?? DEFAULT_PROFILE);

function choose(name: string, context: Context): Step<State> {
  const error = objectionToProfile(name);
  if (error) return { error };
  if (isOpen(name, context)) return { close: true };
  return { effects: [{ type: 'switch-profile', profile: profileNamed(name), anyway: false }] };
}

const screen: Screen<State> = {
  name: 'profiles',

  update(state, message, context) {
    switch (message.type) {
      case 'shown':
        return state.names.length > 0 ? {} : { effects: [ask('profiles')] };
      case 'profiles': {
        const names = [DEFAULT_PROFILE, ...message.value];
        const focus = names.length > 1 ? names.findIndex((name) => isOpen(name, context)) : 1;
        return { state: { ...state, names }, focus };
      }
      default:
        return {};
    }
  },

  view(state, context) {
    const { names, typed } = state;
    const rows = names.map((name) =>
      link(isOpen(name, context) ? 'in use' : '', name, choose(name, context)),
    );
    const name = field(typed, (typed) => ({ state: { ...state, typed } }), {
      most: 2 * MAX_PROFILE_NAME,
    });
    const make = mainButton('Make it', () => choose(textOf(typed), context));
    const shown = page(
      context,
      { title: 'Profiles', widest: 60 },
      form([...rows, { label: 'new:', field: name }]),
      gap(),
      context.focus === names.length && optional(1, buttons([make])),
      optional(2, gap(), text('Each has its own games, words and settings.', 'quiet')),
    );
    const onText = (text: string) => ({
      state: { ...state, typed: fieldOf(text) },
      focus: names.length,
    });
    return shown.onText ? shown : { ...shown, onText, takesText: () => true };
  },
};

export const openProfiles = (): OpenScreen => ({
  screen,
  state: { names: [], typed: fieldOf() } satisfies State,
});
