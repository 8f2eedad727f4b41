// The end of a game: the finished board as it lies, under a panel with the result.
import { countSlips } from '../../../analysis/review';
import { isSolo } from '../../../engine/game';
import { sizeFor } from '../../../engine/size';
import { dailyResult } from '../../../messages/share';
import { isDailyAttempt, reviewOf } from '../../../records/record';
import type { Ending } from '../../../session/session';
import { count } from '../../../text/numbers';
import { boardNeeds } from '../../scene/board-layout';
import { confetti } from '../../scene/celebration';
import { contains, cycle } from '../../scene/geometry';
import { FRAME_MS, progress, type Motion } from '../../scene/motion';
import { hintBar, rowsOfWindow } from '../../scene/page';
import { joinScenes, type Scene } from '../../scene/scene';
import { present, type Binding, type Context, type Screen, type Step } from '../../screen';
import { tableScene } from '../board/view';
import { helpKey } from '../help';
import { homeKey } from '../home/home';
import { arrowKeys, quitKey } from '../keys';
import { openReview } from '../review/review';
import { shareKey } from '../share';
import { statsKey } from '../stats/stats';
import { STAR_MS, winPanel } from './panel';
import { isWonByPerson, nextSize, type State } from './state';

const PANEL_AFTER_MS = 500;
const CONFETTI_MS = 1400;

const hasPanel = ({ panelAt }: State, { now }: Context): boolean => now >= panelAt;

const isMoving = (state: State, { animation, now }: Context): boolean =>
  animation &&
  state.panelAt < Infinity &&
  now <= state.panelAt + (isWonByPerson(state) ? CONFETTI_MS : 3 * STAR_MS);

/** What the panel offers, each with its key. */
function offers(state: State): { text: string; key: string }[] {
  const { review } = state;
  if (!review) return [{ text: 'Rematch', key: 'r' }];
  const [slips, cards] = [countSlips(review), nextSize(state)];
  return [
    { text: 'Play again', key: 'r' },
    ...(cards === null ? [] : [{ text: `Try ${cards} cards`, key: 'g' }]),
    { text: slips > 0 ? `See ${count(slips, 'slip')}` : 'Review', key: 'v' },
  ];
}

function keys(state: State, context: Context): Binding<State>[] {
  const { record, review, focus } = state;
  const [buttons, cards] = [offers(state), nextSize(state)];
  const showPanel = (shown: boolean): Step<State> => ({
    state: { ...state, panelAt: shown ? context.now - CONFETTI_MS : Infinity },
  });
  const actions: Binding<State>[] = [
    {
      keys: ['r'],
      help: ['r', review ? 'play again' : 'rematch'],
      run: () => ({ effects: [{ type: 'restart' }] }),
    },
    {
      keys: review ? ['g'] : [],
      help: cards === null ? undefined : ['g', `try ${cards} cards`],
      run: () => ({
        effects: [{ type: 'restart', ...(cards !== null && { size: sizeFor(cards) }) }],
      }),
    },
    ...(review
      ? [
          {
            keys: ['v'],
            hint: ['v', 'review'],
            run: () => ({ open: openReview(record) }),
          } as const,
          shareKey(record),
        ]
      : []),
  ];
  const { text = '', key = '' } = buttons[focus] ?? {};
  const isShown = hasPanel(state, context);
  return [
    {
      keys: ['enter'],
      hint: ['enter', isShown ? text.toLowerCase() : 'result'],
      run: () =>
        isShown
          ? (actions.find((action) => action.keys.includes(key))?.run(key, []) ?? {})
          : showPanel(true),
    },
    arrowKeys((right, down) => ({
      state: { ...state, focus: cycle(focus, right + down, buttons.length) },
    })),
    ...actions,
    {
      keys: ['escape'],
      help: ['esc', 'put the result away, to see the cards'],
      run: () => showPanel(!isShown),
    },
    homeKey,
    { ...statsKey, hint: undefined, help: statsKey.hint },
    helpKey,
    quitKey,
  ];
}

function view(state: State, context: Context): Scene {
  const { window, glyphs, now } = context;
  const isShown = hasPanel(state, context);
  const table = tableScene(present(context.game), state.motion, null, context);
  const cards = table.cards?.map((card) => ({
    ...card,
    ...(isShown && { state: 'taken' as const, tag: card.player === null ? '' : card.tag }),
    target: { key: 'escape' },
  }));
  const hints = { labels: hintBar(keys(state, context), window) };
  if (!isShown) return joinScenes({ ...table, cards }, hints);

  const buttons = offers(state).map(({ text, key }, index) => ({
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
  return joinScenes({ ...table, cards, labels }, panel, hints);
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
  { now, animation, capabilities }: Context,
): Step<never> {
  const { record } = ending;
  const review = isSolo(record.game) ? reviewOf(record) : null;
  const panelAt = now + (animation ? PANEL_AFTER_MS : 0);
  const state: State = {
    ...ending,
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
