// A finished game of one or two players, guess by guess.
import type { Glyphs } from '../../../text/glyphs';
import type { Topic } from '../../kit/help';
import { costliest, type DuelReview } from '../../../analysis/duel-review';
import type { Review } from '../../../analysis/review';
import { isOver } from '../../../engine/game';
import { traitsOf } from '../../../messages/game';
import { playerView, type PlayerView } from '../../../records/player-view';
import { duelReviewOf, isDuel, reviewOf, type GameRecord } from '../../../records/record';
import { backKey } from '../../kit/keys';
import { blankLine, columns, optional, rows } from '../../kit/layout';
import { page } from '../../kit/page';
import { drawn, type Parts } from '../../kit/part';
import { lines, text } from '../../kit/text';
import { cardsNeed, facesToFit, widestOf } from '../../scene/board-layout';
import { clamp, type Extent } from '../../scene/geometry';
import { space, stack } from '../../scene/lines';
import { isTall, PAGE_NEEDS } from '../../scene/window';
import {
  ask,
  type Binding,
  type Context,
  type OpenScreen,
  type Screen,
  type Step,
  type View,
} from '../../screen';
import { cardsAtGuess } from './cards';
import { leadGraph } from './lead-graph';
import { squares } from './squares';
import { explanation, gameSummary, guessHeading, ledgerLines, shortSum, sumLines } from './words';

interface State {
  readonly record: GameRecord;
  readonly view: PlayerView;
  readonly review: Review | DuelReview;
  readonly index: number;
}

const EXPLANATION_LINES = 2;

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

/** Cards give up part of the width only if their faces stay whole. */
const hasRoomBeside = (view: PlayerView, { width, height }: Extent, side: number): boolean =>
  height >= 20 &&
  view.size.columns * (Math.max(2, widestOf(facesToFit(view))) + 3) + side + 6 <= width;

/** Below the explanation: the sum of a solo game, or the graph of a duel. */
function totals(state: State, { window }: Context): Parts {
  const { record, review, index, view } = state;
  if ('par' in review && isOver(record.game))
    return lines((width, { glyphs }) => sumLines(review, width, glyphs));
  if ('par' in review) return text(gameSummary(state), 'quiet', 'left');
  const graph = drawn(4, isTall(window) ? 13 : 4, (rect, { glyphs }) => ({
    labels: stack(leadGraph(review.moves, index, view, rect, glyphs), rect),
  }));
  return [
    optional('midway', text('Who is likely to win', 'quiet', 'left')),
    optional('last', graph),
    optional(
      'late',
      lines((width, { glyphs }) => ledgerLines(record, review, width, glyphs)),
    ),
  ];
}

function view(state: State, context: Context): View<State> {
  const { record, review, index } = state;
  const { window, glyphs } = context;
  const board = drawn(cardsNeed(state.view.size).height, Infinity, (rect) => ({
    cards: cardsAtGuess({ ...state, moves: review.moves }, rect, glyphs),
  }));
  const side = clamp(Math.round(0.3 * window.width), 32, 48);
  const isBeside = hasRoomBeside(state.view, window, side);
  const alignment = isBeside ? 'left' : 'centre';
  // The explanation keeps its room, so that nothing moves from guess to guess.
  const words = drawn(isBeside ? 7 : EXPLANATION_LINES, isBeside ? 9 : EXPLANATION_LINES, (rect) =>
    text(explanation(state), 'plain', alignment)(rect.width, context).draw(rect),
  );
  // A deck can be named after the host's file or folder.
  const traits = traitsOf(context.table ? { ...state.view, deck: '' } : state.view);
  // Beside the board a duel's heading has two lines, since a name can be long.
  const [guess, verdict] = guessHeading(state);
  const isSplit = isBeside && isDuel(record);
  const heading = lines(isSplit ? [[guess], [verdict]] : [[guess, space(2), verdict]], alignment);
  const body = isBeside
    ? columns([board, rows(heading, blankLine(), words, totals(state, context))], 3, [0, side])
    : [board, heading, words];
  return page(
    context,
    {
      title: 'Review',
      details: isBeside ? traits : [shortSum(state)],
      keys: keys(state),
      back: backKey('v'),
      help: reviewHelp(glyphs),
      whole: ['a', [{ text: explanation(state) }, { text: gameSummary(state) }]],
    },
    body,
    blankLine('early'),
    optional('late', squares(record, review.moves, index)),
  );
}

const screen: Screen<State> = {
  name: 'review',
  view,

  // A line each for the title, the guess and the hints.
  needs: ({ view: { size } }) => ({
    width: Math.max(PAGE_NEEDS.width, cardsNeed(size).width + 2),
    height: cardsNeed(size).height + EXPLANATION_LINES + 3,
  }),

  update(state, message, { drawsPictures }) {
    if (message.type === 'shown') return { effects: [ask('withPhotos', state.record)] };
    if (message.type !== 'withPhotos') return {};
    const record = { ...state.record, photoFaces: drawsPictures ? message.value.photoFaces : [] };
    return { state: { ...state, record, view: playerView(record) } };
  },
};

/** Unless a guess is given, it opens on the first slip of a solo game, or on a seat's costliest in a duel. */
export function openReview(
  record: GameRecord,
  at: { seat: number } | { guess: number },
): OpenScreen {
  const review = isDuel(record) ? duelReviewOf(record) : reviewOf(record);
  const slip =
    'guess' in at
      ? at.guess
      : 'par' in review
        ? review.moves.findIndex((move) => move.slip)
        : costliest(review.moves, at.seat < 0 ? undefined : at.seat);
  const state: State = { record, view: playerView(record), review, index: Math.max(0, slip) };
  return { screen, state };
}

const reviewHelp = ({ miss, better }: Glyphs): Topic => ({
  title: 'How to read the review',
  rules:
    'Each guess shows the board as it lay. A card that had been seen by then has its face written on its back.',
  heading: 'What you see',
  terms: [
    [miss, 'the wrong card'],
    [better, 'the better card'],
    ['slip', 'a guess that memory could have bettered'],
    ['luck', 'what the deal gave or took'],
  ],
});
