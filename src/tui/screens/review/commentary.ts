// What the review says around the cards, of a solo game and of a duel.
import type { DuelReview } from '../../../analysis/duel-review';
import type { Review } from '../../../analysis/review';
import { duelMoveLine, duelSlipLine, duelSummary } from '../../../messages/duel';
import { playerName } from '../../../messages/game';
import { moveLine, slipLine } from '../../../messages/review';
import { playerView } from '../../../records/player-view';
import type { GameRecord } from '../../../records/record';
import type { Glyphs } from '../../../text/glyphs';
import { bySentence } from '../../scene/lines';
import type { Span } from '../../scene/scene';
import { costChart } from './cost-chart';
import type { Parts } from './layout';
import { leadGraph } from './lead-graph';
import { scoreBlocks } from './score';

const sentencesOf = (guess: string, why: string | null): Span[] => [
  { text: guess, tone: 'strong' },
  ...(why ? [{ text: why }] : []),
];

export function commentary(
  record: GameRecord,
  review: Review | DuelReview,
  index: number,
  glyphs: Glyphs,
): Omit<Parts, 'cards'> {
  if ('par' in review) {
    return {
      score: (width) => scoreBlocks(review, width, glyphs),
      sentences: sentencesOf(moveLine(record, review, index), slipLine(record, review, index)),
      chart: (room) => costChart(review.moves, index, room, glyphs),
    };
  }
  const names = [0, 1].map((player) => playerName(playerView(record), player));
  return {
    score: (width) => [
      { lines: bySentence({ text: duelSummary(record, review) }, width), rank: 1 },
    ],
    sentences: sentencesOf(
      duelMoveLine(record, review, index),
      duelSlipLine(record, review, index),
    ),
    chart: (room) => leadGraph(review.moves, index, names, room, glyphs),
  };
}
