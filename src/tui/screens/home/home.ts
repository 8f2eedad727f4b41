// The home screen: how many cards, which cards, who plays, and a tile for each mode.
import { MODES } from '../../../modes/all';
import { SINGLE } from '../../../modes/single';
import { withCards, withDeck, type Choices } from '../../../records/setup';
import { clean } from '../../../text/clean';
import { asDigit } from '../../../text/keyboard-layouts';
import { limited, withoutLast } from '../../../text/typing';
import { backKey, hinted, unhinted } from '../../kit/keys';
import { menu } from '../../kit/menu';
import { page } from '../../kit/page';
import type { Message } from '../../message';
import { lookOfMode } from '../../modes/looks';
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
import { settingsKey } from '../settings';
import { shareKey } from '../share';
import { statsKeyWith } from '../stats/stats';
import { learn, ownDeckKeys, start, waitingItems } from './actions';
import { stepDeck, stepSeating } from './choice-rows';
import { stepSize } from './sizes';
import { askSample, choose, withoutEntry, type State } from './state';
import { homeParts } from './view';

const LONGEST_SIZE = 8;
const LOAD = [ask('saves'), ask('lists'), ask('family'), ask('dueLists'), ask('overview')];
/** How often it looks whether a new day has come, with a new deal and new words due. */
const DAY_CHECK_MS = 60_000;

function type(state: State, text: string, pasted: boolean): Step<State> {
  // A file that is dropped on the terminal arrives as its pasted path.
  if (pasted && /[/\\]|\.\w+['"]?\s*$/.test(text)) return { open: openBrowse(text) };
  const typed = limited(state.typed + (text === ' ' ? text : clean(asDigit(text))), LONGEST_SIZE);
  return { state: { ...state, allSizes: false, typed }, focus: 0 };
}

function update(state: State, message: Message, context: Context): Step<State> {
  switch (message.type) {
    case 'shown':
    case 'players-chosen':
      return {
        // What is waiting may have changed.
        focus: Math.min(context.focus, 2 + MODES.length),
        state: { ...state, samples: {} },
        effects: [...LOAD, ...askSample(context.choices.deck)],
      };
    case 'sample':
      return { state: { ...state, samples: { ...state.samples, [message.about]: message.value } } };
    case 'tick':
      return state.overview && state.overview.today !== context.today ? { effects: LOAD } : {};
    case 'saves':
      return { state: { ...state, saves: message.value, save: 0 } };
    case 'lists':
    case 'dueLists':
      return { state: { ...state, lists: message.value } };
    case 'family':
      return { state: { ...state, family: message.value } };
    case 'overview':
      return { state: { ...state, overview: message.value } };
    case 'deck-opened':
      return {
        state: withoutEntry(state),
        focus: 0,
        ...choose(withDeck(context.choices, message.deck)),
        effects: [...LOAD, ...askSample(message.deck)],
      };
    default:
      return {};
  }
}

function view(state: State, context: Context): View<State> {
  const { choices } = context;
  const [waiting, daily] = [waitingItems(state, context), state.overview?.todaysDaily];
  const choice = (name: string, step: (right: number) => Choices) => ({
    name,
    run: () => start(SINGLE, state, context),
    change(right: number): Step<State> {
      const next = step(right);
      const effects = state.samples[next.deck.key] ? [] : askSample(next.deck);
      return { state: withoutEntry(state), ...choose(next), effects };
    },
  });
  const modes = MODES.map((mode) => {
    const { key, title } = lookOfMode(mode);
    const help =
      key.length === 1 ? ([key, `${title.toLowerCase()}: ${mode.about}`] as const) : undefined;
    return { name: mode.name, keys: [key], help, run: () => start(mode, state, context) };
  });
  const { focused, keys: menuKeys } = menu(
    [
      [choice('size', (right) => stepSize(choices, state.allSizes, right))],
      [choice('Cards', (right) => stepDeck(state, right, context))],
      [choice('Players', (right) => stepSeating(choices, right))],
      modes,
      waiting,
    ],
    context.focus,
  );
  const sizing = (allSizes: boolean) => ({ state: { ...withoutEntry(state), allSizes }, focus: 0 });
  const keys: (Binding<State> | null | undefined)[] = [
    ...menuKeys,
    {
      keys: ['size'],
      help: ['2x6 enter', 'play any count or shape'],
      run: (_, cards) => ({ ...sizing(false), ...choose(withCards(choices, cards)) }),
    },
    { keys: ['all-sizes'], run: () => sizing(true) },
    { keys: ['backspace'], run: () => ({ state: { ...state, typed: withoutLast(state.typed) } }) },
    { keys: state.typed || state.allSizes ? ['escape', 'ctrl-u'] : [], run: () => sizing(false) },
    ...modes,
    hinted('p', 'players', () => ({ open: openPlayers() }), 'who is playing'),
    statsKeyWith(state.overview),
    hinted('w', 'learn', () => learn(state, context), 'learn words'),
    hinted('o', 'own cards', () => ({ open: openBrowse() }), 'your own photos or word list'),
    settingsKey,
    ...[...waiting, ...ownDeckKeys(context)].map(unhinted),
    daily && unhinted(shareKey(daily)),
  ];
  const back = state.aboveGame ? backKey() : null;
  return {
    ...page(context, { keys, back }, homeParts(state, waiting, focused, context)),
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
  const entry = { typed: '', allSizes: false, save: 0 };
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
