// What the review says: of the guess in view, and of the whole game.
import type { DuelReview } from '../../../analysis/duel-review';
import { countSlips, type Review, type Slip } from '../../../analysis/review';
import { partnerOf } from '../../../engine/deal';
import { isOver } from '../../../engine/game';
import { duelCostLine, duelLedger, duelSummary, whom } from '../../../messages/duel';
import {
  isNewMatch,
  reviewLine,
  roundedSum,
  slipLine,
  soundLine,
  turnedText,
} from '../../../messages/review';
import type { GameRecord } from '../../../records/record';
import { capital } from '../../../text/clean';
import type { Glyphs } from '../../../text/glyphs';
import { count, guesses, tenths } from '../../../text/numbers';
import { spread } from '../../scene/lines';
import type { Line, Span, Tone } from '../../scene/scene';

export interface Reviewed {
  readonly record: GameRecord;
  readonly review: Review | DuelReview;
  readonly index: number;
}

const signed = (value: number) => `${value < 0 ? '-' : '+'}${tenths(Math.abs(value))}`;

export function guessHeading({ record, review, index }: Reviewed): [Span, Span] {
  const move = review.moves[index];
  const by = move && 'player' in move ? `, by ${whom(record, move.player)}` : '';
  const isMatch = isNewMatch(record, review.moves, index);
  const [verdict, tone]: [string, Tone] = move?.slip
    ? [isMatch ? 'a lucky slip' : 'a slip', 'bad']
    : isMatch
      ? ['a match', 'good']
      : ['no slip', 'quiet'];
  return [
    { text: `Guess ${index + 1}${by}`, tone: 'strong' },
    { text: verdict, tone },
  ];
}

/** Why the better card was better, where a duel's sentence leaves that open. */
function duelReason({ game }: GameRecord, { kind, better }: Slip): string | false {
  if (kind === 'left')
    return `Turning ${better + 1} and ${partnerOf(game.rules.deal, better) + 1} would have won it.`;
  return (kind === 'early' || kind === 'seen') && 'It might have made a pair.';
}

export function explanation({ record, review, index }: Reviewed): string {
  const move = review.moves[index];
  if (!move?.slip) return soundLine(record, review.moves, index);
  const isDuel = 'player' in move;
  const who = isDuel ? capital(whom(record, move.player)) : 'You';
  return [
    move.slip.kind === 'partner' && `${who} turned ${turnedText(record, [move.slip.card])}.`,
    slipLine(record, review, index, who),
    isDuel && duelReason(record, move.slip),
    isDuel && duelCostLine(record, move),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The whole game as a sentence. A board that was not cleared has no sum. */
export function gameSummary({ record, review }: Reviewed): string {
  if (!('par' in review)) return duelSummary(record, review);
  return isOver(record.game)
    ? reviewLine(review)
    : `${count(countSlips(review), 'slip')} in ${guesses(review.guesses)}.`;
}

/** For the title's line, where the cards leave no room for the sum. */
export function shortSum(reviewed: Reviewed): string {
  const { record, review } = reviewed;
  if (!('par' in review) || !isOver(record.game)) return gameSummary(reviewed);
  const { par, luck, slips } = roundedSum(review);
  return `a flawless memory ${tenths(par)}, luck ${signed(luck)}, slips ${signed(slips)}: ${guesses(review.guesses)}`;
}

export const ledgerLines = (
  record: GameRecord,
  review: DuelReview,
  width: number,
  glyphs: Glyphs,
): Line[] =>
  duelLedger(record, review).map(([cause, gain]) =>
    spread([{ text: cause, tone: 'quiet' }], [{ text: gain }], width, glyphs.cut),
  );

export function sumLines(review: Review, width: number, glyphs: Glyphs): Line[] {
  const { par, luck, slips } = roundedSum(review);
  const row = (name: string, value: string, tone: Tone): Line =>
    spread(
      [{ text: name, tone: tone === 'strong' ? tone : 'quiet' }],
      [{ text: value, tone }],
      width,
      glyphs.cut,
    );
  return [
    row('A flawless memory', tenths(par), 'plain'),
    row(
      luck < 0 ? 'Good luck' : luck > 0 ? 'Bad luck' : 'No luck either way',
      signed(luck),
      'info',
    ),
    row(
      countSlips(review) ? count(countSlips(review), 'slip') : 'No slips',
      signed(slips),
      slips > 0 ? 'bad' : 'good',
    ),
    [{ text: glyphs.frame.charAt(4).repeat(width), tone: 'faint' }],
    row('Your guesses', `${review.guesses}  `, 'strong'),
  ];
}
