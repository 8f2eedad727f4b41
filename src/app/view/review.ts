import { replay } from '../../engine/game';
import { guessesSince, type Review } from '../../analysis/review';
import type { GameRecord } from '../../records/record';
import { GLYPHS } from '../../text/glyphs';
import { moveLine, reviewLine, slipLine } from '../../messages/review';
import { BINDINGS } from '../keys';
import type { Model } from '../model';
import { cardViews, frontOf } from './cards';
import { costChart } from './cost-chart';
import { hintLine, hintsOf } from './hints';
import { remember } from './remember';
import { paragraph, type CardView, type Line, type Scene } from './scene';
import { layTable, spareLines, textWidth } from './table';

const MAX_CHART_HEIGHT = 3;

/** The words for every guess, since the longest decides how much room the cards get. */
const explain = remember((record: GameRecord, review: Review, width: number) =>
  review.moves.map((_, index): Line[] => {
    const why = slipLine(record, review, index);
    const what = paragraph(
      { text: moveLine(record, review, index), tone: why ? 'bad' : 'plain' },
      width,
    );
    return why ? [...what, ...paragraph({ text: why }, width)] : what;
  }),
);

export function reviewView(model: Model, record: GameRecord, review: Review, step: number): Scene {
  const width = textWidth(model);
  const glyphs = GLYPHS[model.charset];
  const explanations = explain(record, review, width);
  const reserved = explanations.reduce((most, lines) => Math.max(most, lines.length), 2);
  // Below the chart stand its pointer and the hints.
  const chartHeight = Math.min(MAX_CHART_HEIGHT, spareLines(model, record, 2) - reserved);
  const keys = BINDINGS.review.filter(
    ({ command }) => review.slips > 0 || !command.do.endsWith('-slip'),
  );
  const { area, labels } = layTable(model, record, {
    title: { text: reviewLine(review), tone: 'accent' },
    message: explanations[step] ?? [],
    reserved: reserved + 1,
    bars: [
      ...costChart(review, step, width, Math.max(1, chartHeight), glyphs),
      hintLine(hintsOf(keys), width),
    ],
  });

  const game = replay(record.game.rules, record.game.picks.slice(0, 2 * (step + 1))) ?? record.game;
  const better = review.moves[step]?.slip?.better;
  const then = { ...record, game };
  const cards = cardViews(then, area, glyphs).map((view, card): CardView => {
    if (card !== better) return view;
    const wasSeen = guessesSince(review.moves, step, card) !== null;
    return { ...view, ...(wasSeen && frontOf(then, card)), state: 'better', tag: glyphs.better };
  });
  return { cards, labels };
}
