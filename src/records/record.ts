import { reviewDuel, type DuelReview } from '../analysis/duel-review';
import { review, type Review } from '../analysis/review';
import { partnerOf } from '../engine/deal';
import { isOver, isSolo, type Game } from '../engine/game';
import { seenOf } from '../engine/seen';
import type { Size } from '../engine/size';
import { computerPick, type Opponent } from '../opponents/opponent';
import { isStalling } from '../opponents/perfect';
import type { ListSource } from './list-source';

/** A game with all that surrounds it: what is saved, resumed and kept in the history. */
export interface GameRecord {
  readonly id: string;
  readonly game: Game;
  readonly columns: number;
  readonly deck: string;
  /** The file that the deck came from. */
  readonly list: ListSource | null;
  /** What each card shows. */
  readonly faces: readonly string[];
  readonly opponent: Opponent | null;
  /** What the people are called. One may be empty, or missing. */
  readonly names: readonly string[];
  /** The seed, if the player chose it. */
  readonly seed: string | null;
  /** The seed of a random deal, which stays secret until the game is over. */
  readonly drawnSeed: string | null;
  /** The date whose daily deal this is. */
  readonly daily: string | null;
  /** The guesses that a challenger needed. */
  readonly beat: number | null;
  /** The player set this deal or has seen it before, so it sets no best. Players and files call it `practice`. */
  readonly isUnranked: boolean;
  readonly elapsedMs: number;
  /** In a lesson's game, which is never stored: whether each card holds a word or an answer. */
  readonly sides?: readonly Side[];
  /** The faces that are drawn as photos, sorted. It is never stored, since photos come and go. */
  readonly photoFaces?: readonly string[];
}

export type Side = 'word' | 'answer';

export interface FinishedRecord extends GameRecord {
  /** The player's local date. */
  readonly date: string;
}

/** The computer's seat. */
export const COMPUTER = 1;

export const isFinished = (record: GameRecord): record is FinishedRecord => 'date' in record;

export const sizeOf = (record: GameRecord): Size => ({
  cards: record.faces.length,
  columns: record.columns,
});

export const faceOf = (record: GameRecord, card: number): string => record.faces[card] ?? '';

/** Whether this card and its partner show the same face. */
export const isTwin = (record: GameRecord, card: number): boolean =>
  faceOf(record, card) === faceOf(record, partnerOf(record.game.rules.deal, card));

/** The seed that deals this board again. A deal that the player set has none. */
export const seedOf = (record: GameRecord): string | null => record.seed ?? record.drawnSeed;

export const reviewOf = (record: GameRecord): Review => review(seenOf(record.game));

export const countsForBest = (record: GameRecord): boolean =>
  isSolo(record.game) && !record.isUnranked;

/** The card that the computer turns next, or null if it is not its turn. */
export function computerChoice({ opponent, game, columns }: GameRecord): number | null {
  const isItsTurn = opponent !== null && game.turn === COMPUTER && !isOver(game);
  return isItsTurn ? computerPick(opponent, seenOf(game), columns) : null;
}

/** Whether the card just turned is a known one that the perfect computer turned on purpose. */
export function computerStalled({ opponent, game }: GameRecord): boolean {
  const picker = game.first === null ? game.last?.player : game.turn;
  return opponent?.level === 'perfect' && picker === COMPUTER && isStalling(seenOf(game));
}

/** The try at a daily deal that counts. */
export const isDailyAttempt = (game: Pick<GameRecord, 'daily' | 'isUnranked'>): boolean =>
  game.daily !== null && !game.isUnranked;

export const isDuel = ({ game }: GameRecord): boolean => game.rules.players === 2;

export const duelReviewOf = ({ game }: GameRecord): DuelReview =>
  reviewDuel(seenOf(game), game.rules.starter);
