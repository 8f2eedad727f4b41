// The home screen: how many cards, which cards, with whom, and Play.
import { CLIMB } from '../../../modes/climb';
import { LEVELS } from '../../../opponents/opponent';
import { seatingOf } from '../../../records/seating';
import { withCards, withDeck } from '../../../records/setup';
import { clean } from '../../../text/clean';
import { asDigit } from '../../../text/keyboard-layouts';
import { limited, withoutLast } from '../../../text/typing';
import { arrowKeys, backKey, hinted, tabKeys, unhinted } from '../../kit/keys';
import { page } from '../../kit/page';
import type { Message } from '../../message';
import { cycle } from '../../scene/geometry';
import {
  ask,
  type Binding,
  type Context,
  type OpenScreen,
  type Screen,
  type Step,
  type View,
} from '../../screen';
import { openBrowse } from '../lists/browse';
import { openPlayers } from '../players/players';
import { shareKey } from '../share';
import { deal, links, ownDeckKeys, start } from './actions';
import { CHOICE_ROWS, stepChoice } from './choices';
import { askSample, choose, withoutEntry, type State } from './state';
import { homeParts } from './view';

const LONGEST_SIZE = 8;
const LOAD = [ask('saves'), ask('lists'), ask('family'), ask('dueLists'), ask('overview')];
/** How often it looks whether a new day has come, with a new deal and new words due. */
const DAY_CHECK_MS = 60_000;

function moveDown(state: State, down: number, context: Context): Step<State> {
  const news = links(state, context).flatMap(({ news, keys }) => (news ? keys : []));
  const rows = [...CHOICE_ROWS, 'u', ...news, 'links'];
  const row = rows[cycle(rows.indexOf(state.row), down, rows.length)] ?? 'size';
  return { state: { ...state, row } };
}

function moveRight(state: State, right: number, context: Context): Step<State> {
  if (state.row === 'r')
    return { state: { ...state, save: cycle(state.save, right, state.saves.length) } };
  if (state.row === 'u') return { state: { ...state, row: 'with' } };
  if (state.row === 'links') {
    const { length } = links(state, context).filter(({ news }) => !news);
    return { state: { ...state, link: cycle(state.link, right, length) } };
  }
  const choices = stepChoice(state, right, context);
  const effects = state.samples[choices.deck.key] ? [] : askSample(choices.deck);
  return { state: withoutEntry(state), ...choose(choices), effects };
}

function enter(state: State, context: Context): Step<State> {
  if (state.row === 'u') return start(CLIMB, context);
  const all = links(state, context);
  const link =
    state.row === 'links'
      ? all.filter(({ news }) => !news)[state.link]
      : all.find(({ keys }) => keys.includes(state.row));
  return link ? link.run('enter', 0, context.now) : deal(state, context);
}

/** The keys that only clicks press. An arrow's index is its direction. */
function clickKeys(state: State, context: Context): Binding<State>[] {
  const { choices } = context;
  const on = (row: string): State => ({ ...withoutEntry(state), row });
  return [
    { keys: ['cards', 'with'], run: (row, right) => moveRight(on(row), right, context) },
    { keys: ['next-save'], run: () => moveRight(on('r'), 1, context) },
    { keys: ['all-sizes'], run: () => ({ state: { ...on('size'), allSizes: true } }) },
    {
      keys: ['size'],
      run: (_, cards) => ({
        state: { ...on('size'), allSizes: false },
        ...choose(withCards(choices, cards)),
      }),
    },
    {
      keys: ['level'],
      run: (_, level) => ({
        state: on('with'),
        ...choose({ ...choices, seating: seatingOf(LEVELS[level] ?? 1) }),
      }),
    },
  ];
}

