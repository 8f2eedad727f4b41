// The end of a game: the result, and what to do next. Escape puts it away, to show the board as it lies.
import { countSlips } from '../../../analysis/review';
import { isSolo } from '../../../engine/game';
import { sizeFor } from '../../../engine/size';
import { dailyResult } from '../../../messages/share';
import { LEVELS } from '../../../opponents/opponent';
import { CLIMBING, companyOf } from '../../../records/company';
import {
  CARDS_TO_BEAT_A_LEVEL,
  hasReview,
  isDailyAttempt,
  levelBeatenBy,
  reviewOf,
} from '../../../records/record';
import type { Ending, NextGame } from '../../../session/session';
import { count } from '../../../text/numbers';
import { button, buttons, type Button } from '../../kit/buttons';
import { hinted, unhinted } from '../../kit/keys';
import { box, gap, narrow, optional, rows } from '../../kit/layout';
import { page } from '../../kit/page';
import { drawn, joinViews, type Parts } from '../../kit/part';
import { text } from '../../kit/text';
import { boardNeeds } from '../../scene/board-layout';
import { CONFETTI_MS, withConfetti } from '../../scene/celebration';
import { FRAME_MS, progress, type Motion } from '../../scene/motion';
import { isTall, rowsOfWindow, textWidth } from '../../scene/window';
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
import { hideKey } from '../photos/pick-one';
import { openReview } from '../review/review';
import { shareKey } from '../share';
import { statsKey } from '../stats/stats';
import { gallery } from './gallery';
import { soloResult, STAR_MS } from './solo';
import { isWonByPerson, nextSize, type State } from './state';
import { hasBeatenAll, togetherResult } from './together';

const RESULT_AFTER_MS = 500;

/** Beating the last level of the computer gets three showers of confetti. */
const confettiMs = (state: State): number => (hasBeatenAll(state) ? 3 : 1) * CONFETTI_MS;

const isMoving = (state: State, { animation, now }: Context): boolean =>
  animation &&
  state.resultAt < Infinity &&
  now < state.resultAt + (isWonByPerson(state) ? confettiMs(state) : 4 * STAR_MS);

const restart = (change?: NextGame): Step<never> => ({ effects: [{ type: 'restart', change }] });

const again = ({ table }: Context): Step<never> =>
  table ? { effects: [{ type: 'ask-table', request: { type: 'rematch' } }] } : restart();

/** After three stars the next size, after a level the next level, and after a small win the size that counts. */
function nextGoal(state: State, { choices }: Context): (Button<never> & Binding<never>) | null {
  const { record, mostCards } = state;
  const beaten = levelBeatenBy(record);
  const level = beaten && LEVELS[LEVELS.indexOf(beaten) + 1];
  if (level) {
    const company = companyOf(level);
    return button('g', `Play ${level}`, (): Step<never> => ({
      ...restart({ company }),
      shared: { choices: { ...choices, company } },
    }));
  }
  const isSmallWin =
    record.opponent &&
    !record.game.rules.tries &&
    isWonByPerson(state) &&
    record.faces.length < CARDS_TO_BEAT_A_LEVEL;
  const cards =
    isSmallWin && mostCards >= CARDS_TO_BEAT_A_LEVEL ? CARDS_TO_BEAT_A_LEVEL : nextSize(state);
  return cards === null
    ? null
    : button('g', `Try ${cards} cards`, () => restart({ size: sizeFor(cards) }));
}

function actions(state: State, context: Context): (Button<never> & Binding<never>)[] {
  const { record, review, mostCards } = state;
  const slips = review ? countSlips(review) : 0;
  const toReview = button('v', slips > 0 ? `See ${count(slips, 'slip')}` : 'Review', () => ({
    open: openReview(record),
  }));
  return [
    button('r', record.daily ? 'Ordinary game' : review ? 'Play again' : 'Rematch', () =>
      again(context),
    ),
    nextGoal(state, context),
    hasReview(record) && { ...toReview, hint: ['v', 'review'] as const },
    review !== null && mostCards >= 4 && button('u', 'Climb', () => restart({ company: CLIMBING })),
  ].filter((action) => !!action);
}

