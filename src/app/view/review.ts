import { replay } from '../../engine/game';
import { guessesSince, type Review } from '../../engine/review';
import { faceOf, type Round } from '../../engine/round';
import { barOf, GLYPHS, type Glyphs } from '../../text/glyphs';
import { moveLine, reviewLine, slipLine } from '../../words/review';
import { BINDINGS } from '../keys';
import type { Model } from '../model';
import { cardViews } from './cards';
import { hintLine, hintsOf } from './hints';
import { paragraph, space, type CardView, type Line, type Scene, type Span } from './scene';
import { layTable, spareLines, textWidth } from './table';

const MAX_BAR_WIDTH = 3;
const MAX_CHART_HEIGHT = 3;

export function reviewView(model: Model, round: Round, review: Review, step: number): Scene {
  const width = textWidth(model);
  const glyphs = GLYPHS[model.charset];
  const explain = (index: number): Line[] => {
    const why = slipLine(round, review, index);
    const what = paragraph(
      { text: moveLine(round, review, index), tone: why ? 'bad' : 'plain' },
      width,
    );
    return why ? [...what, ...paragraph({ text: why }, width)] : what;
  };
  const reserved = review.moves.reduce(
    (most, _, index) => Math.max(most, explain(index).length),
    2,
  );
  // Below the chart stand its pointer and the hints.
  const chartHeight = Math.min(MAX_CHART_HEIGHT, spareLines(model, round, 2) - reserved);
  const { area, labels } = layTable(model, round, {
    title: { text: reviewLine(review), tone: 'accent' },
    message: explain(step),
    reserved,
    bars: [
      ...chart(review, step, width, Math.max(1, chartHeight), glyphs),
      hintLine(hintsOf(BINDINGS.review), width),
    ],
  });

  const game = replay(round.game.rules, round.game.picks.slice(0, 2 * (step + 1))) ?? round.game;
  const better = review.moves[step]?.slip?.better;
  const cards = cardViews({ ...round, game }, area, glyphs).map((view, card): CardView => {
    if (card !== better) return view;
    const face = guessesSince(review.moves, step, card) === null ? null : faceOf(round, card);
    return { ...view, state: 'better', face, tag: glyphs.better };
  });
  return { cards, labels };
}

/** A bar for the cost of each guess, and a pointer below. A long game scrolls with the step. */
function chart(
  { moves }: Review,
  step: number,
  width: number,
  height: number,
  glyphs: Glyphs,
): Line[] {
  const slot = Math.max(1, Math.min(MAX_BAR_WIDTH, Math.floor(width / moves.length)));
  const bar = Math.max(1, slot - 1);
  const first = Math.max(0, Math.min(moves.length - width, step - Math.floor(width / 2)));
  const shown = moves.slice(first, first + width);
  const tallest = Math.max(1, ...moves.map(({ cost }) => cost));

  const row = (cell: (cost: number, index: number) => Span): Line =>
    shown.map(({ cost }, offset) => {
      const { text, tone } = cell(cost, first + offset);
      return { text: text.padEnd(slot), tone, command: { do: 'step', index: first + offset } };
    });
  const levels = Array.from({ length: height }, (_, fromTop) =>
    row((cost, index) => {
      const level = height - 1 - fromTop;
      const share = (cost / tallest) * height - level;
      if (share <= 0 && level > 0) return space(bar);
      const tone = index === step ? 'accent' : cost > 0 ? 'bad' : 'quiet';
      return { text: barOf(share, glyphs).repeat(bar), tone };
    }),
  );
  return [
    ...levels,
    row((_, index) => ({ text: index === step ? glyphs.up.repeat(bar) : '', tone: 'accent' })),
  ];
}
