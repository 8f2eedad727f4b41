import type { PlayerView } from '../../../records/player-view';
import type { Motion } from '../../scene/motion';

export interface State {
  readonly view: PlayerView;
  readonly cursor: number;
  /** The digits of a card number, until Enter. */
  readonly typed: string;
  readonly error: string | null;
  readonly motion: Motion;
  /** The computer's pause counts from here: the last pick, or the return to the board. */
  readonly pausedAt: number;
  /** A lesson's game leads back to the lesson, and cannot be dealt again. */
  readonly inLesson: boolean;
}

const PAUSE_MS = 900;
/** A miss stays up longer, so that the player can learn it. */
const PAUSE_AFTER_MISS_MS = 1200;

export const isComputersTurn = ({ view }: State): boolean => view.computerChoice !== null;

/** When the computer makes its next pick. */
export function computerPicksAt(state: State): number {
  if (!isComputersTurn(state)) return Infinity;
  const { first, last } = state.view;
  return (
    state.pausedAt + (first === null && last?.outcome === 'miss' ? PAUSE_AFTER_MISS_MS : PAUSE_MS)
  );
}

/** The card whose number is typed, or null if the board has no such card. */
export function typedCard({ typed, view }: State): number | null {
  const card = Number(typed) - 1;
  return card >= 0 && card < view.size.cards ? card : null;
}
