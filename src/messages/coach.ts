// What the coach says, and what a result says of its costliest kind of slip.
import { causeOf, CAUSES, type Cause, type Habit } from '../analysis/habits';
import type { Review } from '../analysis/review';
import type { Coaching } from '../records/coach';
import { capital } from '../text/clean';
import { count, inWords, sum, tenths } from '../text/numbers';

export const CAUSE_NAMES: Readonly<Record<Cause, string>> = {
  'known-first': 'Beginning with a known card',
  'known-second': 'Turning a known card second',
  forgot: 'Forgetting a partner',
};

const INSTEAD: Readonly<Record<Habit, string>> = {
  'known-first': 'Begin with a new one: if you have seen its partner, that is a sure pair.',
  'known-second': 'If you have not seen the partner, turn a new card: it may be the one.',
};

/** The lead, and then what to do. */
export function coachLines({ advice, gone, costs, games }: Coaching): [string, string] {
  const praise = gone ? `Your habit of ${CAUSE_NAMES[gone].toLowerCase()} has gone. ` : '';
  switch (advice.kind) {
    case 'habit':
      return [
        `${CAUSE_NAMES[advice.habit]} costs you ${tenths(costs[advice.habit])} guesses a game.`,
        INSTEAD[advice.habit],
      ];
    case 'forgetting':
      return [
        `${praise}Your slips are forgetting, not a habit.`,
        `Practise on ${advice.cards} cards, where you should find about four partners in five.`,
      ];
    case 'no-slips':
      return [`${praise}You have made no slip in ${count(games, 'game')}.`, 'Try a larger board.'];
    case 'too-few':
      return [
        `${praise}The coach needs about ${count(advice.gamesToGo, 'more game')} of 16 cards alone.`,
        'Then it tells you where your guesses go.',
      ];
  }
}

const SLIPS: Readonly<Record<Cause, string>> = {
  'known-first': 'you began with a card that you had seen. A new one tells more.',
  'known-second': 'your second card was one you had seen. A new one may match.',
  forgot: 'you had seen the partner, and turned another card.',
};

/** Null unless that kind came more than once. */
export function costliestKindLine({ moves }: Review): string | null {
  const costsOf = (cause: Cause) =>
    moves.flatMap(({ slip, cost }) => (slip && causeOf(slip) === cause ? cost : []));
  const cause = CAUSES.reduce((a, b) => (sum(costsOf(b)) > sum(costsOf(a)) ? b : a));
  const times = costsOf(cause).length;
  if (times < 2) return null;
  return `${times === 2 ? 'Twice' : `${capital(inWords(times))} times`} ${SLIPS[cause]}`;
}
