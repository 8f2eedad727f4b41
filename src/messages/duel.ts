// The sentences of the review of a two-player game.
import { type DuelMove, type DuelReview } from '../analysis/duel-review';
import { NOISE } from '../analysis/review';
import { playerView } from '../records/player-view';
import { COMPUTER, type GameRecord } from '../records/record';
import { count } from '../text/numbers';
import { winsOf, type FairOffer, type SeriesGame } from '../records/series';
import { playerName, scoreList } from './game';
import { slipLine, turnedText } from './review';

export const NO_REVIEW =
  'Best play is known only for one or two players with one try each, so there is no review.';

/** A lead changed by less than this is not worth calling luck. */
const EVEN_LUCK = 1;
const SPOKEN_SLIPS = 3;

/** A pair that changes hands moves the lead by two, so a change of the lead is half as many pairs. */
function pairsOfLead(lead: number): string {
  const pairs = Math.round(Math.abs(lead) / 2);
  if (pairs === 0) return 'less than a pair';
  return `${Math.abs(Math.abs(lead) / 2 - pairs) < NOISE ? '' : 'about '}${count(pairs, 'pair')}`;
}

/** As the object of a sentence. */
export function whom(record: GameRecord, player: number): string {
  const name = playerName(playerView(record), player);
  return record.opponent
    ? name.replace(/^You$/, 'you').replace(/^Computer$/, 'the computer')
    : name;
}

export function duelSummary(record: GameRecord, { luck, slips }: DuelReview): string {
  const fortune =
    Math.abs(luck) < EVEN_LUCK
      ? 'Luck was even.'
      : `Luck gave ${pairsOfLead(luck)} to ${whom(record, luck > 0 ? 0 : 1)}.`;
  const gifts = slips.flatMap((cost, player) =>
    cost > 0 ? `${pairsOfLead(cost)} to ${whom(record, 1 - player)}` : [],
  );
  return `${fortune} ${gifts.length > 0 ? `Slips gave ${gifts.join(', and ')}.` : 'Both were flawless.'}`;
}

/** The same as rows of a cause and its pairs. */
export function duelLedger(record: GameRecord, { luck, slips }: DuelReview): [string, string][] {
  const nameOf = (player: number) => playerName(playerView(record), player);
  const whose = (player: number) => (nameOf(player) === 'You' ? 'Your' : `${nameOf(player)}'s`);
  const pairs = (lead: number) => count(Math.round(Math.abs(lead) / 2), 'pair');
  return [
    Math.abs(luck) < EVEN_LUCK
      ? ['Luck was even', '']
      : [`Luck gave ${whom(record, luck > 0 ? 0 : 1)}`, pairs(luck)],
    ...slips.flatMap((cost, player): [string, string][] =>
      cost >= EVEN_LUCK ? [[`${whose(player)} slips cost`, pairs(cost)]] : [],
    ),
  ];
}

/** What a slip cost, in pairs that change hands if both play their best from there on. */
export const duelCostLine = (record: GameRecord, { player, cost }: DuelMove): string =>
  `The slip gave ${pairsOfLead(cost)} to ${whom(record, 1 - player)}${cost > 3 ? ', who could take them in a row' : ''}.`;

function duelMoveLine(record: GameRecord, { moves }: DuelReview, index: number): string {
  const move = moves[index];
  return move
    ? `Guess ${index + 1}, by ${whom(record, move.player)}: ${turnedText(record, move.cards)}.`
    : '';
}

/** Why a guess was a slip, or null if it was none. */
function duelSlipLine(record: GameRecord, review: DuelReview, index: number): string | null {
  const move = review.moves[index];
  return move?.slip
    ? `${slipLine(record, review, index, 'Both') ?? ''} ${duelCostLine(record, move)}`
    : null;
}

/** The games won so far between the same players. Null for their first. */
export function seriesLine(record: GameRecord, series: readonly SeriesGame[]): string | null {
  const view = playerView(record);
  const wins = view.scores.map((_, seat) => winsOf(seat, series));
  return series.length > 1 ? `Games won: ${scoreList(view, wins)}` : null;
}

/** Why other tries are offered. */
export function fairLine(record: GameRecord, { seat, hasWon }: FairOffer): string {
  const name = playerName(playerView(record), seat);
  return `${name} ${name === 'You' ? 'have' : 'has'} ${hasWon ? 'won' : 'lost'} three in a row.`;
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
