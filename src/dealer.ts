import { dealGame, type GameRecord, type Setup } from './records/record';
import type { Store } from './storage/store';

/** The local date, as YYYY-MM-DD. */
export function today(now = new Date()): string {
  const two = (n: number) => String(n).padStart(2, '0');
  return `${now.getFullYear()}-${two(now.getMonth() + 1)}-${two(now.getDate())}`;
}

// A card game needs no secrecy, and loading node:crypto would delay the first frame.
const noise = () => Math.random().toString(36).slice(2);

/** Deals a game, with what the engine does not have: chance, the date and the player's past. */
export function deal(setup: Setup, store: Store): GameRecord {
  const chance = {
    id: `${Date.now().toString(36)}-${noise().slice(0, 6)}`,
    dealSeed: noise() + noise(),
    opponentSeed: noise(),
  };
  const record = dealGame(setup, chance, today);
  return store.hasSeen(record) ? { ...record, practice: true } : record;
}
