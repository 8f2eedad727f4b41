import { starsOf, type Review } from '../../../analysis/review';
import { winnersOf } from '../../../engine/game';
import { COMPUTER } from '../../../records/record';
import { PRESET_CARDS } from '../../../records/setup';
import type { Standing } from '../../../session/history';
import type { Ending } from '../../../session/session';
import type { Motion } from '../../scene/motion';

export interface State extends Ending {
  /** Whose terminal this is, in a game over the network. */
  readonly seat: number | null;
  /** Only a solo game has one. */
  readonly review: Review | null;
  /** What the history says of a solo game and of any other, once that has been read. */
  readonly standing: Standing | null;
  readonly series: readonly (number | null)[];
  readonly motion: Motion;
  /** When the result appears. Until then the last pair can be seen. Infinity while it is put away. */
  readonly resultAt: number;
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
