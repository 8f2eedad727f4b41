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
import { boardNeeds } from '../../scene/board-layout';
import { FRAME_MS, motionAfter, motionEnd, STILL } from '../../scene/motion';
import {
  present,
  type Binding,
  type Context,
  type OpenScreen,
  type Screen,
  type Step,
} from '../../screen';
import { homeKey } from '../home/home';
import { tableKeys } from '../leaving';
import { statsKey } from '../stats/stats';
import { showWin } from '../win/win';
import { typedCard, type State } from './state';
import { boardView, computerCursor } from './view';

const LONGEST_NUMBER = 3;
const BACK_TO_LESSON: Step<State> = { close: true, effects: [{ type: 'end-lesson-game' }] };
const SKIP_KEY = hinted('n', 'skip the game', () => BACK_TO_LESSON);
const RESTART = { type: 'restart' } as const;

const withoutEntry = (state: State): State => ({ ...state, typed: '' });

const act = (state: State, action: Action): Step<State> => ({
  state: withoutEntry(state),
  effects: [{ type: 'act', action }],
});

function pick(state: State, card: number | null, view: PlayerView, afresh = false): Step<State> {
  if (view.over) return BACK_TO_LESSON;
  if (card === null || isComputersTurn(view)) return { state: withoutEntry(state) };
  return act({ ...state, cursor: card }, { type: 'pick', card, afresh });
}

/** Takes back what is newest: a typed number, a marked card, or a miss that still lies open. */
function takeBack(state: State, { first }: PlayerView): Step<State> {
  if (state.typed !== '') return { state: withoutEntry(state) };
  return act(state, { type: first === null ? 'turn-back' : 'withdraw' });
}

const type = (state: State, typed: string, view: PlayerView): Step<State> => ({
  state: { ...state, typed, cursor: typedCard(typed, view) ?? state.cursor },
});

/** A board that was chosen by its seed is worth a question even before its first card. */
function restart(view: PlayerView): Step<State> {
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
  const isMarked = isBlind(view) && view.first !== null;
  const restartKey = hinted('r', 'restart', () => restart(view), 'restart, with new cards');
  return [
    arrowKeys(
      (right, down) => ({
        state: { ...withoutEntry(state), cursor: stepFrom(view.size, cursor, right, down) },
      }),
      'move',
    ),
    {
      keys: ['enter', ' '],
      hint: ['enter', view.over ? 'go on' : 'turn'],
      help: ['enter', 'turn it (or space)'],
      run: () =>
        typed === '' ? pick(state, cursor, view) : pick(state, typedCard(typed, view), view, true),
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
      hint: isMarked ? ['esc', 'take back'] : undefined,
      help: isMarked ? undefined : ['esc', 'turn a miss back'],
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
  if (message.type !== 'game-changed') return {};
  const view = present(context.game);
  const motion = motionAfter(state.motion, message.before, view, context.now);
  if (!message.ending || view.inLesson) return { state: { ...state, motion } };
  return showWin(message.ending, motion, context);
}

const board: Screen<State> = {
  name: 'board',
  showsBoard: true,
  cursorOf: ({ cursor }) => cursor,
  update,
  needs: (_, { game }) => boardNeeds(present(game).size),
  view: (state, context) =>
    page(
      context,
      { keys: keys(state, context), back: null },
      drawn(1, Infinity, () => boardView(state, context)),
    ),

  wakeIn(state, context) {
    const { now, animation, clockMs, game } = context;
    if (animation && now < motionEnd(state.motion)) return FRAME_MS;
    const nextSecond = isInProgress(present(game)) ? 1000 - (clockMs % 1000) : Infinity;
    return Math.max(0, Math.min(nextSecond, computerCursor(context)?.stepsIn ?? Infinity));
  },
};

export function openBoard({ game, now }: Context): OpenScreen {
  const motion = game?.lastPick === null ? { ...STILL, dealtAt: now } : STILL;
  const state: State = { cursor: 0, typed: '', motion };
  return { screen: board, state };
}
