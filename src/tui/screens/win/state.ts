import { starsOf, type Review } from '../../../analysis/review';
import { winnersOf } from '../../../engine/game';
import { LEVELS, type Level } from '../../../opponents/opponent';
import { COMPUTER } from '../../../records/record';
import { PRESET_CARDS } from '../../../records/setup';
import type { Best } from '../../../records/stats';
import type { Ending } from '../../../session/session';
import type { Motion } from '../../scene/motion';

export interface State extends Ending {
  /** Whose terminal this is, in a game over the network. */
  readonly seat: number | null;
  /** Only a solo game has one. */
  readonly review: Review | null;
  /** One line of the review, for a game of two. */
  readonly duel: string | null;
  /** What the history says of it, once that has been read. */
  readonly standing: { readonly best: Best | null; readonly streak: number } | null;
  readonly motion: Motion;
  /** When the panel appears. Until then the last pair can be seen. Infinity while it is put away. */
  readonly panelAt: number;
}

/** Whether someone at the keyboard has something to celebrate. */
export function isWonByPerson({ record, seat }: State): boolean {
  if (record.beat !== null) return record.game.guesses < record.beat;
  const [winner, ...others] = winnersOf(record.game);
  return (
    others.length === 0 && winner === (seat ?? winner) && !(record.opponent && winner === COMPUTER)
  );
}

/** After three stars the goal is the next usual size, if the deck can fill it. */
export function nextSize({ review, record, mostCards }: State): number | null {
  if (!review || starsOf(review) < 3) return null;
  return PRESET_CARDS.find((cards) => cards > record.faces.length && cards <= mostCards) ?? null;
}

/** A win against the computer leads to its next level. */
export function nextLevel(state: State): Level | null {
  const level = state.record.opponent?.level;
  return level && isWonByPerson(state) ? (LEVELS[LEVELS.indexOf(level) + 1] ?? null) : null;
}
