// The game itself.
import { isBlind, type Action } from '../../../engine/game';
import { stepFrom } from '../../../engine/size';
import { isComputersTurn, isInProgress, type PlayerView } from '../../../records/player-view';
import { isDailyAttempt } from '../../../records/record';
import { arrowKeys, hinted, unhinted } from '../../kit/keys';
import { page } from '../../kit/page';
import { drawn } from '../../kit/part';
import { openQuestion } from '../../kit/question';
import type { Message } from '../../message';
import { lookOfMode } from '../../modes/looks';
import { boardNeeds } from '../../scene/board-layout';
import type { Extent } from '../../scene/geometry';
import { FRAME_MS, motionAfter, motionEnd, STILL } from '../../scene/motion';
import {
  ask,
  present,
  type Binding,
  type Context,
  type OpenScreen,
  type Screen,
  type Step,
} from '../../screen';
import { homeKey } from '../home/home';
import { tableKeys } from '../leaving';
import { hideKey } from '../photos/pick-one';
import { showResult } from '../result/result';
import { statsKey } from '../stats/stats';
import { enterTurnsBack, typedCard, type State } from './state';
import { boardView, computerCursor } from './view';

const LONGEST_NUMBER = 3;
const BACK_TO_LESSON: Step<State> = { close: true, effects: [{ type: 'end-lesson-game' }] };
const SKIP_KEY = hinted('n', 'skip the game', () => BACK_TO_LESSON);
const RESTART = { type: 'restart' } as const;

const CLEARED_STAYS_MS = 800;

const withoutEntry = (state: State): State => ({ ...state, typed: '' });

const act = (state: State, action: Action): Step<State> => ({
  state: withoutEntry(state),
  effects: [{ type: 'act', action }],
});

function pick(state: State, card: number | null, view: PlayerView): Step<State> {
  if (view.over) return view.inLesson ? BACK_TO_LESSON : {};
  if (card === null || isComputersTurn(view)) return { state: withoutEntry(state) };
  const action: Action = card === view.first ? { type: 'withdraw' } : { type: 'pick', card };
  return act({ ...state, cursor: card, hasMoved: false }, action);
}

/** Takes back what is newest: a typed number, a first card that showed nothing new, or a miss. */
function takeBack(state: State, { first }: PlayerView): Step<State> {
  if (state.typed !== '') return { state: withoutEntry(state) };
  return act(state, { type: first === null ? 'turn-back' : 'withdraw' });
}

const type = (state: State, typed: string, view: PlayerView): Step<State> => ({
  state: { ...state, typed, cursor: typedCard(typed, view) ?? state.cursor },
});

const endsEarly = ({ mode, score }: PlayerView) => mode.better === 'higher' && score > 0;

/** A board that was chosen by its seed is worth a question even before its first card. */
function restart(view: PlayerView): Step<State> {
  if (endsEarly(view)) {
    const question = `End here, with ${view.mode.words.score(view.score)}?`;
    return {
      open: openQuestion({ question, yes: 'end it', no: 'play on', effect: { type: 'end-early' } }),
    };
  }
  if (!isInProgress(view) && view.seed === null) return { effects: [RESTART] };
  const [question, detail] = isDailyAttempt(view)
    ? ['Start again with new cards?', "Your try at today's deal is kept, to be resumed."]
    : ['Throw this game away and start again?', 'The cards will be new.'];
  return {
    open: openQuestion({ question, detail, yes: 'restart', no: 'play on', effect: RESTART }),
  };
}

