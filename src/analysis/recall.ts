// The player's forgetting curve: how often a partner is found, by how long ago it was shown.
import { partnerOf } from '../engine/deal';
import type { Game } from '../engine/game';

/** The chances whose age, in guesses, lies between `from` and `to`. */
export interface RecallRow {
  readonly from: number;
  readonly to: number | null;
  readonly chances: number;
  readonly hits: number;
}

const OLDEST_AGES = [1, 2, 4, 8, 16, null];

/** With fewer chances than this, a share of hits says little. */
export const ENOUGH_CHANCES = 10;

/** A guess whose first card is new, and whose partner has been shown before. */
export interface Chance {
  /** The guesses since the partner was last shown. */
  readonly age: number;
  /** The other cards that lay face down, of which the partner was one. */
  readonly others: number;
  readonly isHit: boolean;
}

export function chancesOf({ rules: { deal }, picks, guesses }: Game): Chance[] {
  const chances: Chance[] = [];
  const lastShown = new Array<number>(deal.length).fill(-1);
  let others = deal.length - 1;
  for (let now = 0; now < guesses; now++) {
    const [first, second] = [picks[2 * now] ?? 0, picks[2 * now + 1] ?? 0];
    const isHit = deal[first] === deal[second];
    const then = lastShown[first] === -1 ? (lastShown[partnerOf(deal, first)] ?? -1) : -1;
    if (then >= 0) chances.push({ age: now - then, others, isHit });
    if (isHit) others -= 2;
    lastShown[first] = lastShown[second] = now;
  }
  return chances;
}

export function recallOf(games: readonly Game[]): RecallRow[] {
  const chances = games.flatMap(chancesOf);
  return OLDEST_AGES.map((to, index) => {
    const from = (OLDEST_AGES[index - 1] ?? 0) + 1;
    const own = chances.filter(({ age }) => age >= from && age <= (to ?? Infinity));
    return { from, to, chances: own.length, hits: own.filter(({ isHit }) => isHit).length };
  });
}
