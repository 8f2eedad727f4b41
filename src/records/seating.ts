// Who plays. Only a player alone can play blind, so nothing else has a reveal rule.
import type { Reveal } from '../engine/game';
import type { Level } from '../opponents/opponent';

export type Seating =
  | { readonly kind: 'alone'; readonly reveal: Reveal }
  | { readonly kind: 'computer'; readonly level: Level }
  /** People at one keyboard, or each on their own computer. */
  | { readonly kind: 'here' | 'network'; readonly people: number };

export const ALONE: Seating = { kind: 'alone', reveal: 'each' };

/** From a number of people at one keyboard or the computer's level, as flags and files give them. */
export function seatingOf(players: number | Level, reveal: Reveal = 'each'): Seating {
  if (typeof players !== 'number') return { kind: 'computer', level: players };
  return players === 1 ? { kind: 'alone', reveal } : { kind: 'here', people: players };
}

export const peopleIn = (seating: Seating): number => ('people' in seating ? seating.people : 1);

/** The computer counts too. */
export const playersIn = (seating: Seating): number =>
  seating.kind === 'computer' ? 2 : peopleIn(seating);

export const revealOf = (seating: Seating): Reveal =>
  seating.kind === 'alone' ? seating.reveal : 'each';

export const levelOf = (seating: Seating): Level | null =>
  seating.kind === 'computer' ? seating.level : null;
