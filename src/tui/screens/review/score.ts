// What opens the review of a solo game: how its guesses split into par, luck and slips.
import type { Review } from '../../../analysis/review';
import { reviewLine } from '../../../messages/review';
import type { Glyphs } from '../../../text/glyphs';
import { tenths } from '../../../text/numbers';
import type { Block } from '../../scene/blocks';
import { legend, stackedBar } from '../../scene/charts';
import { flow, lineWidth, paragraph } from '../../scene/lines';
import type { Line } from '../../scene/scene';

const SHORTEST_BAR = 24;

const rounded = (value: number): number => Number(tenths(value));

/** The bar is as long as the game was. What good luck saved is a hollow stretch past its end. */
function scoreBar(review: Review, width: number, glyphs: Glyphs): Line[] {
  // As in the sentence, luck is what remains after rounding the others.
  const luck = rounded(review.guesses - rounded(review.par) - rounded(review.slips));
  const parts = (
    [
      { name: 'par', value: review.par + Math.min(0, luck), tone: 'info', glyph: glyphs.meter[0] },
      { name: 'bad luck', value: luck, tone: 'luck', glyph: glyphs.shade },
      { name: 'slips', value: rounded(review.slips), tone: 'bad', glyph: glyphs.block },
      { name: 'saved by luck', value: -luck, tone: 'luck', glyph: glyphs.dots[1] },
    ] as const
  ).filter(({ value }) => value > 0);
  const names = legend(parts, width, null);
  const length = Math.max(SHORTEST_BAR, Math.round(0.8 * width) - lineWidth(names[0] ?? []));
  return flow([stackedBar(parts, length), ...names], width, 4);
}

export const scoreBlocks = (review: Review, width: number, glyphs: Glyphs): Block[] => [
  { lines: paragraph({ text: reviewLine(review) }, width), rank: 1 },
  { lines: scoreBar(review, width, glyphs), rank: 2 },
];
