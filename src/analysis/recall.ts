// The player's forgetting curve: how often a partner is found, by how long ago it was shown.
import { guessesOf, type Seen } from '../engine/seen';

/** The chances whose age, in guesses, lies between `from` and `to`. */
export interface RecallRow {
  readonly from: number;
  readonly to: number | null;
  chances: number;
  hits: number;
}

const OLDEST_AGES = [1, 2, 4, 8, 16, null];

/** With fewer chances than this, a share of hits says little. */
export const ENOUGH_CHANCES = 10;

/** A chance is a guess whose first card is new, and whose partner has been shown before. */
export function recallOf(games: readonly Seen[]): RecallRow[] {
  const rows = OLDEST_AGES.map((to, index): RecallRow => ({
    from: (OLDEST_AGES[index - 1] ?? 0) + 1,
    to,
    chances: 0,
    hits: 0,
  }));
  for (const seen of games) {
    const shownCards = new Set<number>();
    const letterLastShown = new Map<string, number>();
    guessesOf(seen).forEach(([first, second], now) => {
      const then = shownCards.has(first.card) ? undefined : letterLastShown.get(first.letter);
      const row = then === undefined ? undefined : rows.findLast(({ from }) => from <= now - then);
      if (row) {
        row.chances += 1;
        if (second.letter === first.letter) row.hits += 1;
      }
      for (const { card, letter } of [first, second]) {
        shownCards.add(card);
        letterLastShown.set(letter, now);
      }
    });
  }
  return rows;
}
