import type { PlayerView } from '../../../records/player-view';
import type { Motion } from '../../scene/motion';

/** The game itself is the session's, and comes with the context. */
export interface State {
  readonly cursor: number;
  /** The digits of a card number, until Enter. */
  readonly typed: string;
  readonly motion: Motion;
  /** The score that a climb has to pass, once the history has been read. */
  readonly bestScore: number | null;
  /** The board of a climb that was just cleared, which stays in view until the next is dealt. */
  readonly cleared: { readonly view: PlayerView; readonly motion: Motion } | null;
}

/** The card whose number is typed, or null if the board has no such card. */
export function typedCard(typed: string, view: PlayerView): number | null {
  const card = Number(typed) - 1;
  return card >= 0 && card < view.size.cards ? card : null;
}
