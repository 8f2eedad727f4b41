// The end of every game: its result, and what to do next. Escape puts it away, to show the last board.
import { isSolo } from '../../../engine/game';
import { sharedResult } from '../../../messages/share';
import { hasStars, isDailyAttempt } from '../../../records/record';
import type { Ending } from '../../../session/session';
import { buttons } from '../../kit/buttons';
import { hinted, unhinted } from '../../kit/keys';
import { blankLine, box, gap, narrow, optional, rows } from '../../kit/layout';
import { page } from '../../kit/page';
import { drawn, joinViews, type Parts } from '../../kit/part';
import { text } from '../../kit/text';
import type { Outcome } from '../../modes/look';
import { lookOfMode } from '../../modes/looks';
import { boardNeeds } from '../../scene/board-layout';
import { CONFETTI_MS, withConfetti } from '../../scene/celebration';
import { FRAME_MS, type Motion } from '../../scene/motion';
import { isTall, rowsOfWindow, textWidth } from '../../scene/window';
import { ask, present, type Context, type Screen, type Step, type View } from '../../screen';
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
/** Long enough to read which card was forgotten, and to see where it lay. */
const AFTER_LAPSE_MS = 2000;

const showersOf = (state: State) => lookOfMode(state.record.mode).showers(state);

/** Stars and stairs rise within the time of one shower. */
const motionMs = (state: State): number => Math.max(1, showersOf(state)) * CONFETTI_MS;

const isMoving = (state: State, { animation, now }: Context): boolean =>
  animation && state.resultAt < Infinity && now < state.resultAt + motionMs(state);

function board(state: State, context: Context): View<never> {
  const scene = lastBoard(state.motion, context);
  return { ...scene, cards: scene.cards?.map((card) => ({ ...card, target: { key: 'escape' } })) };
}

/** Alone with letters or words, the result lies in a panel over the board. Any other has the page to itself. */
function result(state: State, context: Context): Parts {
  const { window, error } = context;
  const isLarge = isTall(window);
  const pictures = state.record.run ? null : gallery(present(context.game), context.glyphs);
  const content = [
    lookOfMode(state.record.mode).result(state, context),
    text(error ?? '', 'bad'),
    gap('late'),
    buttons(
      actions(state, context),
      state.record.run ? undefined : isLarge ? { width: 20, height: 3 } : { width: 14, height: 1 },
    ),
    blankLine('early'),
  ];
  if (pictures || !hasStars(state.record))
    return narrow(textWidth(window), rows(optional('last', pictures), content));

  const panel = rows(
    box(rows(blankLine('early'), content), { covers: true, narrowest: isLarge ? 72 : 46 }),
  );
  const { cards = [], ...rest } = board(state, context);
  const dimmed = cards.map((card) => ({ ...card, state: 'taken' as const, tag: '' }));
  const area = rowsOfWindow(window, 0, window.height - 2);
  return drawn(1, Infinity, () =>
    joinViews({ ...rest, cards: dimmed, labels: [] }, panel(area.width, context).draw(area)),
  );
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
  return isShown && isMoving(state, context) && showersOf(state) > 0
    ? withConfetti(shown, ((now - resultAt) / CONFETTI_MS) % 1, context)
    : shown;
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
