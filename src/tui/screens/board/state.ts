import type { PlayerView } from '../../../records/player-view';
import type { Motion } from '../../scene/motion';

/** The game itself is the session's, and comes with the context. */
export interface State {
  readonly cursor: number;
  /** The digits of a card number, until Enter. */
  readonly typed: string;
  readonly motion: Motion;
}

/** The card whose number is typed, or null if the board has no such card. */
export function typedCard(typed: string, view: PlayerView): number | null {
  const card = Number(typed) - 1;
  return card >= 0 && card < view.size.cards ? card : null;
}
