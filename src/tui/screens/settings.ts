// What is chosen seldom: blind turning, motion, colours, pictures, names and the profile.
import { PICTURE_KINDS, THEMES, type Preferences } from '../../records/settings';
import { DEFAULT_PROFILE } from '../../text/profile-name';
import { centredIn, clamp, cycle } from '../scene/geometry';
import { blankLines, paragraph, space, stack } from '../scene/lines';
import { hintBar, isTall, pageArea } from '../scene/page';
import type { Line } from '../scene/scene';
import type { Binding, Context, Screen, Step } from '../screen';
import { helpKey } from './help';
import { arrowKeys, backKey, quitKey } from './keys';
import { openBrowse } from './lists/browse';
import { openNames } from './names';
import { chooseBeside, rowLine, type Option, type OptionRow } from './option-rows';
import { openProfiles } from './profiles';

/** The state is the row with the focus. */
type Row = OptionRow<number> & { readonly about: string };

const WIDEST = 64;

function rowsOf({ choices, preferences, profile }: Context): Row[] {
  const prefer = <Name extends keyof Preferences>(
    name: Name,
    text: string,
    value: Preferences[Name],
  ): Option<number> => ({
    text,
    chosen: preferences[name] === value,
    step: {
      shared: { preferences: { ...preferences, [name]: value } },
      effects: [{ type: 'save-settings', change: { [name]: value } }],
    },
  });
  const link = (text: string, step: Step<number>): Option<number>[] => [
    { text, chosen: false, isLink: true, step },
  ];
  const { reveal, names } = choices;
  return [
    {
      name: 'turning',
      label: 'Turning',
      about: 'Blind is harder, and for one player: you pick two cards before either turns.',
      options: [
        {
          text: 'one by one',
          chosen: reveal === 'each',
          step: { shared: { choices: { ...choices, reveal: 'each' } } },
        },
        {
          text: 'both at once (blind)',
          chosen: reveal === 'both',
          step: { shared: { choices: { ...choices, reveal: 'both', seats: 1, isRemote: false } } },
        },
      ],
    },
    {
      name: 'motion',
      label: 'Motion',
      about: 'Whether cards fly, turn and shake.',
      options: [prefer('animation', 'on', true), prefer('animation', 'off', false)],
    },
    {
      name: 'theme',
      label: 'Colours',
      about: 'For a dark or a light background. With auto, the terminal is asked.',
      options: THEMES.map((theme) => prefer('theme', theme, theme)),
    },
    {
      name: 'pictures',
      label: 'Pictures',
      about: 'With auto, the terminal is asked. Kitty and sixel stay blank where it lacks them.',
      options: PICTURE_KINDS.map((kind) => prefer('pictures', kind, kind)),
    },
    {
      name: 'names',
      label: 'Names',
      about: 'What the players are called.',
      options: link(names.filter(Boolean).join(', ') || 'give names', { open: openNames(choices) }),
    },
    {
      name: 'list',
      label: 'Own cards',
      about: 'A folder of photos, or a word list in text, CSV, Markdown, JSON, Excel or Anki.',
      options: link('open photos or a list', { open: openBrowse() }),
    },
    {
      name: 'profile',
      label: 'Profile',
      about: 'Each person can keep their own games, words and settings.',
      options: link(profile ?? DEFAULT_PROFILE, { open: openProfiles() }),
    },
  ];
}

function move(focus: number, right: number, down: number, context: Context): Step<number> {
  const rows = rowsOf(context);
  const row = rows[focus];
  return right && row ? chooseBeside(row, right) : { state: cycle(focus, down, rows.length) };
}

const settings: Screen<number> = {
  name: 'settings',

  keys: (focus, context) => [
    arrowKeys((right, down) => move(focus, right, down, context), 'choose'),
    {
      keys: ['enter', ' '],
      help: ['enter', 'the next choice'],
      run: () => move(focus, 1, 0, context),
    },
    { keys: ['tab'], run: () => move(focus, 0, 1, context) },
    backKey('m'),
    helpKey,
    quitKey,
  ],

  update(focus, message, context) {
    if (message.type === 'deck-opened') return { close: true, tell: message };
    if (message.type === 'wheel') return move(focus, 0, message.down, context);
    if (message.type !== 'select') return {};
    const rows = rowsOf(context);
    const row = rows.findIndex(({ name }) => name === message.name);
    return { ...rows[row]?.options[message.index]?.step, state: row };
  },

  view(focus, context) {
    const { window, glyphs } = context;
    const area = pageArea(window, WIDEST);
    const rows = rowsOf(context);
    const spacing = isTall(window) ? 2 : Number(area.height >= 2 * rows.length + 5);
    const lines = rows.flatMap((row, index): Line[] => [
      rowLine(row, index === focus, area.width, glyphs),
      ...blankLines(spacing),
    ]);
    const heading =
      spacing > 0
        ? [[space(2), { text: 'Settings', tone: 'strong' } as const], ...blankLines(spacing + 1)]
        : [];
    const about = paragraph({ text: rows[focus]?.about ?? '', tone: 'quiet' }, area.width - 2).map(
      (line) => [space(2), ...line],
    );
    const block = centredIn(area, {
      width: area.width,
      height: Math.min(area.height, heading.length + lines.length + 2),
    });
    // The lowest windows lack a line for each row, so there the rows scroll.
    const hidden = clamp(focus + 1 - area.height, 0, rows.length);
    return {
      labels: [
        ...stack([...heading, ...lines.slice(hidden), ...about], block),
        ...hintBar(settings.keys(focus, context), window),
      ],
    };
  },
};

export const settingsKey: Binding<never> = {
  keys: ['m'],
  hint: ['m', 'more'],
  help: ['m', 'more: settings and names'],
  run: () => ({ open: { screen: settings, state: 0 } }),
};
