// The home screen: the question for the size, the other choices, and the ways to start.
import { withCards, withDeck } from '../../../records/setup';
import { clean } from '../../../text/clean';
import { limited, withoutLast } from '../../../text/typing';
import type { Effect } from '../../effects/effect';
import type { Message } from '../../message';
import { cycle } from '../../scene/geometry';
import type { Binding, Context, OpenScreen, Screen, Step } from '../../screen';
import { helpKey } from '../help';
import { arrowKeys, backKey, quitKey } from '../keys';
import { openBrowse } from '../lists/browse';
import { chooseBeside } from '../option-rows';
import { statsKey } from '../stats/stats';
import { actions, deal, resume } from './actions';
import { optionRows } from './rows';
import { choose, sizesFor, type RowName, type State } from './state';
import { homeView } from './view';

const LONGEST_SIZE = 8;

const withoutEntry = (state: State): State => ({ ...state, typed: '', error: null });

function moveDown(state: State, down: number, context: Context): Step<State> {
  const saved: RowName[] = state.saves.length > 0 ? ['saved'] : [];
  const rows: RowName[] = [
    'size',
    ...optionRows(state, context).map(({ name }) => name),
    ...saved,
    'actions',
  ];
  return {
    state: {
      ...state,
      error: null,
      row: rows[cycle(rows.indexOf(state.row), down, rows.length)] ?? 'size',
    },
  };
}

function moveRight(state: State, right: number, context: Context): Step<State> {
  const { row } = state;
  const { choices } = context;
  if (row === 'saved')
    return { state: { ...state, save: cycle(state.save, right, state.saves.length) } };
  if (row === 'actions')
    return {
      state: { ...state, action: cycle(state.action, right, actions(state, context).length) },
    };
  if (row === 'size') {
    const sizes = right > 0 ? sizesFor(choices.deck) : sizesFor(choices.deck).toReversed();
    const cards =
      sizes.find((other) => (other - choices.size.cards) * right > 0) ??
      sizes[0] ??
      choices.size.cards;
    return { state: withoutEntry(state), ...choose(withCards(choices, cards)) };
  }
  const options = optionRows({ ...state, error: null }, context).find(({ name }) => name === row);
  return options ? chooseBeside(options, right) : {};
}

function enter(state: State, context: Context): Step<State> {
  if (state.row === 'saved') return resume(state, context);
  const action = state.row === 'actions' ? actions(state, context)[state.action] : undefined;
  return action ? action.run('enter', []) : deal(state, context);
}

function select(state: State, name: string, index: number, context: Context): Step<State> {
  if (name === 'size')
    return deal(
      { ...withoutEntry(state), row: 'size' },
      { ...context, choices: withCards(context.choices, index) },
    );
  if (name === 'saved') return { state: { ...state, row: 'saved', save: index } };
  const row = optionRows(state, context).find((other) => other.name === name);
  const step = row?.options[index]?.step;
  return row && step
    ? { ...step, state: { ...(step.state ?? state), row: row.name, error: null } }
    : {};
}

const LOAD: readonly Effect[] = [
  { type: 'load-saves' },
  { type: 'load-lists' },
  { type: 'note-due' },
  { type: 'load-overview' },
];

/** How often it looks whether a new day has come, with a new deal and new words due. */
const DAY_CHECK_MS = 60_000;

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
          row: state.row === 'saved' ? 'size' : state.row,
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
      // A file that is dropped on the terminal arrives as its pasted path.
      if (message.pasted && /[/\\]/.test(message.text)) return { open: openBrowse(message.text) };
      return {
        state: { ...state, row: 'size', error: null, typed: withText(state.typed, message.text) },
      };
    default:
      return {};
  }
}

const withText = (typed: string, text: string): string =>
  limited(typed + (text === ' ' ? text : clean(text)), LONGEST_SIZE);

const home: Screen<State> = {
  name: 'home',
  update,
  takesText: ({ typed }, character) => typed !== '' && !'q?'.includes(character),

  keys: (state, context) => [
    arrowKeys(
      (right, down) => (right ? moveRight(state, right, context) : moveDown(state, down, context)),
      'choose',
    ),
    { keys: ['tab'], run: () => moveDown(state, 1, context) },
    { keys: ['shift-tab'], run: () => moveDown(state, -1, context) },
    { keys: ['enter', ' '], run: () => enter(state, context) },
    {
      keys: ['backspace'],
      run: () => ({ state: { ...state, typed: withoutLast(state.typed) } }),
    },
    {
      keys: state.typed === '' ? [] : ['escape', 'ctrl-u'],
      run: () => ({ state: withoutEntry(state) }),
    },
    {
      keys: ['r'],
      help: state.saves.length > 0 ? ['r', 'resume a game'] : undefined,
      run: () => resume(state, context),
    },
    ...actions(state, context).map((action) => ({ ...action, hint: undefined, help: action.hint })),
    ...(state.aboveGame ? [backKey()] : []),
    statsKey,
    helpKey,
    quitKey,
  ],

  view: (state, context) => homeView(state, home.keys(state, context), context),
  wakeIn: ({ overview, lists }) => (overview?.games || lists.length > 0 ? DAY_CHECK_MS : Infinity),
};

export function openHome(more: Partial<Pick<State, 'error' | 'aboveGame'>> = {}): OpenScreen {
  const loaded = { saves: [], lists: [], overview: null };
  const state: State = {
    row: 'size',
    typed: '',
    error: null,
    save: 0,
    action: 0,
    aboveGame: false,
    ...loaded,
    ...more,
  };
  return { screen: home, state };
}

export const newGameKey: Binding<never> = {
  keys: ['n'],
  hint: ['n', 'new game'],
  run: () => ({ open: openHome({ aboveGame: true }) }),
};
