import { countSlips, guessesSince, starsOf, type Guesses, type Review } from '../analysis/review';
import { faceOf, isTwin, type GameRecord } from '../records/record';
import { capital } from '../text/clean';
import { barOf, type Glyphs } from '../text/glyphs';
import { count, guesses, inWords, sum, tenths } from '../text/numbers';
import { faceName } from './game';

export function reviewLine(review: Review): string {
  const { par, luck, slips } = roundedSum(review);
  let fortune = 'luck made no difference';
  if (luck > 0) fortune = `bad luck cost you ${tenths(luck)}`;
  if (luck < 0) fortune = `good luck saved you ${tenths(-luck)}`;
  const slipped = countSlips(review);
  const play = slipped
    ? `${count(slipped, 'slip')} cost you ${tenths(slips)}`
    : 'your play was flawless';
  return `${guesses(review.guesses)}: par is ${tenths(par)}, ${fortune}, and ${play}.`;
}

/** A blind guess can name a pair that was already found. */
export function isNewMatch({ game }: GameRecord, moves: Guesses['moves'], index: number): boolean {
  const pairOf = (at: number) => moves[at]?.cards.map((card) => game.rules.deal[card]).join('');
  const letters = pairOf(index) ?? '';
  return letters[0] === letters[1] && moves.findIndex((_, at) => pairOf(at) === letters) === index;
}

export const turnedText = (record: GameRecord, cards: readonly number[]): string =>
  cards
    .map(
      (card) =>
        `${faceName(faceOf(record, card), record).replace(/^photo$/, 'the photo')} at ${card + 1}`,
    )
    .join(' and ');

export function moveLine(record: GameRecord, { moves }: Review, index: number): string {
  const move = moves[index];
  if (!move) return '';
  const slip = isNewMatch(record, moves, index) ? 'A lucky match, but a slip' : 'A slip';
  const verdict = move.slip ? `${slip} that cost ${tenths(move.cost)}.` : 'No slip.';
  return `Guess ${index + 1}: ${turnedText(record, move.cards)}. ${verdict}`;
}

/** Why a guess was a slip, or null if it was none. `who` had seen the cards. */
export function slipLine(
  record: GameRecord,
  { moves }: Guesses,
  index: number,
  who = 'You',
): string | null {
  const slip = moves[index]?.slip;
  if (!slip) return null;
  const at = (card: number) => `${faceName(faceOf(record, card), record)} at ${card + 1}`;
  const the = (card: number) => (at(card).startsWith('"') ? at(card) : `the ${at(card)}`);
  const earlier = (card: number) => {
    const ago = guessesSince(moves, index, card) ?? 0;
    return `${inWords(ago)} ${ago === 1 ? 'guess' : 'guesses'} earlier`;
  };
  const instead =
    guessesSince(moves, index, slip.better) === null
      ? `A new card, like ${slip.better + 1}, was better.`
      : `${capital(the(slip.better))} was better.`;

  switch (slip.kind) {
    case 'partner': {
      const which = isTwin(record, slip.card) ? 'the other' : 'the matching';
      return `${who} had seen ${which} ${at(slip.better)}, ${earlier(slip.better)}.`;
    }
    case 'early':
      return `${who} knew ${the(slip.card)}, but not its partner. ${instead}`;
    case 'seen':
      return `${who} had seen ${the(slip.card)}, ${earlier(slip.card)}. ${instead}`;
    case 'taken':
      return `${capital(the(slip.card))} was already matched. ${instead}`;
    case 'left':
      return `${who} had seen a whole pair, with ${the(slip.better)}, and it was left lying.`;
    case 'showed':
      return `The new card ${slip.card + 1} could show the other player a pair. Card ${slip.better + 1}, which both knew, gives nothing away.`;
    case 'gamble':
      return `The last two new cards could not match each other. ${instead}`;
  }
}

/** What a guess without a slip did. */
export function soundLine(record: GameRecord, moves: Guesses['moves'], index: number): string {
  const [first = 0, second = 0] = moves[index]?.cards ?? [];
  const wasSeen = (card: number) => guessesSince(moves, index, card) !== null;
  const cards = capital(turnedText(record, [first, second]));
  if (!isNewMatch(record, moves, index)) return `${cards}. No memory could have done better.`;
  return `${cards}. ${wasSeen(second) ? 'Well remembered.' : 'That card had not been seen, so it was luck.'}`;
}

/** The line of the solo win: that it was flawless, or what the next star needs. */
export function nextStarLine(review: Review): string {
  const costs = review.moves
    .flatMap(({ cost, slip }) => (slip ? [cost] : []))
    .sort((a, b) => b - a);
  if (costs.length === 0) return 'Flawless: not one slip of memory.';
  const stars = starsOf(review);
  const starsWithout = (saved: number) => starsOf({ ...review, slips: sum(costs.slice(saved)) });
  const fewer =
    stars === 3 ? costs.length : costs.findIndex((_, at) => starsWithout(at + 1) > stars) + 1;
  const goal =
    stars === 3 ? 'would be flawless' : `would earn ${stars === 1 ? 'a second' : 'the third'} star`;
  return `${capital(inWords(fewer))} ${fewer === 1 ? 'slip' : 'slips'} fewer ${goal}.`;
}

/** Par, luck and slips to one decimal. Luck is what remains, so that the numbers shown add up. */
export function roundedSum(review: Review): { par: number; luck: number; slips: number } {
  const [par, slips] = [Number(tenths(review.par)), Number(tenths(review.slips))];
  return { par, slips, luck: Number(tenths(review.guesses - par - slips)) };
}

const CHART_WIDTH = 60;

/** Each slip: the guess, and why it was one. */
export const slipsOf = (record: GameRecord, review: Review): [string, string][] =>
  review.moves.flatMap((_, index) => {
    const why = slipLine(record, review, index);
    return why ? [[moveLine(record, review, index), why]] : [];
  });

/** The whole review as text. */
export function reviewPage(record: GameRecord, review: Review, glyphs: Glyphs): string[] {
  const bars = review.moves.map((move) => barOf(move.cost, glyphs)).join('');
  const chart = bars.match(new RegExp(`.{1,${CHART_WIDTH}}`, 'g')) ?? [];
  return [
    reviewLine(review),
    '',
    'Cost of each guess:',
    ...chart.map((row) => `  ${row}`),
    ...slipsOf(record, review).flatMap(([guess, why]) => ['', guess, `  ${why}`]),
  ];
}
