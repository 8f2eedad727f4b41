// The end of a game: the finished board as it lies, under a panel with the result.
import { countSlips } from '../../../analysis/review';
import { isSolo } from '../../../engine/game';
import { sizeFor } from '../../../engine/size';
import { duelLine } from '../../../messages/duel';
import { dailyResult } from '../../../messages/share';
import { CLIMBING, companyOf } from '../../../records/company';
import { duelReviewOf, isDailyAttempt, isDuel, reviewOf } from '../../../records/record';
import type { Ending } from '../../../session/session';
import { count } from '../../../text/numbers';
import { button, type Button } from '../../kit/buttons';
import { hinted, unhinted } from '../../kit/keys';
import { page } from '../../kit/page';
import { drawn, joinViews } from '../../kit/part';
import { boardNeeds } from '../../scene/board-layout';
import { CONFETTI_MS, withConfetti } from '../../scene/celebration';
import { FRAME_MS, progress, type Motion } from '../../scene/motion';
import { rowsOfWindow } from '../../scene/window';
import {
  ask,
  present,
  type Binding,
  type Context,
  type Screen,
  type Step,
  type View,
} from '../../screen';
import { cardsAndStatus } from '../board/view';
import { homeKey } from '../home/home';
import { tableKeys } from '../leaving';
import { openReview } from '../review/review';
import { shareKey } from '../share';
import { statsKey } from '../stats/stats';
import { STAR_MS, winPanel } from './panel';
import { isWonByPerson, nextLevel, nextSize, type State } from './state';

const PANEL_AFTER_MS = 500;

const hasPanel = ({ panelAt }: State, { now }: Context): boolean => now >= panelAt;

const isMoving = (state: State, { animation, now }: Context): boolean =>
  animation &&
  state.panelAt < Infinity &&
  now <= state.panelAt + (isWonByPerson(state) ? CONFETTI_MS : 3 * STAR_MS);

const again = ({ table }: Context): Step<never> => ({
  effects: [table ? { type: 'ask-table', request: { type: 'rematch' } } : { type: 'restart' }],
});

function actions(state: State, context: Context): (Button<State> & Binding<State>)[] {
  const { record, review } = state;
  const [cards, level] = [nextSize(state), nextLevel(state)];
  const slips = review ? countSlips(review) : 0;
  const toReview = button('v', slips > 0 ? `See ${count(slips, 'slip')}` : 'Review', () => ({
    open: openReview(record),
  }));
  return [
    button('r', review ? 'Play again' : 'Rematch', () => again(context)),
    cards !== null &&
      button('g', `Try ${cards} cards`, () => ({
        effects: [{ type: 'restart', change: { size: sizeFor(cards) } }],
      })),
    level !== null &&
      button('g', `Play ${level}`, () => ({
        shared: { choices: { ...context.choices, company: companyOf(level) } },
        effects: [{ type: 'restart', change: { company: companyOf(level) } }],
      })),
    (review !== null || isDuel(record)) && { ...toReview, hint: ['v', 'review'] as const },
    review !== null &&
      state.mostCards >= 4 &&
      button('u', 'Climb', () => ({
        effects: [{ type: 'restart', change: { company: CLIMBING } }],
      })),
  ].filter((action) => action !== false);
}

function boardAndPanel(state: State, context: Context): View<State> {
  const { window, now } = context;
  const isShown = hasPanel(state, context);
  const board = cardsAndStatus(present(context.game), state.motion, null, context);
  const cards = board.cards?.map((card) => ({
    ...card,
    ...(isShown && { state: 'taken' as const, tag: card.player === null ? '' : card.tag }),
    target: { key: 'escape' },
  }));
  if (!isShown) return { ...board, cards };

  const area = rowsOfWindow(window, 0, window.height - 2);
  const panel = winPanel(state, actions(state, context), area, context);
  const shown = joinViews({ ...board, cards, labels: [] }, panel);
  const celebrates = isMoving(state, context) && isWonByPerson(state);
  return celebrates
    ? withConfetti(shown, progress(now, state.panelAt, CONFETTI_MS), context)
    : shown;
}

function view(state: State, context: Context): View<State> {
  const isShown = hasPanel(state, context);
  const panelAt = isShown ? Infinity : context.now - CONFETTI_MS;
  const toggle = () => ({ state: { ...state, panelAt } });
  const keys = [
    !isShown && hinted('enter', 'result', toggle),
    ...actions(state, context),
    state.review && { keys: ['g'], run: () => again(context) },
    state.review && shareKey(state.record),
    {
      keys: ['escape'],
      help: ['esc', 'put the result away, to see the cards'] as const,
      run: toggle,
    },
    ...(context.table ? tableKeys(context) : [homeKey, unhinted(statsKey)]),
  ];
  return page(
    context,
    { keys, back: null },
    drawn(1, Infinity, () => boardAndPanel(state, context)),
  );
}

const win: Screen<State> = {
  name: 'win',
  view,
  needs: (_, { game }) => boardNeeds(present(game).size),

  update(state, message) {
    if (message.type === 'shown' && state.review && !state.standing)
      return { effects: [ask('standing', state.record)] };
    if (message.type === 'standing' && message.about.id === state.record.id)
      return { state: { ...state, standing: message.value } };
    return {};
  },

  wakeIn: (state, context) =>
    isMoving(state, context)
      ? FRAME_MS
      : hasPanel(state, context)
        ? Infinity
        : state.panelAt - context.now,
};

/** Takes the place of the board. The result of the daily deal is also left on the main screen. */
export function showWin(
  ending: Ending,
  motion: Motion,
  { now, animation, capabilities, table }: Context,
): Step<never> {
  const { record } = ending;
  const review = isSolo(record.game) ? reviewOf(record) : null;
  const panelAt = now + (animation ? PANEL_AFTER_MS : 0);
  const state: State = {
    ...ending,
    seat: table?.seat ?? null,
    duel: isDuel(record) ? duelLine(record, duelReviewOf(record)) : null,
    review,
    standing: null,
    motion,
    panelAt,
  };
  const shared = isDailyAttempt(record)
    ? { parting: dailyResult(record, capabilities.charset) }
    : {};
  return { close: true, open: { screen: win, state }, shared };
}
