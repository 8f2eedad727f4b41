// The sentences of the review of a two-player game.
import { costliest, type DuelReview } from '../analysis/duel-review';
import { playerView } from '../records/player-view';
import { COMPUTER, type GameRecord } from '../records/record';
import { tenths } from '../text/numbers';
import { playerName } from './game';
import { slipLine, turnedText } from './review';

export const NO_REVIEW =
  'With three or four players, best play depends on who helps whom, so there is no review.';

/** Less than this is not worth calling luck. */
const EVEN_LUCK = 0.5;
const SPOKEN_SLIPS = 3;

/** `4 pairs`, `1 pair`, `1.9 pairs`. */
function pairs(amount: number): string {
  const text = amount > 0 && amount < 0.05 ? 'under 0.1' : tenths(amount).replace(/\.0$/, '');
  return `${text} ${text === '1' ? 'pair' : 'pairs'}`;
}

/** As the object of a sentence. */
function whom(record: GameRecord, player: number): string {
  const name = playerName(playerView(record), player);
  return record.opponent
    ? name.replace(/^You$/, 'you').replace(/^Computer$/, 'the computer')
    : name;
}

const luckLine = (record: GameRecord, { luck }: DuelReview): string =>
  Math.abs(luck) < EVEN_LUCK
    ? 'Luck was even.'
    : `Luck swung the lead ${pairs(Math.abs(luck))} toward ${whom(record, luck > 0 ? 0 : 1)}.`;

/** The line for the end of the game. Against the computer it speaks of the person's slips. */
export function duelLine(record: GameRecord, review: DuelReview): string {
  const index = costliest(review.moves, record.opponent ? 0 : undefined);
  const move = review.moves[index];
  if (!move)
    return `${luckLine(record, review)} ${record.opponent ? 'Your play was' : 'Both were'} flawless.`;
  const cost = record.opponent ? ' cost you' : `, by ${whom(record, move.player)}, cost`;
  return `${luckLine(record, review)} Guess ${index + 1}${cost} ${pairs(move.cost)}.`;
}

export function duelSummary(record: GameRecord, review: DuelReview): string {
  const slips = review.slips.map((cost, player) => `${tenths(cost)} by ${whom(record, player)}`);
  return `${luckLine(record, review)} Slips: ${slips.join(', ')}.`;
}

export function duelMoveLine(record: GameRecord, { moves }: DuelReview, index: number): string {
  const move = moves[index];
  if (!move) return '';
  const verdict = move.slip ? `A slip that cost ${pairs(move.cost)}.` : 'No slip.';
  return `Guess ${index + 1}, by ${whom(record, move.player)}: ${turnedText(record, move.cards)}. ${verdict}`;
}

/** Why a guess was a slip, or null if it was none. */
export function duelSlipLine(record: GameRecord, review: DuelReview, index: number): string | null {
  const kind = review.moves[index]?.slip?.kind;
  if (kind === undefined) return null;
  const isForgetting = kind !== 'showed' && kind !== 'early';
  const why = slipLine(record, review, index, isForgetting ? 'both' : 'Both') ?? '';
  return isForgetting ? `A card was forgotten: ${why}` : why;
}

function slipLines(record: GameRecord, review: DuelReview, indexes: readonly number[]): string[] {
  return indexes.flatMap((index) => {
    const why = duelSlipLine(record, review, index);
    return why ? [`${duelMoveLine(record, review, index)} ${why}`] : [];
  });
}

/** The whole review as text. */
export const duelPage = (record: GameRecord, review: DuelReview): string[] => [
  duelSummary(record, review),
  ...slipLines(record, review, [...review.moves.keys()]),
];

/** A listener cannot skim, so they get the costliest slips, and none of the computer's. */
export function spokenDuelPage(record: GameRecord, review: DuelReview): string[] {
  const byCost = [...review.moves.entries()]
    .filter(([, { player }]) => !record.opponent || player !== COMPUTER)
    .sort(([, one], [, other]) => other.cost - one.cost)
    .map(([index]) => index);
  return [duelSummary(record, review), ...slipLines(record, review, byCost).slice(0, SPOKEN_SLIPS)];
}

/** What `memory review --duel --json` prints. Its keys are public. */
export const duelJson = ({ moves, ...totals }: DuelReview): object => ({
  ...totals,
  moves: moves.map(({ player, cards, cost, lead }) => ({
    player: player + 1,
    cards: cards.map((card) => card + 1),
    cost,
    lead,
  })),
});
