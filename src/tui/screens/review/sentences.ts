// What the review says of one guess.
import type { Review } from '../../../analysis/review';
import { moveLine, slipLine } from '../../../messages/review';
import type { GameRecord } from '../../../records/record';
import type { Span } from '../../scene/scene';

export function guessSentences(record: GameRecord, review: Review, index: number): Span[] {
  const why = slipLine(record, review, index);
  const guess: Span = { text: moveLine(record, review, index), tone: 'strong' };
  return why ? [guess, { text: why }] : [guess];
}
