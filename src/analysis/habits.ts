// Tells a habit from forgetting. A forgotten card looks new, so turning a known card is a habit only if it
// happens much more often than forgetting a partner. docs/review.md has the rule.
import { Knowledge } from '../engine/knowledge';
import { guessesOf, type Seen } from '../engine/seen';
import { review, type Slip } from './review';

const HABITS = ['known-first', 'known-second'] as const;
export type Habit = (typeof HABITS)[number];

export const CAUSES = [...HABITS, 'forgot'] as const;
export type Cause = (typeof CAUSES)[number];

export const causeOf = ({ kind }: Slip): Cause =>
  kind === 'partner' ? 'forgot' : kind === 'early' ? 'known-first' : 'known-second';

interface Count {
  /** The guesses in which it could have happened, and those in which it did. */
  cases: number;
  times: number;
  /** What its slips cost, in guesses. */
  cost: number;
}

export type Counts = Readonly<Record<Cause, Count>>;

export const ENOUGH_CASES = 30;
const BEYOND_FORGETTING = 0.2;

const none = (): Counts => ({
  'known-first': { cases: 0, times: 0, cost: 0 },
  'known-second': { cases: 0, times: 0, cost: 0 },
  forgot: { cases: 0, times: 0, cost: 0 },
});

export function countCauses(seen: Seen): Counts {
  const [counts, knowledge] = [none(), new Knowledge(seen.cards)];
  const note = (cause: Cause, hasHappened: boolean) => {
    counts[cause].cases += 1;
    counts[cause].times += Number(hasHappened);
  };
  for (const [first, second] of guessesOf(seen)) {
    const opening = knowledge.standing(first.card);
    if (knowledge.tally.singles > 0 && opening !== 'paired')
      note('known-first', opening === 'single');
    knowledge.see(first);
    const partner = knowledge.partnerOf(first.card);
    if (partner !== undefined) note('forgot', second.card !== partner);
    else if (knowledge.tally.singles > 1 || knowledge.tally.known > 0)
      note('known-second', knowledge.standing(second.card) !== 'new');
    knowledge.seeGuess(first, second);
  }
  for (const { slip, cost } of review(seen).moves) if (slip) counts[causeOf(slip)].cost += cost;
  return counts;
}

export function addedUp(games: readonly Counts[]): Counts {
  const total = none();
  for (const game of games)
    for (const cause of CAUSES)
      for (const key of ['cases', 'times', 'cost'] as const) total[cause][key] += game[cause][key];
  return total;
}

export function habitIn(counts: Counts): Habit | null {
  const shareOf = ({ cases, times }: Count) => (cases < ENOUGH_CASES ? 0 : times / cases);
  const [first, second] = [shareOf(counts['known-first']), shareOf(counts['known-second'])];
  // Even a few cases of forgetting count here, or a forgetful beginner would be told of a habit.
  const forgot = counts.forgot.times / Math.max(1, counts.forgot.cases);
  if (Math.max(first, second) - forgot <= BEYOND_FORGETTING) return null;
  return first >= second ? 'known-first' : 'known-second';
}
