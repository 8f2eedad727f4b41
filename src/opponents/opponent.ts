import { forgetfulPick } from './forgetful';
import { perfectPick } from './perfect';
import { makeRandom } from '../engine/random';
import type { Seen } from '../engine/seen';

export const LEVELS = ['easy', 'medium', 'hard', 'perfect'] as const;
export type Level = (typeof LEVELS)[number];

export interface Opponent {
  readonly level: Level;
  /** Its own randomness, which has nothing to do with the seed of the deal. */
  readonly seed: string;
}

/** Chosen to space the levels evenly, not to imitate people. */
const MEMORIES = {
  easy: { halfLife: 1, clumsiness: 0.3 },
  medium: { halfLife: 3, clumsiness: 0.15 },
  hard: { halfLife: 10, clumsiness: 0.05 },
};

/**
 * The card that the computer turns next. It keeps no state: its memory is worked out from its
 * seed and the sightings each time, so it survives a save, and the deal is out of its reach.
 */
export function computerPick({ level, seed }: Opponent, seen: Seen, columns: number): number {
  const choice = makeRandom(`${seed} pick ${seen.sightings.length}`);
  const card =
    level === 'perfect'
      ? perfectPick(seen, choice)
      : forgetfulPick(MEMORIES[level], seen, columns, makeRandom(`${seed} memory`), choice);
  if (card === undefined) throw new Error('The computer was asked to play a finished game.');
  return card;
}
