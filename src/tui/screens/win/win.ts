// The end of a game: the finished board, the result, and what to do next.
import { sizeFor } from '../../../engine/size';
import { dailyResult } from '../../../messages/share';
import { isSoloView, playerView } from '../../../records/player-view';
import { isDailyAttempt, reviewOf } from '../../../records/record';
import type { Ending } from '../../../session/session';
import { cardViews } from '../../scene/cards';
import { confetti } from '../../scene/celebration';
import { gameTitle } from '../../scene/game-title';
import { contains, type Rect } from '../../scene/geometry';
import { stackInMiddle } from '../../scene/lines';
import { FRAME_MS, moveCards, progress, type Motion } from '../../scene/motion';
import { hintBar, rowsOfWindow } from '../../scene/page';
import type { CardView } from '../../scene/scene';
import type { Binding, Context, Screen, Step } from '../../screen';
import { helpKey } from '../help';
import { newGameKey } from '../home/home';
import { quitKey } from '../keys';
import { openReview } from '../review';
import { shareKey } from '../share';
import { statsKey } from '../stats/stats';
import { winLayout } from './layout';
import { resultLines, STAR_MS } from './result';
import { isWonByPerson, nextSize, type State } from './state';

const CONFETTI_MS = 1800;

const isMoving = (state: State, { animation, now }: Context): boolean =>
  animation && now <= state.endedAt + (isWonByPerson(state) ? CONFETTI_MS : 3 * STAR_MS);

function soloKeys(state: State): Binding<State>[] {
  if (!state.review) return [];
  const cards = nextSize(state);
  return [
    {
      keys: ['g'],
      help: cards === null ? undefined : ['g', `go on to ${cards} cards`],
      run: () => ({
        effects: [{ type: 'restart', ...(cards === null ? {} : { size: sizeFor(cards) }) }],
      }),
    },
    { keys: ['v'], hint: ['v', 'review'], run: () => ({ open: openReview(state.record) }) },
    shareKey(state.record),
  ];
}

/** All are matched, so none stands out, and only a player's name is worth a tag. */
const finishedCards = ({ view }: State, area: Rect, { glyphs }: Context): CardView[] =>
  cardViews(view, area, glyphs).map((card) => ({
    ...card,
    state: 'taken',
    tag: card.player === null ? '' : card.tag,
  }));

const win: Screen<State> = {
  name: 'win',

  keys: (state) => [
    {
      keys: ['enter', 'r'],
      hint: ['enter', state.review ? 'play again' : 'rematch'],
      run: () => ({ effects: [{ type: 'restart' }] }),
    },
    ...soloKeys(state),
    newGameKey,
    statsKey,
    { ...helpKey, hint: undefined },
    quitKey,
  ],

  update(state, message) {
    if (message.type === 'shown' && state.review && state.best === undefined)
      return { effects: [{ type: 'load-best', record: state.record }] };
    if (message.type === 'best' && message.id === state.record.id)
      return { state: { ...state, best: message.best } };
    return message.type === 'refused' ? { state: { ...state, error: message.reason } } : {};
  },

  view(state, context) {
    const { window, glyphs, now } = context;
    const layout = winLayout(state.view.size, window);
    const cards = layout.cards ? finishedCards(state, layout.cards, context) : [];
    const lines = resultLines(state, layout.result, context);
    const moving = isMoving(state, context);
    const pieces =
      moving && isWonByPerson(state)
        ? confetti(
            rowsOfWindow(window, 1, window.height - 2),
            progress(now, state.endedAt, CONFETTI_MS),
            glyphs,
          )
        : [];
    return {
      cards: moving ? moveCards(cards, state.motion, now) : cards,
      labels: [
        ...pieces.filter(({ x, y }) => !cards.some(({ rect }) => contains(rect, x, y))),
        ...gameTitle(context, 'Memory', state.view),
        ...stackInMiddle(lines, layout.result),
        ...hintBar(win.keys(state, context), window),
      ],
    };
  },

  wakeIn: (state, context) => (isMoving(state, context) ? FRAME_MS : Infinity),
};

/** Takes the place of the board. The result of the daily deal is also left on the main screen. */
export function showWin(ending: Ending, motion: Motion, context: Context): Step<never> {
  const { record } = ending;
  const view = playerView(record);
  const review = isSoloView(view) ? reviewOf(record) : null;
  const state: State = { ...ending, view, review, error: null, motion, endedAt: context.now };
  const shared = isDailyAttempt(record)
    ? { parting: dailyResult(record, context.capabilities.charset) }
    : {};
  return { close: true, open: { screen: win, state }, shared };
}
