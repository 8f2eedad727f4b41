// The end of a game: the finished board as it lies, under a panel with the result.
import { countSlips } from '../../../analysis/review';
import { isSolo } from '../../../engine/game';
import { sizeFor } from '../../../engine/size';
import { duelLine } from '../../../messages/duel';
import { dailyResult } from '../../../messages/share';
import { duelReviewOf, isDailyAttempt, isDuel, reviewOf } from '../../../records/record';
import type { Ending } from '../../../session/session';
import { count } from '../../../text/numbers';
import { boardNeeds } from '../../scene/board-layout';
import { confetti } from '../../scene/celebration';
import { contains, cycle } from '../../scene/geometry';
import { FRAME_MS, progress, type Motion } from '../../scene/motion';
import { hintBar, rowsOfWindow } from '../../scene/page';
import { joinScenes, type Scene } from '../../scene/scene';
import { present, type Binding, type Context, type Screen, type Step } from '../../screen';
import { cardsAndStatus } from '../board/view';
import { helpKey } from '../help';
import { homeKey } from '../home/home';
import { arrowKeys, quitKey, tableKeys } from '../keys';
import { openReview } from '../review/review';
import { shareKey } from '../share';
import { statsKey } from '../stats/stats';
import { STAR_MS, winPanel } from './panel';
import { isWonByPerson, nextLevel, nextSize, type State } from './state';

const PANEL_AFTER_MS = 500;
const CONFETTI_MS = 1400;

const hasPanel = ({ panelAt }: State, { now }: Context): boolean => now >= panelAt;

const isMoving = (state: State, { animation, now }: Context): boolean =>
  animation &&
  state.panelAt < Infinity &&
  now <= state.panelAt + (isWonByPerson(state) ? CONFETTI_MS : 3 * STAR_MS);

/** What can follow. Those with a `text` are the panel's buttons. */
function actions(
  state: State,
  { choices, table }: Context,
): (Binding<State> & { text?: string })[] {
  const { record, review } = state;
  const [cards, level] = [nextSize(state), nextLevel(state)];
  const action = (key: string, text: string, step: () => Step<State>) => ({
    keys: [key],
    help: [key, text.toLowerCase()] as const,
    text,
    run: step,
  });
  const again = action('r', review ? 'Play again' : 'Rematch', () => ({
    effects: [table ? { type: 'ask-table', request: { type: 'rematch' } } : { type: 'restart' }],
  }));
  const slips = review ? countSlips(review) : 0;
  const toReview = {
    ...action('v', slips > 0 ? `See ${count(slips, 'slip')}` : 'Review', () => ({
      open: openReview(record),
    })),
    hint: ['v', 'review'] as const,
  };
  if (review) {
    const larger =
      cards === null
        ? { keys: ['g'], run: again.run }
        : action('g', `Try ${cards} cards`, () => ({
            effects: [{ type: 'restart', change: { size: sizeFor(cards) } }],
          }));
    return [again, larger, toReview, shareKey(record)];
  }
  const harder =
    level &&
    action('g', `Play ${level}`, () => ({
      shared: { choices: { ...choices, seats: level } },
      effects: [{ type: 'restart', change: { level } }],
    }));
  return [again, ...(harder ? [harder] : []), ...(isDuel(record) ? [toReview] : [])];
}

const buttonsOf = (state: State, context: Context) =>
  actions(state, context).filter(({ text }) => text);

function keys(state: State, context: Context): Binding<State>[] {
  const buttons = buttonsOf(state, context);
  const focused = buttons[state.focus];
  const isShown = hasPanel(state, context);
  const showPanel = (shown: boolean): Step<State> => ({
    state: { ...state, panelAt: shown ? context.now - CONFETTI_MS : Infinity },
  });
  return [
    {
      keys: ['enter'],
      hint: ['enter', (isShown && focused?.text?.toLowerCase()) || 'result'],
      run: () => (isShown ? (focused?.run('enter', []) ?? {}) : showPanel(true)),
    },
    arrowKeys((right, down) => ({
      state: { ...state, focus: cycle(state.focus, right + down, buttons.length) },
    })),
    ...actions(state, context),
    {
      keys: ['escape'],
      help: ['esc', 'put the result away, to see the cards'],
      run: () => showPanel(!isShown),
    },
    ...(context.table
      ? tableKeys(context)
      : [homeKey, { ...statsKey, hint: undefined, help: statsKey.hint }]),
    helpKey,
    quitKey,
  ];
}

function view(state: State, context: Context): Scene {
  const { window, glyphs, now } = context;
  const isShown = hasPanel(state, context);
  const board = cardsAndStatus(present(context.game), state.motion, null, context);
  const cards = board.cards?.map((card) => ({
    ...card,
    ...(isShown && { state: 'taken' as const, tag: card.player === null ? '' : card.tag }),
    target: { key: 'escape' },
  }));
  const hints = { labels: hintBar(keys(state, context), window) };
  if (!isShown) return joinScenes({ ...board, cards }, hints);

  const buttons = buttonsOf(state, context).map(({ text = '', keys: [key = ''] }, index) => ({
    text,
    target: { key },
    focused: index === state.focus,
  }));
  const area = rowsOfWindow(window, 0, window.height - 2);
  const panel = winPanel(state, buttons, area, context);
  const covered = [...(cards ?? []), ...(panel.panels ?? [])];
  const pieces =
    isMoving(state, context) && isWonByPerson(state)
      ? confetti(area, progress(now, state.panelAt, CONFETTI_MS), glyphs)
      : [];
  const labels = pieces.filter(({ x, y }) => !covered.some(({ rect }) => contains(rect, x, y)));
  return joinScenes({ ...board, cards, labels }, panel, hints);
}

const win: Screen<State> = {
  name: 'win',
  keys,
  view,
  needs: (_, { game }) => boardNeeds(present(game).size),

  update(state, message) {
    if (message.type === 'shown' && state.review && !state.standing)
      return { effects: [{ type: 'load-standing', record: state.record }] };
    if (message.type === 'standing' && message.id === state.record.id)
      return { state: { ...state, standing: message } };
    return message.type === 'refused' ? { state: { ...state, error: message.reason } } : {};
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
    error: null,
    motion,
    panelAt,
    focus: 0,
  };
  const shared = isDailyAttempt(record)
    ? { parting: dailyResult(record, capabilities.charset) }
    : {};
  return { close: true, open: { screen: win, state }, shared };
}
