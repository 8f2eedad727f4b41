// What is chosen seldom: blind turning, motion, colours, pictures and the players.
import { seatingOf, revealOf } from '../../records/seating';
import { PICTURE_KINDS, THEMES, type Preferences } from '../../records/settings';
import { choice, form, link } from '../kit/form';
import { backKey, hinted } from '../kit/keys';
import { optionsOf } from '../kit/options';
import { page } from '../kit/page';
import type { Context, Screen, View } from '../screen';
import { openBrowse } from './lists/browse';
import { openPlayers } from './players/players';

const byName = <Value extends string>(values: readonly Value[]) =>
  Object.fromEntries(values.map((value) => [value, value]));

function view(_: null, context: Context): View<null> {
  const { choices, preferences } = context;
  const preference = <Name extends keyof Preferences>(
    name: Name,
    values: Record<string, Preferences[Name]>,
  ) =>
    optionsOf(values, preferences[name], (value) => ({
      shared: { preferences: { ...preferences, [name]: value } },
      effects: [{ type: 'save-settings', change: { [name]: value } }],
    }));
  const turning = optionsOf(
    { 'one by one': 'each', 'both at once (blind)': 'both' } as const,
    revealOf(choices.seating),
    (reveal) => ({
      shared: {
        choices:
          reveal === revealOf(choices.seating)
            ? choices
            : { ...choices, seating: seatingOf(1, reveal) },
      },
    }),
  );

  return page(
    context,
    { title: 'Settings', widest: 64, back: backKey('m') },
    form<never>([
      choice(
        'Turning',
        turning,
        'Blind is harder, and for one player: you pick two cards before either turns.',
      ),
      choice(
        'Motion',
        preference('animation', { on: true, off: false }),
        'Whether cards fly, turn and shake.',
      ),
      choice(
        'Colours',
        preference('theme', byName(THEMES)),
        'For a dark or a light background. With auto, the terminal is asked.',
      ),
      choice(
        'Pictures',
        preference('pictures', byName(PICTURE_KINDS)),
        'With auto, the terminal is asked. Kitty and sixel stay blank where it lacks them.',
      ),
      link(
        'Own cards',
        'open photos or a list',
        { open: openBrowse() },
        'A folder of photos, or a word list in text, CSV, Markdown, JSON, Excel or Anki.',
      ),
      link(
        'Players',
        'choose, add or change',
        { open: openPlayers() },
        'Each player has their own games, words, settings and tries.',
      ),
    ]),
  );
}

const screen: Screen<null> = {
  name: 'settings',
  view,
  update: (_, message) =>
    ['deck-opened', 'players-chosen'].includes(message.type) ? { close: true, tell: message } : {},
};

export const settingsKey = hinted(
  'm',
  'more',
  () => ({ open: { screen, state: null } }),
  'more: settings and names',
);
