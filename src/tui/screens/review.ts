// A finished solo game, guess by guess.
import type { Review } from '../../analysis/review';
import { isNewMatch, moveLine, reviewLine, slipLine } from '../../messages/review';
import { playerView, type PlayerView } from '../../records/player-view';
import { reviewOf, type GameRecord } from '../../records/record';
import type { Glyphs } from '../../text/glyphs';
import { tenths } from '../../text/numbers';
import { boardNeeds, cardsNeed } from '../scene/board-layout';
import { cardViews } from '../scene/cards';
import { axisWidth, barChart, type Bar } from '../scene/charts';
import { centredIn, clamp, scrollStart, type Extent, type Rect } from '../scene/geometry';
import { lineWidth, paragraphIn, stack, stackCentred } from '../scene/lines';
import { hintBar, isTall, rowsOfWindow, textWidth, title, titleBar } from '../scene/page';
import type { CardView, Line, Span } from '../scene/scene';
import type { Context, OpenScreen, Screen, Step } from '../screen';
import { backKey, quitKey } from './keys';

interface State {
  readonly record: GameRecord;
  readonly view: PlayerView;
  readonly review: Review;
  readonly index: number;
}

const TEXT_LINES = 3;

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

/** The table as the player could have known it: found pairs are gone, and seen cards show dimly. */
function cardsAtMove(
  { record, view, review: { moves }, index }: State,
  area: Rect,
  glyphs: Glyphs,
): CardView[] {
  const before = moves.slice(0, index);
  const seen = new Set(before.flatMap(({ cards }) => cards));
  const taken = new Set(
    before.flatMap(({ cards }, at) => (isNewMatch(record, moves, at) ? cards : [])),
  );
  const move = moves[index];
  return cardViews(view, area, glyphs).map((finished, card): CardView => {
    const plain = { ...finished, tag: '', target: undefined };
    if (move?.cards.includes(card)) {
      return isNewMatch(record, moves, index)
        ? { ...plain, state: 'match', tag: glyphs.match }
        : { ...plain, state: 'miss', tag: glyphs.miss };
    }
    if (taken.has(card)) return { ...plain, state: 'empty', face: null };
    const known: CardView = seen.has(card)
      ? { ...plain, state: 'taken' }
      : { ...plain, state: 'down', face: null, pair: null };
    if (move?.slip?.better !== card) return known;
    return { ...known, cursor: 'good', tag: plain.rect.width >= 10 ? 'better' : glyphs.better };
  });
}

function costChart({ review: { moves }, index }: State, room: Extent, glyphs: Glyphs): Line[] {
  const chart = {
    top: Math.max(1, ...moves.map(({ cost }) => cost)),
    format: tenths,
    widestBar: 2,
  };
  const bars = moves.map(({ cost, slip }, at): Bar => ({
    value: cost,
    tone: at === index ? 'accent' : slip ? 'bad' : 'faint',
    target: { name: 'move', index: at },
    captions: [{ text: at === index ? glyphs.up : '', tone: 'accent' }],
  }));
  const columns = room.width - axisWidth(chart);
  const from = scrollStart(index, bars.length, columns);
  return barChart({ ...chart, bars: bars.slice(from, from + columns) }, room, glyphs);
}

function explanation({ record, review, index }: State, { window, glyphs }: Context): Line[] {
  const set = (span: Span, height: number): Line[] =>
    paragraphIn(span, { width: textWidth(window), height }, glyphs.cut);
  const why = slipLine(record, review, index);
  const guess = set(
    { text: moveLine(record, review, index), tone: why ? 'bad' : 'strong' },
    TEXT_LINES - 1,
  );
  return [
    ...guess,
    ...set(
      why ? { text: why } : { text: reviewLine(review), tone: 'quiet' },
      TEXT_LINES - guess.length,
    ),
  ];
}

const review: Screen<State> = {
  name: 'review',

  needs({ view }) {
    return {
      width: boardNeeds(view.size).width,
      height: cardsNeed(view.size).height + TEXT_LINES + 2,
    };
  },

  keys: (state) => [
    { keys: ['left', 'h'], hint: ['left', 'earlier'], run: () => goTo(state, state.index - 1) },
    { keys: ['right', 'l'], hint: ['right', 'later'], run: () => goTo(state, state.index + 1) },
    {
      keys: ['n', 'tab', 'down', 'j', 'enter'],
      hint: ['n', 'next slip'],
      run: () => toSlip(state, 1),
    },
    {
      keys: ['p', 'shift-tab', 'up', 'k'],
      hint: ['p', 'previous slip'],
      run: () => toSlip(state, -1),
    },
    { keys: ['home'], run: () => goTo(state, 0) },
    { keys: ['end'], run: () => goTo(state, Infinity) },
    backKey('v'),
    quitKey,
  ],

  update(state, message) {
    if (message.type === 'wheel') return goTo(state, state.index + message.down);
    return message.type === 'select' ? goTo(state, message.index) : {};
  },

  view(state, context) {
    const { window, glyphs } = context;
    const spare = window.height - cardsNeed(state.view.size).height - TEXT_LINES - 2;
    const chartLines = spare < 2 ? 0 : Math.min(spare, isTall(window) ? 7 : 3);
    const chartArea = rowsOfWindow(window, window.height - 1 - chartLines, chartLines);
    const text = rowsOfWindow(window, chartArea.y - TEXT_LINES, TEXT_LINES);
    const chart =
      chartLines > 0
        ? costChart(state, { width: textWidth(window), height: chartLines }, glyphs)
        : [];
    const place = `guess ${state.index + 1} of ${state.review.moves.length}`;
    return {
      cards: cardsAtMove(state, rowsOfWindow(window, 1, text.y - 1), glyphs),
      labels: [
        ...titleBar(context, title('Review', [place], glyphs), [
          { text: 'bars: what each guess cost', tone: 'quiet' },
        ]),
        ...stackCentred(explanation(state, context), text),
        ...stack(
          chart,
          centredIn(chartArea, { width: Math.max(0, ...chart.map(lineWidth)), height: chartLines }),
        ),
        ...hintBar(review.keys(state, context), window),
      ],
    };
  },
};

/** It opens on the first slip, since that is what a player comes for. */
export function openReview(record: GameRecord): OpenScreen {
  const analysed = reviewOf(record);
  const index = Math.max(
    0,
    analysed.moves.findIndex(({ slip }) => slip),
  );
  const state: State = { record, view: playerView(record), review: analysed, index };
  return { screen: review, state };
}
