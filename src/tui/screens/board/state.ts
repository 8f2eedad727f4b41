import type { PlayerView } from '../../../records/player-view';
import type { Motion } from '../../scene/motion';

/** The game itself is the session's, and comes with the context. */
export interface State {
  readonly cursor: number;
  /** The player has moved the cursor since their last pick. */
  readonly hasMoved: boolean;
  /** The digits of a card number, until Enter. */
  readonly typed: string;
  readonly motion: Motion;
  /** The score that a run has to pass, once the history has been read. */
  readonly bestScore: number | null;
  /** The board of a run that was just cleared, which stays in view until the next is dealt. */
  readonly cleared: { readonly view: PlayerView; readonly motion: Motion } | null;
}

/** Right after a miss the cursor is still on one of its cards, where Enter must not pick it unasked. */
export const enterTurnsBack = ({ cursor, hasMoved, typed }: State, { last }: PlayerView): boolean =>
  typed === '' && !hasMoved && last?.outcome === 'miss' && last.cards.includes(cursor);

/** The card whose number is typed, or null if the board has no such card. */
export function typedCard(typed: string, view: PlayerView): number | null {
  const card = Number(typed) - 1;
  return card >= 0 && card < view.size.cards ? card : null;
}
