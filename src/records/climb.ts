// Dealing the boards of a climb, and ranking climbs.
import { boardsFor, CLIMB_CARDS } from '../engine/climb';
import { shuffleDeal } from '../engine/deal';
import { facesFor, makeDeck } from '../engine/deck';
import { newGame } from '../engine/game';
import { makeRandom } from '../engine/random';
import { sizeFor, type Size } from '../engine/size';
import { climbOf, pairsInPlay, seedOf, type ClimbRecord, type GameRecord } from './record';

/** The last board that a deck fills. One that is too short is asked for the first, and so is refused. */
export const topOfClimb = (mostCards: number): Size =>
  sizeFor(boardsFor(mostCards / 2).at(-1) ?? 4);

function withBoardDealt(record: GameRecord, climb: ClimbRecord): GameRecord {
  const board = climb.cleared.length;
  const size = sizeFor(Math.min(CLIMB_CARDS[board] ?? 0, 2 * climb.pairs.length));
  const random = makeRandom(`${seedOf(record) ?? ''} climb ${board}`);
  const deal = shuffleDeal(size.cards, random);
  const faces = facesFor(deal, makeDeck(record.deck, climb.pairs), random);
  return {
    ...record,
    climb,
    game: newGame({ ...record.game.rules, deal }),
    columns: size.columns,
    faces,
  };
}

/** A game of the top's size has drawn the pairs. Its own deal is never played. */
export const asClimb = (record: GameRecord): GameRecord =>
  withBoardDealt({ ...record, daily: null }, { pairs: pairsInPlay(record), cleared: [] });

export const nextBoard = (record: GameRecord, climb: ClimbRecord): GameRecord =>
  withBoardDealt(record, { ...climb, cleared: [...climb.cleared, record.game] });

export interface ClimbResult {
  readonly score: number;
  /** Whole ones, as the clock shows them. */
  readonly seconds: number;
}

export const climbResultOf = (record: GameRecord): ClimbResult => ({
  score: climbOf(record)?.score ?? 0,
  seconds: Math.floor(record.elapsedMs / 1000),
});

/** Equal scores rank by time. */
export const isBetterClimb = (one: ClimbResult, other: ClimbResult | null): boolean =>
  !other || one.score > other.score || (one.score === other.score && one.seconds < other.seconds);