function board(state: State, context: Context): View<never> {
  const scene = cardsAndStatus(present(context.game), state.motion, null, context);
  return { ...scene, cards: scene.cards?.map((card) => ({ ...card, target: { key: 'escape' } })) };
}

/** Alone with letters or words, the result lies in a panel over the board. Any other has the page to itself. */
function result(state: State, context: Context): Parts {
  const { review } = state;
  const { window, error } = context;
  const isLarge = isTall(window);
  const pictures = gallery(present(context.game));
  const starRows = isLarge ? 6 : pictures ? 1 : 4;
  const content = [
    review ? soloResult(state, review, starRows, context) : togetherResult(state, context),
    text(error ?? '', 'bad'),
    gap(2),
    buttons(actions(state, context), isLarge ? { width: 20, height: 3 } : { width: 14, height: 1 }),
    gap(4, 1),
  ];
  if (pictures || !review) return narrow(textWidth(window), rows(optional(1, pictures), content));

  const panel = rows(box(rows(gap(4, 1), content), { covers: true, narrowest: isLarge ? 72 : 46 }));
  const { cards = [], ...rest } = board(state, context);
  const dimmed = cards.map((card) => ({ ...card, state: 'taken' as const, tag: '' }));
  const area = rowsOfWindow(window, 0, window.height - 2);
  return drawn(1, Infinity, () =>
    joinViews({ ...rest, cards: dimmed, labels: [] }, panel(area.width, context).draw(area)),
  );
}

function view(state: State, context: Context): View<State> {
  const { now } = context;
  const isShown = now >= state.resultAt;
  const toggle = () => ({
    state: { ...state, resultAt: isShown ? Infinity : now - confettiMs(state) },
  });
  const keys = [
    !isShown && hinted('enter', 'result', toggle),
    ...actions(state, context),
    state.review && { keys: ['g'], run: () => again(context) },
    state.review && shareKey(state.record),
    hideKey(context),
    {
      keys: ['escape'],
      help: ['esc', 'put the result away, to see the cards'] as const,
      run: toggle,
    },
    ...(context.table ? tableKeys(context) : [homeKey, unhinted(statsKey)]),
  ];
  const body = isShown ? result(state, context) : drawn(1, Infinity, () => board(state, context));
  const shown = page<State>(context, { keys, back: null }, body);
  const done = (progress(now, state.resultAt, confettiMs(state)) * confettiMs(state)) / CONFETTI_MS;
  return isShown && isMoving(state, context) && isWonByPerson(state)
    ? withConfetti(shown, done % 1, context)
    : shown;
}

const screen: Screen<State> = {
  name: 'win',
  view,
  needs: (_, { game }) => boardNeeds(present(game).size),

  update(state, message) {
    const { record, review, standing, series } = state;
    if (message.type === 'shown' && !standing && series.length === 0)
      return { effects: [ask(review ? 'standing' : 'series', record)] };
    if (message.type === 'standing' && message.about.id === record.id)
      return { state: { ...state, standing: message.value } };
    if (message.type === 'series' && message.about.id === record.id)
      return { state: { ...state, series: message.value } };
    return {};
  },

  wakeIn(state, context) {
    if (isMoving(state, context)) return FRAME_MS;
    return context.now < state.resultAt ? state.resultAt - context.now : Infinity;
  },
};

/** Takes the place of the board. The result of the daily deal is also left on the main screen. */
export function showWin(
  ending: Ending,
  motion: Motion,
  { now, animation, capabilities, table }: Context,
): Step<never> {
  const { record } = ending;
  const state: State = {
    ...ending,
    seat: table?.seat ?? null,
    review: isSolo(record.game) ? reviewOf(record) : null,
    standing: null,
    series: [],
    motion,
    resultAt: now + (animation ? RESULT_AFTER_MS : 0),
  };
  const shared = isDailyAttempt(record)
    ? { parting: dailyResult(record, capabilities.charset) }
    : {};
  return { close: true, open: { screen, state }, shared };
}
