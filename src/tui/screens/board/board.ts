// The game itself.
import type { Action } from '../../../engine/game';
import { stepFrom } from '../../../engine/size';
import { isInProgress, type PlayerView } from '../../../records/player-view';
import { isDailyAttempt } from '../../../records/record';
import type { Message } from '../../message';
import { boardNeeds } from '../../scene/board-layout';
import { FRAME_MS, motionAfter, motionEnd, STILL } from '../../scene/motion';
import type { Binding, Context, OpenScreen, Screen, Step } from '../../screen';
import { openConfirm } from '../confirm';
import { helpKey } from '../help';
import { newGameKey } from '../home/home';
import { arrowKeys, quitKey } from '../keys';
import { statsKey } from '../stats/stats';
import { openWin } from '../win/win';
import { computerPicksAt, isComputersTurn, typedCard, type State } from './state';
import { boardView, computerCursor } from './view';

const LONGEST_NUMBER = 3;
const BACK_TO_LESSON: Step<State> = { close: true, effects: [{ type: 'end-lesson-game' }] };
const SKIP_KEY: Binding<State> = {
  keys: ['n'],
  hint: ['n', 'skip the game'],
  run: () => BACK_TO_LESSON,
};
const RESTART = { type: 'restart' } as const;

const act = (state: State, action: Action): Step<State> => ({
  state,
  effects: [{ type: 'act', action }],
});

const withoutEntry = (state: State): State => ({ ...state, typed: '', error: null });

function pick(state: State, card: number): Step<State> {
  if (state.view.over) return BACK_TO_LESSON;
  if (isComputersTurn(state)) return { state: withoutEntry(state) };
  return act({ ...withoutEntry(state), cursor: card }, { type: 'pick', card });
}

function enter(state: State): Step<State> {
  const card = state.typed === '' ? state.cursor : typedCard(state);
  return card === null ? { state: withoutEntry(state) } : pick(state, card);
}

const isMarked = ({ view }: State): boolean => view.reveal === 'both' && view.first !== null;

/** Takes back what is newest: a typed number, a marked card, or a miss that still lies open. */
function takeBack(state: State): Step<State> {
  if (state.typed !== '' || isComputersTurn(state)) return { state: withoutEntry(state) };
  return act(withoutEntry(state), { type: state.view.first === null ? 'turn-back' : 'withdraw' });
}

function withTyped(state: State, typed: string): State {
  const next = { ...state, typed, error: null };
  return { ...next, cursor: typedCard(next) ?? state.cursor };
}

/** A board that was chosen by its seed is worth a question even before its first card. */
function restart({ view }: State): Step<State> {
  if (!isInProgress(view) && view.seed === null) return { effects: [RESTART] };
  const [question, detail] = isDailyAttempt(view)
    ? ['Start again with new cards?', "Your try at today's deal is kept, to be resumed."]
    : ['Throw this game away and start again?', 'The cards will be new.'];
  return {
    open: openConfirm({ question, detail, yes: 'restart', no: 'play on', effect: RESTART }),
  };
}

const gameKeys = (state: State, context: Context): Binding<State>[] => [
  { keys: ['r'], hint: ['r', 'restart'], run: () => restart(state) },
  newGameKey(context),
  statsKey,
];

function update(state: State, message: Message, context: Context): Step<State> {
  const { now } = context;
  switch (message.type) {
    case 'game-changed': {
      const { view, ending } = message;
      const motion = motionAfter(state.motion, state.view, view, now);
      if (ending && !state.inLesson)
        return { close: true, open: openWin(view, ending, motion, now) };
      return { state: { ...state, view, motion, pausedAt: now } };
    }
    case 'shown':
      return { state: { ...state, pausedAt: now } };
    case 'tick':
      return now >= computerPicksAt(state) ? { effects: [{ type: 'play-computer' }] } : {};
    case 'select':
      return pick(state, message.index);
    case 'text': {
      const digits = message.text.trim();
      return /^\d+$/.test(digits)
        ? { state: withTyped(state, (state.typed + digits).slice(0, LONGEST_NUMBER)) }
        : {};
    }
    case 'refused':
      return { state: { ...state, error: message.reason } };
    default:
      return {};
  }
}

const board: Screen<State> = {
  name: 'board',
  showsBoard: true,
  update,
  needs: ({ view }, { window }) => boardNeeds(view.size, window),

  keys: (state, context) => [
    ...arrowKeys((right, down) => ({
      state: {
        ...withoutEntry(state),
        cursor: stepFrom(state.view.size, state.cursor, right, down),
      },
    })),
    {
      keys: ['enter', ' '],
      hint: ['enter', state.view.over ? 'go on' : 'turn'],
      run: () => enter(state),
    },
    {
      keys: ['backspace'],
      run: () =>
        state.typed ? { state: withTyped(state, state.typed.slice(0, -1)) } : takeBack(state),
    },
    {
      keys: ['escape'],
      hint: isMarked(state) ? ['esc', 'take back'] : undefined,
      run: () => takeBack(state),
    },
    ...(state.inLesson ? [SKIP_KEY] : gameKeys(state, context)),
    helpKey,
    quitKey(context),
  ],

  view: (state, context) => boardView(state, board.keys(state, context), context),

  wakeIn(state, context) {
    const { now, animation, clockMs } = context;
    if (animation && now < motionEnd(state.motion)) return FRAME_MS;
    const nextSecond = isInProgress(state.view) ? 1000 - (clockMs % 1000) : Infinity;
    return Math.max(0, Math.min(nextSecond, computerCursor(state, context)?.stepsIn ?? Infinity));
  },
};

export function openBoard(view: PlayerView, { now }: Context, inLesson = false): OpenScreen {
  const motion = view.lastPick === null ? { ...STILL, dealtAt: now } : STILL;
  const state: State = { view, cursor: 0, typed: '', error: null, motion, pausedAt: now, inLesson };
  return { screen: board, state };
}
