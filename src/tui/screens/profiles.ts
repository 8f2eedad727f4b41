// The profiles to switch to, and a field for the name of a new one.
import { clean } from '../../text/clean';
import {
  DEFAULT_PROFILE,
  MAX_PROFILE_NAME,
  objectionToProfile,
  profileKey,
  profileNamed,
} from '../../text/profile-name';
import { limited, withoutLast } from '../../text/typing';
import { fitLines, gap } from '../scene/blocks';
import { buttonLines } from '../scene/buttons';
import { centredIn, clamp, cycle } from '../scene/geometry';
import { column, paragraph, stackCentred } from '../scene/lines';
import { hintBar, panel, rowsOfWindow } from '../scene/page';
import { joinScenes, type Line } from '../scene/scene';
import type { Context, OpenScreen, Screen, Step } from '../screen';
import { openConfirm } from './confirm';
import { backKey } from './keys';

interface State {
  /** With the default profile first. */
  readonly names: readonly string[];
  /** The row after the names is the field. */
  readonly focus: number;
  readonly typed: string;
  readonly error: string | null;
}

const WIDEST = 60;
const MOST_ROWS = 12;

const isOpen = (name: string, { profile }: Context) =>
  profileKey(name) === profileKey(profile ?? DEFAULT_PROFILE);

function choose(state: State, focus: number, context: Context): Step<State> {
  const name = state.names[focus] ?? state.typed;
  const error = objectionToProfile(name);
  if (!error && isOpen(name, context)) return { close: true };
  return {
    state: { ...state, focus, error },
    effects: error ? [] : [{ type: 'switch-profile', profile: profileNamed(name), anyway: false }],
  };
}

const type = (state: State, text: string): Step<State> => ({
  state: {
    ...state,
    focus: state.names.length,
    typed: limited(text, MAX_PROFILE_NAME),
    error: Array.from(text).length > MAX_PROFILE_NAME ? objectionToProfile(text) : null,
  },
});

const move = (state: State, down: number): Step<State> => ({
  state: { ...state, focus: cycle(state.focus, down, state.names.length + 1), error: null },
});

/** As many names as fit, around the focus, and then the field. */
function rowLines({ names, focus, typed }: State, width: number, context: Context): Line[] {
  const { glyphs, window } = context;
  const row = (text: string, index: number, name: string): Line => [
    {
      text: column(`${index === focus ? glyphs.pointer : ' '} ${text}`, width, glyphs.cut),
      tone: index === focus ? 'chosen' : 'plain',
      target: { name, index },
    },
  ];
  const room = clamp(window.height - 9, 1, MOST_ROWS);
  const first = clamp(focus - Math.floor(room / 2), 0, Math.max(0, names.length - room));
  const rows = names.map((name, index) =>
    row(isOpen(name, context) ? `${name} (in use)` : name, index, 'choose'),
  );
  const more: Line = [
    {
      text: `  and ${names.length - room} more`.padEnd(width),
      tone: 'quiet',
      target: { name: 'focus', index: first + room < names.length ? first + room : 0 },
    },
  ];
  return [
    ...rows.slice(first, first + room),
    ...(names.length > room ? [more] : []),
    row(`new: ${typed}${focus === names.length ? '_' : ''}`, names.length, 'focus'),
  ];
}

const profiles: Screen<State> = {
  name: 'profiles',
  takesText: () => true,

  keys: (state, context) => [
    {
      keys: ['enter'],
      hint: ['enter', state.focus < state.names.length ? 'switch' : 'make it'],
      run: () => choose(state, state.focus, context),
    },
    { keys: ['down', 'tab'], run: () => move(state, 1) },
    { keys: ['up', 'shift-tab'], run: () => move(state, -1) },
    { keys: ['backspace'], run: () => type(state, withoutLast(state.typed)) },
    { keys: ['ctrl-u'], run: () => type(state, '') },
    backKey(),
  ],

  update(state, message, context) {
    switch (message.type) {
      case 'shown':
        return state.names.length > 0 ? {} : { effects: [{ type: 'load-profiles' }] };
      case 'profiles': {
        const names = [DEFAULT_PROFILE, ...message.names];
        const focus = names.length > 1 ? names.findIndex((name) => isOpen(name, context)) : 1;
        return { state: { ...state, names, focus } };
      }
      case 'switch-would-lose':
        return {
          open: openConfirm({
            question: `${message.what} Switch anyway?`,
            yes: 'switch',
            no: 'stay',
            effect: { type: 'switch-profile', profile: message.profile, anyway: true },
          }),
        };
      case 'refused':
        return { state: { ...state, error: message.reason } };
      case 'select':
        return message.name === 'choose'
          ? choose(state, message.index, context)
          : { state: { ...state, focus: message.index } };
      case 'wheel':
        return move(state, message.down);
      case 'text':
        return type(state, state.typed + (message.pasted ? clean(message.text) : message.text));
      default:
        return {};
    }
  },

  view(state, context) {
    const { window } = context;
    const area = rowsOfWindow(window, 0, window.height - 1);
    const width = Math.min(WIDEST, window.width);
    const inside = width - 4;
    const make = {
      text: 'Make it',
      target: { name: 'choose', index: state.names.length },
      focused: state.focus === state.names.length,
    };
    const note = state.error
      ? paragraph({ text: state.error, tone: 'bad' }, inside)
      : paragraph({ text: 'Each has its own games, words and settings.', tone: 'quiet' }, inside);
    const lines = fitLines(
      [
        gap(4),
        { lines: rowLines(state, inside, context), rank: 0 },
        gap(3),
        { lines: buttonLines([make], inside, 14), rank: 1 },
        gap(3),
        { lines: note, rank: state.error ? 0 : 2 },
        gap(4),
      ],
      area.height - 2,
    );
    const rect = centredIn(area, { width, height: lines.length + 2 });
    return joinScenes(
      panel(context, rect, 'Profiles', (room) => stackCentred(lines, room)),
      { labels: hintBar(profiles.keys(state, context), window) },
    );
  },
};

export const openProfiles = (): OpenScreen => ({
  screen: profiles,
  state: { names: [], focus: 0, typed: '', error: null } satisfies State,
});
