import { Knowledge, type Standing, type Tally } from '../engine/knowledge';
import { oneOf, type Random } from '../engine/random';
import { firstOf, guessesOf, type Seen } from '../engine/seen';

/** How many new cards to turn in a guess, with no known pair to take. None is a pass. */
export function parityRule({ singles, unseen }: Tally): 0 | 1 | 2 {
  const pairs = singles + unseen;
  if (pairs === 6 && singles === 1) return 1;
  if ((pairs + singles) % 2 === 0) return singles >= 1 ? 1 : 2;
  return 3 * singles >= 2 * (pairs + 1) ? 0 : 2;
}

/** Forgets nothing, and follows Zwick and Paterson's strategy for two players. */
export function perfectPick(seen: Seen, choice: Random): number | undefined {
  const { knowledge, justPassed } = follow(seen);
  const first = firstOf(seen);
  const any = (standing: Standing) =>
    oneOf(
      knowledge.cardsThatAre(standing).filter((card) => card !== first?.card),
      choice,
    );

  // Two players who both pass would never finish, so it yields rather than pass twice running.
  const byRule = parityRule(knowledge.tally);
  const newCards = byRule === 0 && justPassed ? 2 : byRule;

  if (!first) return any('paired') ?? any(newCards === 0 ? 'single' : 'new');
  knowledge.see(first);
  return knowledge.partnerOf(first.card) ?? any(newCards === 2 ? 'new' : 'single');
}

/** Whether the card just turned was known and could not match: a way to show the rival nothing. */
export function isStalling({ sightings }: Seen): boolean {
  const last = sightings.at(-1);
  const alike = sightings.filter(({ letter }) => letter === last?.letter);
  return alike.length > 1 && alike.every(({ card }) => card === last?.card);
}

/** Goes through the game, and notes if the last guess of the player now to move was a pass. */
function follow(seen: Seen): { knowledge: Knowledge; justPassed: boolean } {
  const knowledge = new Knowledge(seen.cards);
  let [mover, waiter] = [false, false];
  for (const guess of guessesOf(seen)) {
    const missed = guess[0].letter !== guess[1].letter;
    mover = missed && guess.every(({ card }) => knowledge.standing(card) !== 'new');
    if (missed) [mover, waiter] = [waiter, mover];
    knowledge.seeGuess(...guess);
  }
  return { knowledge, justPassed: mover };
}