function type(state: State, text: string, pasted: boolean): Step<State> {
  // A file that is dropped on the terminal arrives as its pasted path.
  if (pasted && /[/\\]|\.\w+['"]?\s*$/.test(text)) return { open: openBrowse(text) };
  const typed = limited(state.typed + (text === ' ' ? text : clean(asDigit(text))), LONGEST_SIZE);
  return { state: { ...state, row: 'size', allSizes: false, typed } };
}

function update(state: State, message: Message, context: Context): Step<State> {
  switch (message.type) {
    case 'shown':
    case 'players-chosen':
      return {
        state: { ...state, samples: {} },
        effects: [...LOAD, ...askSample(context.choices.deck)],
      };
    case 'sample':
      return { state: { ...state, samples: { ...state.samples, [message.about]: message.value } } };
    case 'tick':
      return state.overview && state.overview.today !== context.today ? { effects: LOAD } : {};
    case 'saves':
      return {
        state: {
          ...state,
          saves: message.value,
          save: 0,
          row: state.row === 'r' ? 'size' : state.row,
        },
      };
    case 'lists':
    case 'dueLists':
      return { state: { ...state, lists: message.value } };
    case 'family':
      return { state: { ...state, family: message.value } };
    case 'overview':
      return { state: { ...state, overview: message.value } };
    case 'deck-opened':
      return {
        state: { ...withoutEntry(state), row: 'size' },
        ...choose(withDeck(context.choices, message.deck)),
        effects: [...LOAD, ...askSample(message.deck)],
      };
    default:
      return {};
  }
}

function view(state: State, context: Context): View<State> {
  const daily = state.overview?.todaysDaily;
  const isOnChoice = CHOICE_ROWS.includes(state.row);
  const names = hinted('p', 'players', () => ({ open: openPlayers() }), 'who is playing');
  const keys: Binding<State>[] = [
    arrowKeys(
      (right, down) => (right ? moveRight(state, right, context) : moveDown(state, down, context)),
      'choose',
    ),
    {
      ...hinted('enter', isOnChoice ? 'play' : state.row === 'u' ? 'climb' : 'open', () =>
        enter(state, context),
      ),
      keys: ['enter', ' '],
    },
    {
      keys: ['play'],
      help: ['2x6 enter', 'play any count or shape'],
      run: () => deal(state, context),
    },
    tabKeys((down) => moveDown(state, down, context)),
    { keys: ['backspace'], run: () => ({ state: { ...state, typed: withoutLast(state.typed) } }) },
    {
      keys: state.typed !== '' || state.allSizes ? ['escape', 'ctrl-u'] : [],
      run: () => ({ state: { ...withoutEntry(state), allSizes: false } }),
    },
    unhinted(hinted('u', 'climb: ever larger boards', () => start(CLIMB, context))),
    ...[...links(state, context), ...(daily ? [shareKey(daily)] : [])].map(unhinted),
    context.choices.seating.kind === 'here' ? names : unhinted(names),
    hinted('o', 'own cards', () => ({ open: openBrowse() }), 'your own photos or word list'),
    ...ownDeckKeys(context),
    ...clickKeys(state, context),
  ];
  return {
    ...page(context, { keys, back: state.aboveGame ? backKey() : null }, homeParts(state, context)),
    takesText: (character) => state.typed !== '' && !'q?'.includes(character),
    onText: (text, pasted) => type(state, text, pasted),
  };
}

const home: Screen<State> = {
  name: 'home',
  update,
  view,
  wakeIn: ({ overview, lists }) =>
    overview?.stats.games || lists.length > 0 ? DAY_CHECK_MS : Infinity,
};

export function openHome(aboveGame = false): OpenScreen {
  const entry = { row: 'size', typed: '', allSizes: false, save: 0, link: 0 };
  const state: State = {
    ...entry,
    aboveGame,
    saves: [],
    lists: [],
    family: null,
    overview: null,
    samples: {},
  };
  return { screen: home, state };
}

export const homeKey = hinted(
  'n',
  'home',
  () => ({ open: openHome(true) }),
  'home, for a new game',
);
