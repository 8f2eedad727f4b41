import { shuffleDeal } from '../engine/deal';
import type { Deck } from '../engine/deck';
import { makeRandom, shuffled } from '../engine/random';
import { allFacesOf, type GameRecord } from '../records/record';

/** All the photos of a folder, in the order in which `dealGame` drew on them for this game. */
export function drawOrder(deck: Deck, record: GameRecord): string[] {
  const faces = deck.pairs.map(([face]) => face);
  const seed = record.seed ?? record.drawnSeed;
  if (record.isUnranked || seed === null) return faces;
  const random = makeRandom(seed);
  // The cards are shuffled first, from the same seed.
  shuffleDeal(allFacesOf(record).length, random);
  return [...shuffled(faces, random)];
}