function keys(state: State, context: Context): Binding<State>[] {
  const view = present(context.game);
  const { cursor, typed } = state;
  const turnsBack = enterTurnsBack(state, view);
  const restartKey = endsEarly(view)
    ? hinted('r', 'end', () => restart(view), 'end here, with this score')
    : hinted('r', 'restart', () => restart(view), 'restart, with new cards');
  return [
    arrowKeys(
      (right, down) => ({
        state: {
          ...withoutEntry(state),
          cursor: stepFrom(view.size, cursor, right, down),
          hasMoved: true,
        },
      }),
      'move',
    ),
    {
      keys: ['enter', ' '],
      hint: ['enter', view.over ? 'go on' : 'turn'],
      help: ['enter', 'turn it (or space)'],
      run: () =>
        turnsBack
          ? takeBack(state, view)
          : pick(state, typed === '' ? cursor : typedCard(typed, view), view),
    },
    { keys: ['card'], run: (_, card) => pick(state, card, view) },
    {
      keys: Array.from('0123456789'),
      help: ['12 enter', 'turn card 12'],
      run: (digit) => type(state, (typed + digit).slice(0, LONGEST_NUMBER), view),
    },
    {
      keys: ['backspace'],
      run: () => (typed ? type(state, typed.slice(0, -1), view) : takeBack(state, view)),
    },
    {
      keys: ['escape'],
      hint: isBlind(view) && view.canWithdraw ? ['esc', 'take back'] : undefined,
      help: ['esc', view.canWithdraw ? 'take the card back' : 'turn a miss back'],
      run: () => takeBack(state, view),
    },
    ...(view.inLesson
      ? [SKIP_KEY]
      : context.table
        ? tableKeys(context)
        : [restartKey, homeKey, unhinted(statsKey)]),
  ];
}

function update(state: State, message: Message, context: Context): Step<State> {
  const view = present(context.game);
  if (message.type === 'bestRun')
    return { state: { ...state, bestScore: message.value?.score ?? null } };
  if (message.type === 'shown' && view.mode.boards) {
    const step = goOn(state, view, context);
    return { ...step, effects: [...(step.effects ?? []), ask('bestRun')] };
  }
  if (message.type !== 'game-changed' || message.before.board !== view.board) return {};
  const motion = motionAfter(state.motion, message.before, view, context.now);
  if (message.ending && !view.inLesson) return showResult(message.ending, motion, context);
  return goOn({ ...state, motion, cleared: null }, view, context);
}

/** The next board of a run is dealt at once, so that no pick is lost. Only its picture waits. */
function goOn(state: State, view: PlayerView, { now }: Context): Step<State> {
  if (!view.mode.boards || !view.over) return { state };
  const motion = { ...STILL, dealtAt: now + CLEARED_STAYS_MS };
  const cleared = { view, motion: state.motion };
  return { state: { ...state, cursor: 0, motion, cleared }, effects: [{ type: 'next-board' }] };
}

/** Any key ends the view of a cleared board, or of a breaking heart, and counts as usual. */
const skipFlourish = (state: State, { now, game }: Context): State =>
  now < state.motion.dealtAt || game?.lapse ? { ...state, motion: STILL, cleared: null } : state;

const largest = (a: Extent, b: Extent): Extent => ({
  width: Math.max(a.width, b.width),
  height: Math.max(a.height, b.height),
});

const board: Screen<State> = {
  name: 'board',
  showsBoard: true,
  cursorOf: ({ cursor }) => cursor,
  update,
  needs: ({ cleared }, { game }) =>
    largest(boardNeeds(present(game).size), boardNeeds((cleared?.view ?? present(game)).size)),
  view: (state, context) =>
    page(
      context,
      {
        keys: [...keys(skipFlourish(state, context), context), hideKey(context, state.cursor)],
        back: null,
        help: lookOfMode(present(context.game).mode).help,
      },
      drawn(1, Infinity, () => boardView(state, context)),
    ),

  wakeIn(state, context) {
    const { now, animation, clockMs, game } = context;
    if (animation && now < motionEnd(state.motion)) return FRAME_MS;
    if (now < state.motion.dealtAt) return state.motion.dealtAt - now;
    const nextSecond = isInProgress(present(game)) ? 1000 - (clockMs % 1000) : Infinity;
    return Math.max(0, Math.min(nextSecond, computerCursor(context)?.stepsIn ?? Infinity));
  },
};

export function openBoard({ game, now }: Context): OpenScreen {
  const motion = game?.lastPick === null ? { ...STILL, dealtAt: now } : STILL;
  const state: State = {
    cursor: 0,
    hasMoved: false,
    typed: '',
    motion,
    cleared: null,
    bestScore: null,
  };
  return { screen: board, state };
}
