// The home screen: how many cards, which cards, with whom, and Play.
import { LEVELS } from '../../../opponents/opponent';
import { withCards, withDeck } from '../../../records/setup';
import { clean } from '../../../text/clean';
import { asDigit } from '../../../text/keyboard-layouts';
import { limited, withoutLast } from '../../../text/typing';
import type { Effect } from '../../effects/effect';
import type { Message } from '../../message';
import { cycle } from '../../scene/geometry';
import type { Binding, Context, OpenScreen, Screen, Step } from '../../screen';
import { helpKey } from '../help';
import { arrowKeys, backKey, quitKey } from '../keys';
import { openBrowse } from '../lists/browse';
import { openNames } from '../names';
import { shareKey } from '../share';
import { deal, links } from './actions';
import { stepChoice } from './choices';
import { choose, withoutEntry, type State } from './state';
import { homeView } from './view';

const LONGEST_SIZE = 8;
const LOAD: readonly Effect[] = [
  { type: 'load-saves' },
  { type: 'load-lists' },
  { type: 'note-due' },
  { type: 'load-overview' },
];
/** How often it looks whether a new day has come, with a new deal and new words due. */
const DAY_CHECK_MS = 60_000;

function moveDown(state: State, down: number, context: Context): Step<State> {
  const news = links(state, context).flatMap(({ news, keys }) => (news ? keys : []));
  const rows = ['size', 'cards', 'with', ...news, 'links'];
  return {
    state: {
      ...state,
      error: null,
      row: rows[cycle(rows.indexOf(state.row), down, rows.length)] ?? 'size',
    },
  };
}

function moveRight(state: State, right: number, context: Context): Step<State> {
  if (state.row === 'r')
    return { state: { ...state, save: cycle(state.save, right, state.saves.length) } };
  if (state.row === 'links') {
    const { length } = links(state, context).filter(({ news }) => !news);
    return { state: { ...state, link: cycle(state.link, right, length) } };
  }
  return { state: withoutEntry(state), ...choose(stepChoice(state, right, context)) };
}

function enter(state: State, context: Context): Step<State> {
  const all = links(state, context);
  const link =
    state.row === 'links'
      ? all.filter(({ news }) => !news)[state.link]
      : all.find(({ keys }) => keys.includes(state.row));
  return link ? link.run('enter', []) : deal(state, context);
}

/** A click names its row. In the row of sizes its index is the count, in the ladder the level, and elsewhere the direction. */
function select(state: State, row: string, index: number, context: Context): Step<State> {
  const focused = { ...withoutEntry(state), row };
  const seats = row === 'level' && LEVELS[index];
  if (seats)
    return {
      state: { ...focused, row: 'with' },
      ...choose({ ...context.choices, seats, isRemote: false, reveal: 'each' }),
    };
  if (row !== 'size') return moveRight(focused, index, context);
  if (index === 0) return { state: { ...focused, allSizes: true } };
  return { state: { ...focused, allSizes: false }, ...choose(withCards(context.choices, index)) };
}

function type(state: State, text: string, pasted: boolean): Step<State> {
  // A file that is dropped on the terminal arrives as its pasted path.
  if (pasted && /[/\\]|\.\w+['"]?\s*$/.test(text)) return { open: openBrowse(text) };
  const typed = limited(state.typed + (text === ' ' ? text : clean(asDigit(text))), LONGEST_SIZE);
  return { state: { ...state, row: 'size', allSizes: false, error: null, typed } };
}

function update(state: State, message: Message, context: Context): Step<State> {
  switch (message.type) {
    case 'shown':
      return { effects: LOAD };
    case 'tick':
      return state.overview && state.overview.today !== context.today ? { effects: LOAD } : {};
    case 'saves':
      return {
        state: {
          ...state,
          saves: message.saves,
          save: 0,
          row: state.row === 'r' ? 'size' : state.row,
        },
      };
    case 'lists':
      return { state: { ...state, lists: message.lists } };
    case 'overview':
      return { state: { ...state, overview: message.overview } };
    case 'deck-opened':
      return {
        state: { ...withoutEntry(state), row: 'size' },
        ...choose(withDeck(context.choices, message.deck)),
        effects: LOAD,
      };
    case 'refused':
      return { state: { ...state, error: message.reason } };
    case 'select':
      return select(state, message.name, message.index, context);
    case 'wheel':
      return moveDown(state, message.down, context);
    case 'text':
      return type(state, message.text, message.pasted);
    default:
      return {};
  }
}

function keys(state: State, context: Context): Binding<State>[] {
  const daily = state.overview?.todaysDaily;
  const unhinted: Binding<State>[] = [
    ...links(state, context),
    ...(daily ? [shareKey(daily)] : []),
    {
      keys: ['p'],
      hint: ['p', "the players' names"],
      run: () => ({ open: openNames(context.choices) }),
    },
  ];
  const isOnChoice = ['size', 'cards', 'with'].includes(state.row);
  return [
    arrowKeys(
      (right, down) => (right ? moveRight(state, right, context) : moveDown(state, down, context)),
      'choose',
    ),
    {
      keys: ['enter', ' '],
      hint: ['enter', isOnChoice ? 'play' : 'open'],
      run: () => enter(state, context),
    },
    {
      keys: ['play'],
      help: ['2x6 enter', 'play any count or shape'],
      run: () => deal(state, context),
    },
    { keys: ['tab'], run: () => moveDown(state, 1, context) },
    { keys: ['shift-tab'], run: () => moveDown(state, -1, context) },
    { keys: ['backspace'], run: () => ({ state: { ...state, typed: withoutLast(state.typed) } }) },
    {
      keys: state.typed !== '' || state.allSizes ? ['escape', 'ctrl-u'] : [],
      run: () => ({ state: { ...withoutEntry(state), allSizes: false } }),
    },
    ...unhinted.map((key) => ({ ...key, hint: undefined, help: key.help ?? key.hint })),
    {
      keys: ['o'],
      hint: ['o', 'own cards'],
      help: ['o', 'your own photos or word list'],
      run: () => ({ open: openBrowse() }),
    },
    ...(state.aboveGame ? [backKey()] : []),
    helpKey,
    quitKey,
  ];
}

const home: Screen<State> = {
  name: 'home',
  keys,
  update,
  takesText: ({ typed }, character) => typed !== '' && !'q?'.includes(character),
  view: (state, context) => homeView(state, keys(state, context), context),
  wakeIn: ({ overview, lists }) => (overview?.games || lists.length > 0 ? DAY_CHECK_MS : Infinity),
};

export function openHome(more: Partial<Pick<State, 'error' | 'aboveGame'>> = {}): OpenScreen {
  const entry = { row: 'size', typed: '', allSizes: false, error: null, save: 0, link: 0 };
  const state: State = {
    ...entry,
    aboveGame: false,
    saves: [],
    lists: [],
    overview: null,
    ...more,
  };
  return { screen: home, state };
}

export const homeKey: Binding<never> = {
  keys: ['n'],
  hint: ['n', 'home'],
  help: ['n', 'home, for a new game'],
  run: () => ({ open: openHome({ aboveGame: true }) }),
};
