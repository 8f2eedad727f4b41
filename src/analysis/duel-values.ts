// What a position of a two-player game is worth to the player to move, in pairs gained over the other,
// if both play perfectly from there. docs/review.md derives it.
import type { Tally } from '../engine/knowledge';
import { MAX_CARDS } from '../engine/size';

export const positionValue = ({ known, singles, unseen }: Tally): number =>
  known + withoutKnownPairs(singles, unseen);

const solved = new Map<number, number>();

/** Zwick and Paterson's recurrence, for `k` pairs with one card seen and `m` with none. */
function withoutKnownPairs(k: number, m: number): number {
  if (m === 0) return k;
  const key = k * MAX_CARDS + m;
  let value = solved.get(key);
  if (value === undefined) {
    // With two known cards the player can pass, and if both do, neither gains.
    value = Math.max(newFirstCard({ known: 0, singles: k, unseen: m }), k >= 2 ? 0 : -Infinity);
    solved.set(key, value);
  }
  return value;
}

type Value = (tally: Tally) => number;

/** The average over a new card, which completes a single or else is the first of its pair. */
function overNewCard(
  { known, singles, unseen }: Tally,
  ifFound: Value,
  ifFresh: Value,
  others = singles,
): number {
  const found =
    others > 0 ? others * ifFound({ known: known + 1, singles: singles - 1, unseen }) : 0;
  const fresh =
    unseen > 0 ? 2 * unseen * ifFresh({ known, singles: singles + 1, unseen: unseen - 1 }) : 0;
  return (found + fresh) / (singles + 2 * unseen);
}

/** `known` is any card seen before that does not match. A choice that is not open is worth -Infinity. */
export type SecondCards = Readonly<Record<'partner' | 'new' | 'known', number>>;

/** What each kind of second card is worth. `tally` includes the card that lies face up. */
export function secondCards(tally: Tally, isPartnerKnown: boolean): SecondCards {
  const { known, singles, unseen } = tally;
  const newCards = singles + 2 * unseen;
  const otherKnownCards = 2 * known + singles - (isPartnerKnown ? 2 : 1);
  const handOver = (next: Tally) => -positionValue(next);
  const ifMatch = isPartnerKnown
    ? 0
    : (1 + positionValue({ ...tally, singles: singles - 1 })) / newCards;
  return {
    partner: isPartnerKnown ? 1 + positionValue({ ...tally, known: known - 1 }) : -Infinity,
    new:
      newCards > 0
        ? ifMatch + overNewCard(tally, handOver, handOver, singles - Number(!isPartnerKnown))
        : -Infinity,
    known: otherKnownCards > 0 ? handOver(tally) : -Infinity,
  };
}

export const bestSecondCard = (tally: Tally, isPartnerKnown: boolean): number =>
  Math.max(...Object.values(secondCards(tally, isPartnerKnown)));

export const newFirstCard = (tally: Tally): number =>
  overNewCard(
    tally,
    (found) => bestSecondCard(found, true),
    (fresh) => bestSecondCard(fresh, false),
  );
