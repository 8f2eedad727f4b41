// A finished game of one or two players, guess by guess.
import { costliest, type DuelReview } from '../../../analysis/duel-review';
import type { Review } from '../../../analysis/review';
import { playerView, type PlayerView } from '../../../records/player-view';
import { duelReviewOf, isDuel, reviewOf, type GameRecord } from '../../../records/record';
import { backKey } from '../../kit/keys';
import { page } from '../../kit/page';
import { drawn } from '../../kit/part';
import { boardNeeds, cardsNeed } from '../../scene/board-layout';
import { clamp } from '../../scene/geometry';
import {
  ask,
  type Binding,
  type Context,
  type OpenScreen,
  type Screen,
  type Step,
  type View,
} from '../../screen';
import { commentary } from './commentary';
import { reviewHelp } from './help';
import { layOutReview, SENTENCE_LINES, type Parts } from './layout';
import { tableCards } from './table';

interface State {
  readonly record: GameRecord;
  readonly view: PlayerView;
  readonly review: Review | DuelReview;
  readonly index: number;
}

const goTo = (state: State, index: number): Step<State> => ({
  state: { ...state, index: clamp(index, 0, state.review.moves.length - 1) },
});

/** The next slip in a direction, going round at the end. */
function toSlip(state: State, direction: 1 | -1): Step<State> {
  const slips = state.review.moves.flatMap(({ slip }, index) => (slip ? [index] : []));
  const ordered = direction === 1 ? slips : slips.toReversed();
  return goTo(
    state,
    ordered.find((index) => (index - state.index) * direction > 0) ?? ordered[0] ?? state.index,
  );
}

function keys(state: State): Binding<State>[] {
  const hasSlips = state.review.moves.some(({ slip }) => slip);
  return [
    {
      keys: ['n', 'tab', 'down', 'j', 'enter'],
      hint: hasSlips ? ['n', 'next slip'] : undefined,
      help: ['n', 'next slip (or enter, down)'],
      run: () => toSlip(state, 1),
    },
    {
      keys: ['p', 'shift-tab', 'up', 'k'],
      hint: hasSlips ? ['p', 'previous'] : undefined,
      help: ['p', 'previous slip (or up)'],
      run: () => toSlip(state, -1),
    },
    {
      keys: ['left', 'h', 'wheel-up'],
      hint: ['left', 'earlier'],
      help: ['left', 'the guess before (or h)'],
      run: () => goTo(state, state.index - 1),
    },
    {
      keys: ['right', 'l', 'wheel-down'],
      hint: ['right', 'later'],
      help: ['right', 'the guess after (or l)'],
      run: () => goTo(state, state.index + 1),
    },
    { keys: ['home'], help: ['home', 'the first guess'], run: () => goTo(state, 0) },
    { keys: ['end'], help: ['end', 'the last guess'], run: () => goTo(state, Infinity) },
    { keys: ['move'], run: (_, index) => goTo(state, index) },
  ];
}

function view(state: State, context: Context): View<State> {
  const { record, review, index } = state;
  const { glyphs } = context;
  const parts: Parts = {
    ...commentary(record, review, index, glyphs),
    cards: (area) => tableCards({ ...state, moves: review.moves }, area, glyphs),
  };
  const options = { keys: keys(state), back: backKey('v'), help: reviewHelp(glyphs) };
  return page(
    context,
    options,
    drawn(1, Infinity, () => layOutReview(state.view, parts, context)),
  );
}

const screen: Screen<State> = {
  name: 'review',
  view,

  // A line each for the score and the hints.
  needs: ({ view: { size } }) => ({
    width: boardNeeds(size).width,
    height: cardsNeed(size).height + SENTENCE_LINES + 2,
  }),

  update(state, message) {
    if (message.type === 'shown') return { effects: [ask('withPhotos', state.record)] };
    if (message.type === 'withPhotos') return { state: { ...state, view: message.value } };
    return {};
  },
};

/** It opens on what a player comes for: the first slip of a solo game, and the costliest of a duel. */
export function openReview(record: GameRecord): OpenScreen {
  const review = isDuel(record) ? duelReviewOf(record) : reviewOf(record);
  const slip =
    'par' in review ? review.moves.findIndex((move) => move.slip) : costliest(review.moves);
  const state: State = { record, view: playerView(record), review, index: Math.max(0, slip) };
  return { screen, state };
}
