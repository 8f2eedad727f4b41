// Who plays. Only a player alone can play blind, so no other company has a reveal rule.
import type { Reveal } from '../engine/game';
import type { Level } from '../opponents/opponent';

export type Company =
  | { readonly kind: 'alone'; readonly reveal: Reveal }
  | { readonly kind: 'computer'; readonly level: Level }
  /** People at one keyboard, or each on their own computer. */
  | { readonly kind: 'here' | 'network'; readonly people: number };

export const ALONE: Company = { kind: 'alone', reveal: 'each' };

/** From a number of people at one keyboard or the computer's level, as flags and files give them. */
export function companyOf(players: number | Level, reveal: Reveal = 'each'): Company {
  if (typeof players !== 'number') return { kind: 'computer', level: players };
  return players === 1 ? { kind: 'alone', reveal } : { kind: 'here', people: players };
}

export const peopleIn = (company: Company): number => ('people' in company ? company.people : 1);

/** The computer counts too. */
export const playersIn = (company: Company): number =>
  company.kind === 'computer' ? 2 : peopleIn(company);

export const revealOf = (company: Company): Reveal =>
  company.kind === 'alone' ? company.reveal : 'each';

export const levelOf = (company: Company): Level | null =>
  company.kind === 'computer' ? company.level : null;
