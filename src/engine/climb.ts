// The climb: ever larger boards, and a heart lost only for forgetting. It is a reducer over their games.
import { partnerOf } from './deal';
import { isOver, pairsOf, type Game } from './game';

export const CLIMB_CARDS = [4, 6, 8, 12, 16, 20, 24, 30, 36, 42, 52];
export const HEARTS = 3;

export interface Climb {
  /** The board that is being played, from 0, and how many the deck can fill. */
  readonly board: number;
  readonly boards: number;
  readonly hearts: number;
  /** The pairs found on all boards. */
  readonly score: number;
  /** Clearing the board has just given a heart back. */
  readonly isHeartBack: boolean;
  readonly over: boolean;
}

/** A miss that memory would have avoided. */
export interface Lapse {
  /** The guess, from 0. */
  readonly guess: number;
  /** The card that was forgotten: the partner of the first card, or else the second card itself. */
  readonly card: number;
  readonly isPartner: boolean;
}

export function lapsesOf({ rules: { deal }, picks, guesses }: Game): Lapse[] {
  return Array.from({ length: guesses }).flatMap((_, guess) => {
    const [first = 0, second = 0] = picks.slice(2 * guess);
    const partner = partnerOf(deal, first);
    const card = [partner, second].find((one) => picks.slice(0, 2 * guess).includes(one));
    return second === partner || card === undefined
      ? []
      : { guess, card, isPartner: card === partner };
  });
}

/** The cards of each board that so many pairs can fill. */
export const boardsFor = (pairs: number): number[] =>
  CLIMB_CARDS.filter((cards) => cards <= 2 * pairs);

/** The climb with one more board, which may be half played. */
function withBoard(climb: Climb, game: Game): Climb {
  const board = climb.board + 1;
  const left = climb.hearts - lapsesOf(game).length;
  const isHeartBack = isOver(game) && left > 0 && left < HEARTS;
  return {
    board,
    boards: climb.boards,
    hearts: left + Number(isHeartBack),
    score: climb.score + pairsOf(game) - game.pairsLeft,
    isHeartBack,
    over: climb.over || left <= 0 || (isOver(game) && board === climb.boards - 1),
  };
}

export const replayClimb = (boards: number, games: readonly Game[]): Climb =>
  games.reduce(withBoard, {
    board: -1,
    boards,
    hearts: HEARTS,
    score: 0,
    isHeartBack: false,
    over: false,
  });
