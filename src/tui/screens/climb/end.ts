// The end of a climb: the score, the stairs, and how it stands to the best.
import { isNewBest, reachLine, standingLine } from '../../../messages/climb';
import type { ClimbResult } from '../../../records/climb';
import { pairsFound } from '../../../records/player-view';
import type { FinishedRecord } from '../../../records/record';
import type { Ending } from '../../../session/session';
import { clock } from '../../../text/numbers';
import { button, buttons } from '../../kit/buttons';
import { largeFigure } from '../../kit/figure';
import { hinted, unhinted } from '../../kit/keys';
import { columns, gap, narrow, optional, rows } from '../../kit/layout';
import { page } from '../../kit/page';
import { drawn, type Parts } from '../../kit/part';
import { lines, text } from '../../kit/text';
import { boardNeeds } from '../../scene/board-layout';
import { CONFETTI_MS, withConfetti } from '../../scene/celebration';
import { FRAME_MS, progress, type Motion } from '../../scene/motion';
import { isTall, PAGE_NEEDS } from '../../scene/window';
import { ask, present, type Context, type Screen, type Step, type View } from '../../screen';
import { boardView } from '../board/view';
import { homeKey } from '../home/home';
import { hideKey } from '../photos/pick-one';
import { openReview } from '../review/review';
import { shareKey } from '../share';
import { statsKey } from '../stats/stats';
import { CLIMB_HELP } from './help';
import { stairs } from './stairs';

interface State {
  readonly record: FinishedRecord;
  /** The best of the other climbs. Undefined until the history has been read. */
  readonly best?: ClimbResult | null;
  readonly motion: Motion;
  /** When the result takes the place of the last board. Infinity while it is put away. */
  readonly resultAt: number;
}

/** Long enough to read which card was forgotten, and to see where it lay. */
const BOARD_STAYS_MS = 2000;
const STEP_MS = 60;

function result({ record, best, resultAt }: State, context: Context): Parts {
  const { window, animation, now } = context;
  const view = present(context.game);
  const climb = present(view.climb);
  const risen = animation ? (now - resultAt) / STEP_MS : Infinity;
  const standing = best === undefined ? '' : standingLine(record, best);
  const isBest = best !== undefined && isNewBest(record, best);
  const score = rows(
    largeFigure(climb.score, 'star'),
    gap(3, 1),
    lines([
      [
        { text: climb.score === 1 ? 'pair' : 'pairs', tone: 'strong' },
        { text: ` in ${clock(record.elapsedMs)}`, tone: 'quiet' },
      ],
    ]),
  );
  const steps = stairs(climb, (2 * pairsFound(view)) / view.size.cards, risen, context);
  const width = Math.min(window.width - 2, isTall(window) ? 150 : 76);
  const again = button('r', 'Climb again', () => ({ effects: [{ type: 'restart' }] }));
  return [
    gap(9, 1),
    narrow(width, columns([score, steps], 2, [Math.round(0.39 * width)])),
    gap(),
    lines([[{ text: standing, tone: isBest ? 'good' : 'strong' }]]),
    optional(1, text(reachLine(view, climb))),
    text(context.error ?? '', 'bad'),
    gap(),
    buttons([again, button('v', 'Review', () => ({ open: openReview(record) }))]),
    gap(9, 1),
  ];
}

function view(state: State, context: Context): View<State> {
  const { record, best, motion, resultAt } = state;
  const { now, animation } = context;
  const isShown = now >= resultAt;
  const toggle = () => ({ state: { ...state, resultAt: isShown ? Infinity : now - CONFETTI_MS } });
  const keys = [
    !isShown && { ...hinted('enter', 'result', toggle), keys: ['enter', ' ', 'card'] },
    unhinted({ ...hinted('esc', 'see the last board', toggle), keys: ['escape'] }),
    hinted('v', 'review', () => ({ open: openReview(record) })),
    shareKey(record),
    hideKey(context),
    homeKey,
    unhinted(statsKey),
  ];
  const board = drawn(1, Infinity, () =>
    boardView(
      { hasMoved: false, cursor: -1, typed: '', motion, cleared: null, bestScore: null },
      context,
    ),
  );
  const shown = page<State>(
    context,
    { keys, back: null, help: CLIMB_HELP },
    isShown ? result(state, context) : board,
  );
  const celebrates = isShown && animation && best !== undefined && isNewBest(record, best);
  return celebrates ? withConfetti(shown, progress(now, resultAt, CONFETTI_MS), context) : shown;
}

const screen: Screen<State> = {
  name: 'climb-end',
  view,
  needs: ({ resultAt }, { game, now }) =>
    now >= resultAt ? PAGE_NEEDS : boardNeeds(present(game).size),

  update(state, message) {
    if (message.type === 'shown' && state.best === undefined)
      return { effects: [ask('bestClimb', state.record.id)] };
    const isOwn = message.type === 'bestClimb' && message.about === state.record.id;
    return isOwn ? { state: { ...state, best: message.value } } : {};
  },

  wakeIn({ resultAt }, { now, animation }) {
    if (animation && resultAt < Infinity && now < resultAt + CONFETTI_MS) return FRAME_MS;
    return now < resultAt ? resultAt - now : Infinity;
  },
};

export function showClimbEnd(
  { record }: Ending,
  motion: Motion,
  { now, game }: Context,
): Step<never> {
  const state: State = {
    record,
    motion,
    resultAt: now + (game?.lapse ? BOARD_STAYS_MS : BOARD_STAYS_MS / 4),
  };
  return { close: true, open: { screen, state } };
}
