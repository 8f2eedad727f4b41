// Expected numbers of guesses under best play. docs/review.md derives them.
import type { Reveal } from '../engine/game';
import type { Tally } from '../engine/knowledge';
import { MAX_CARDS } from '../engine/size';

/** The guesses that a flawless memory needs on average. */
export function par(pairs: number, reveal: Reveal): number {
  return guessesToGo({ known: 0, singles: 0, unseen: pairs }, reveal);
}

const GUESSES_TO_GO = { each: oneAtATime, both: blind } satisfies Record<Reveal, unknown>;

export function guessesToGo({ known, singles, unseen }: Tally, reveal: Reveal): number {
  return known + GUESSES_TO_GO[reveal](singles, unseen);
}

const solved = new Map<number, number>();

function oneAtATime(k: number, m: number): number {
  if (m === 0) return k;
  const key = k * MAX_CARDS + m;
  let value = solved.get(key);
  if (value === undefined) {
    const u = k + 2 * m;
    const ifPartnerKnown = k > 0 ? oneAtATime(k - 1, m) : 0;
    const ifTwoFresh = m > 1 ? oneAtATime(k + 2, m - 2) : 0;
    const ifFresh = ((k + 1) * oneAtATime(k, m - 1) + k + 2 * (m - 1) * ifTwoFresh) / (u - 1);
    value = 1 + (k * ifPartnerKnown + 2 * m * ifFresh) / u;
    solved.set(key, value);
  }
  return value;
}

function blind(k: number, m: number): number {
  const u = k + 2 * m;
  return u === 0 ? 0 : k + m + (u - 1) / 2 - m / u;
}

type Value = (tally: Tally, reveal: Reveal) => number;

/** The average over a new card, which completes a single or else is the first of its pair. */
function overNewCard(tally: Tally, reveal: Reveal, ifFound: Value, ifFresh: Value): number {
  const { known, singles, unseen } = tally;
  let sum = 0;
  if (singles > 0) {
    sum += singles * ifFound({ known: known + 1, singles: singles - 1, unseen }, reveal);
  }
  if (unseen > 0) {
    sum += 2 * unseen * ifFresh({ known, singles: singles + 1, unseen: unseen - 1 }, reveal);
  }
  return sum / (singles + 2 * unseen);
}

/** Guesses to go, this one included, on naming a card that no new card can match and a new one. */
export const deadThenNew: Value = (tally, reveal) =>
  1 + overNewCard(tally, reveal, guessesToGo, guessesToGo);

/** The same for a single and a new card: one new card is its partner, which saves a guess. */
export const singleThenNew: Value = (tally, reveal) =>
  deadThenNew(tally, reveal) - 1 / (tally.singles + 2 * tally.unseen);

/** The same for two new cards named blind. */
export const twoNew: Value = (tally, reveal) =>
  overNewCard(tally, reveal, deadThenNew, singleThenNew);
