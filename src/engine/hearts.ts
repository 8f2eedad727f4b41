// Hearts, which only forgetting can take.
import { partnerOf } from './deal';
import type { Game } from './game';

export const HEARTS = 3;

/** A miss that memory would have avoided. */
export interface Lapse {
  /** The guess, from 0. */
  readonly guess: number;
  /** The card that was forgotten: the partner of the first card, or else the second card itself. */
  readonly card: number;
  readonly isPartner: boolean;
}

export function lapsesOf({ rules: { deal }, picks, guesses }: Game): Lapse[] {
  return Array.from({ length: guesses }).flatMap((_, guess) => {
    const [first = 0, second = 0] = picks.slice(2 * guess);
    const partner = partnerOf(deal, first);
    const card = [partner, second].find((one) => picks.slice(0, 2 * guess).includes(one));
    return second === partner || card === undefined
      ? []
      : { guess, card, isPartner: card === partner };
  });
}
