// The end of every game: its result, and what to do next. Escape puts it away, to show the last board.
import { isSolo } from '../../../engine/game';
import { sharedResult } from '../../../messages/share';
import { isDailyAttempt } from '../../../records/record';
import type { Ending } from '../../../session/session';
import { buttons } from '../../kit/buttons';
import { arrowKeys, hinted, unhinted } from '../../kit/keys';
import { blankLine, gap, narrow, optional, rows } from '../../kit/layout';
import { page } from '../../kit/page';
import { drawn, type Parts } from '../../kit/part';
import { text } from '../../kit/text';
import type { Outcome } from '../../modes/look';
import { lookOfMode } from '../../modes/looks';
import { boardNeeds } from '../../scene/board-layout';
import { CONFETTI_MS, withConfetti } from '../../scene/celebration';
import { FRAME_MS, STILL, type Motion } from '../../scene/motion';
import { isTall, textWidth } from '../../scene/window';
import {
  ask,
  present,
  type Binding,
  type Context,
  type Screen,
  type Step,
  type View,
} from '../../screen';
import { lastBoard } from '../board/view';
import { homeKey } from '../home/home';
import { tableKeys } from '../leaving';
import { hideKey } from '../photos/pick-one';
import { shareKey } from '../share';
import { statsKey } from '../stats/stats';
import { actions, again } from './actions';
import { gallery } from './gallery';

interface State extends Outcome {
  readonly motion: Motion;
}

const RESULT_AFTER_MS = 500;
/** Long enough to read which card was forgotten, and to see where the others lay. */
const AFTER_LAPSE_MS = 4000;

const showersOf = (state: State) => lookOfMode(state.record.mode).showers(state);

/** Stars and stairs rise within the time of one shower. */
const motionMs = (state: State): number => Math.max(1, showersOf(state)) * CONFETTI_MS;

const isMoving = (state: State, { animation, now }: Context): boolean =>
  animation && state.resultAt < Infinity && now < state.resultAt + motionMs(state);

function board(state: State, context: Context): View<never> {
  const scene = lastBoard(state.record.faces, state.motion, context);
  return { ...scene, cards: scene.cards?.map((card) => ({ ...card, target: { key: 'escape' } })) };
}

function result(state: State, context: Context): Parts {
  const { window, error, glyphs } = context;
  const button = isTall(window) ? { width: 24, height: 3 } : { width: 16, height: 1 };
  return narrow(
    textWidth(window),
    rows(
      blankLine('earlier'),
      optional('midway', gallery(state.record, present(context.game), glyphs)),
      lookOfMode(state.record.mode).result(state, context),
      text(error ?? '', 'bad'),
      gap('late'),
      buttons(actions(state, context), button),
      blankLine('early'),
    ),
  );
}

/** Any key ends the wait and the celebration, besides what it does. */
function skipping(shown: View<State>, state: State, { now }: Context): View<State> {
  const skip = () => ({ state: { ...state, motion: STILL, resultAt: now - motionMs(state) } });
  const keys = (shown.keys ?? []).map((key): Binding<State> => ({
    ...key,
    run: (...press) => ({ ...skip(), ...key.run(...press) }),
  }));
  return { ...shown, keys: [...keys, arrowKeys(skip)], onText: skip };
}

function view(state: State, context: Context): View<State> {
  const { record, resultAt } = state;
  const { now } = context;
  const isShown = now >= resultAt;
  const toggle = () => ({
    state: { ...state, resultAt: isShown ? Infinity : now - motionMs(state) },
  });
  const keys = [
    !isShown && { ...hinted('enter', 'result', toggle), keys: ['enter', ' '] },
    ...actions(state, context),
    isSolo(record.game) && { keys: ['g'], run: () => again(context) },
    isSolo(record.game) && shareKey(record),
    hideKey(context),
    {
      keys: ['escape'],
      help: ['esc', 'put the result away, to see the cards'] as const,
      run: toggle,
    },
    ...(context.table ? tableKeys(context) : [homeKey, unhinted(statsKey)]),
  ];
  const body = isShown ? result(state, context) : drawn(1, Infinity, () => board(state, context));
  const shown = page<State>(
    context,
    { keys, back: null, help: lookOfMode(record.mode).help },
    body,
  );
  const isWaiting = !isShown && resultAt < Infinity;
  if (!isWaiting && !isMoving(state, context)) return shown;
  const done = isShown && showersOf(state) > 0 ? ((now - resultAt) / CONFETTI_MS) % 1 : 1;
  return withConfetti(skipping(shown, state, context), done, context);
}

const screen: Screen<State> = {
  name: 'result',
  view,
  needs: (_, { game }) => boardNeeds(present(game).size),

  update(state, message) {
    if (message.type === 'shown' && !state.standing)
      return { effects: [ask('standing', state.record)] };
    const isOwn = message.type === 'standing' && message.about === state.record;
    return isOwn ? { state: { ...state, standing: message.value } } : {};
  },

  wakeIn(state, context) {
    if (isMoving(state, context)) return FRAME_MS;
    return context.now < state.resultAt ? state.resultAt - context.now : Infinity;
  },
};

/** Takes the place of the board. The result of the daily deal is also left on the main screen. */
export function showResult(
  ending: Ending,
  motion: Motion,
  { now, animation, capabilities, table, game }: Context,
): Step<never> {
  const { record } = ending;
  const wait = game?.hearts?.left === 0 ? AFTER_LAPSE_MS : animation ? RESULT_AFTER_MS : 0;
  const state: State = {
    ...ending,
    seat: table?.seat ?? null,
    standing: null,
    motion,
    resultAt: now + wait,
  };
  const shared = isDailyAttempt(record)
    ? { parting: sharedResult(record, capabilities.charset) }
    : {};
  return { close: true, open: { screen, state }, shared };
}
