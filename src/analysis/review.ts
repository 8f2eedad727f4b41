import { Knowledge, type Standing } from '../engine/knowledge';
import { guessesOf, type Seen, type Sighting } from '../engine/seen';
import { deadThenNew, guessesToGo, par, singleThenNew, twoNew } from './par';

export interface Slip {
  /**
   * - `partner`: the partner of `card` had been seen, and was not turned.
   * - `early`: `card` had been seen, and opened the guess where a new card tells more.
   * - `seen`: `card` had been seen, and took the place of a better one.
   * - `taken`: `card` was already matched.
   * - `gamble`: two new cards were named blind, with so few left that a known one gave better odds.
   * - `left`: in a duel, a known pair, of which `better` is one card, was left to the other player.
   * - `showed`: in a duel, `card` was new, and showed the other player more than it was worth.
   */
  readonly kind: 'partner' | 'early' | 'seen' | 'taken' | 'gamble' | 'left' | 'showed';
  readonly card: number;
  readonly better: number;
}

export interface Move {
  readonly cards: readonly [number, number];
  /** The guesses that this one threw away, on average. */
  readonly cost: number;
  readonly luck: number;
  readonly slip: Slip | null;
}

/** guesses = par + luck + slips, so positive luck is bad luck. */
export interface Review {
  readonly guesses: number;
  readonly best: number;
  readonly par: number;
  readonly luck: number;
  readonly slips: number;
  readonly moves: readonly Move[];
}

/** What the reviews of a solo game and of a duel have in common. */
export interface Guesses {
  readonly moves: readonly Omit<Move, 'luck'>[];
}

/** One choice, in guesses to go: with the best card, with the chosen one, and as it turned out. */
interface Decision {
  readonly best: number;
  readonly chosen: number;
  readonly outcome: number;
  readonly slip: Slip | null;
}

/** Equally good choices differ by rounding error. */
export const NOISE = 1e-9;

export function review(seen: Seen): Review {
  const knowledge = new Knowledge(seen.cards);
  const judge = { each: judgeOneAtATime, both: judgeBlind }[seen.reveal];
  const moves = guessesOf(seen).map(([first, second]): Move => {
    const decisions = judge(knowledge, first, second);
    const worst = decisions.reduce((a, b) => (costOf(b) > costOf(a) ? b : a));
    return {
      cards: [first.card, second.card],
      cost: sum(decisions, costOf),
      luck: sum(decisions, ({ outcome, chosen }) => outcome - chosen),
      slip: costOf(worst) > 0 ? worst.slip : null,
    };
  });
  return {
    guesses: moves.length,
    best: seen.cards / 2,
    par: par(seen.cards / 2, seen.reveal),
    luck: sum(moves, (move) => move.luck),
    slips: sum(moves, (move) => move.cost),
    moves,
  };
}

const costOf = ({ best, chosen }: Decision) =>
  Math.abs(chosen - best) < NOISE ? 0 : chosen - best;

const sum = <T>(items: readonly T[], valueOf: (item: T) => number) =>
  items.reduce((total, item) => total + valueOf(item), 0);

function slipTo(kind: Slip['kind'], card: number, better: number | undefined): Slip | null {
  return better === undefined ? null : { kind, card, better };
}

function judgeOneAtATime(knowledge: Knowledge, first: Sighting, second: Sighting): Decision[] {
  const toGo = () => guessesToGo(knowledge.tally, 'each');
  const aNewCard = () => knowledge.cardsThatAre('new').find((card) => card !== second.card);

  const atStart = toGo();
  const early = knowledge.standing(first.card) === 'single';
  const opened = early ? singleThenNew(knowledge.tally, 'each') : atStart;
  const openingSlip = early ? slipTo('early', first.card, aNewCard()) : null;
  knowledge.see(first);

  const partner = knowledge.partnerOf(first.card);
  const halfway = partner === undefined ? singleThenNew(knowledge.tally, 'each') : toGo();
  let closed = halfway;
  let slip: Slip | null = null;
  if (knowledge.standing(second.card) === 'new') {
    if (partner !== undefined) closed = deadThenNew(knowledge.tally, 'each');
  } else if (second.card !== partner) {
    closed = 1 + toGo();
    slip = slipTo('seen', second.card, aNewCard());
  }
  slip = slipTo('partner', first.card, partner) ?? slip;
  knowledge.seeGuess(first, second);

  return [
    { best: atStart, chosen: opened, outcome: halfway, slip: openingSlip },
    { best: halfway, chosen: closed, outcome: 1 + toGo(), slip },
  ];
}

function judgeBlind(knowledge: Knowledge, first: Sighting, second: Sighting): Decision[] {
  const { tally } = knowledge;
  const best = guessesToGo(tally, 'both');
  const cards = [first.card, second.card] as const;
  const old = cards.map((card) => knowledge.standing(card)).filter((is) => is !== 'new');

  let chosen: number;
  if (old.length === 0) chosen = twoNew(tally, 'both');
  else if (old.length === 2)
    chosen = best + (knowledge.partnerOf(first.card) === second.card ? 0 : 1);
  else chosen = (old[0] === 'single' ? singleThenNew : deadThenNew)(tally, 'both');

  const slip = chosen - best < NOISE ? null : blindSlip(knowledge, cards);
  knowledge.seeGuess(first, second);
  return [{ best, chosen, outcome: 1 + guessesToGo(knowledge.tally, 'both'), slip }];
}

function blindSlip(knowledge: Knowledge, cards: Move['cards']): Slip | null {
  const named = (standing: Standing) => cards.find((card) => knowledge.standing(card) === standing);
  const paired = named('paired');
  if (paired !== undefined) return slipTo('partner', paired, knowledge.partnerOf(paired));

  const [unseen, singles] = [knowledge.cardsThatAre('new'), knowledge.cardsThatAre('single')];
  const nearTheEnd = knowledge.tally.unseen === 0 && singles.length <= 2;
  const wanted = nearTheEnd && named('new') !== undefined ? singles : unseen;
  const better =
    wanted.find((card) => !cards.includes(card)) ?? knowledge.cardsThatAre('paired')[0];

  const taken = named('taken');
  if (taken !== undefined) return slipTo('taken', taken, better);
  const single = named('single');
  return single === undefined ? slipTo('gamble', cards[0], better) : slipTo('seen', single, better);
}

/** How many guesses before move `index` this card was last shown, or null if it never was. */
export function guessesSince(
  moves: readonly Pick<Move, 'cards'>[],
  index: number,
  card: number,
): number | null {
  const last = moves.slice(0, index).findLastIndex((move) => move.cards.includes(card));
  return last < 0 ? null : index - last;
}

export const countSlips = ({ moves }: Guesses): number => moves.filter((move) => move.slip).length;

export type Stars = 1 | 2 | 3;

/** The most slips per pair that still earn three stars, and two. */
const STAR_LIMITS = { three: 0.15, two: 0.6 };

/** Stars go by slips alone, so that luck plays no part. */
export function starsOf({ slips, best }: Review): Stars {
  const perPair = slips / best - NOISE;
  return perPair <= STAR_LIMITS.three ? 3 : perPair <= STAR_LIMITS.two ? 2 : 1;
}
