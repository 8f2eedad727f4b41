import { starsOf, type Review } from '../../../analysis/review';
import { winnersOf } from '../../../engine/game';
import type { PlayerView } from '../../../records/player-view';
import { COMPUTER } from '../../../records/record';
import { PRESET_CARDS } from '../../../records/setup';
import type { Best } from '../../../records/stats';
import type { Ending } from '../../../session/session';
import type { Motion } from '../../scene/motion';

export interface State extends Ending {
  readonly view: PlayerView;
  /** Only a solo game has one. */
  readonly review: Review | null;
  /** Null if it is no best, and left out until the history has been read. */
  readonly best?: Best | null;
  readonly error: string | null;
  readonly motion: Motion;
  readonly endedAt: number;
}

/** Whether someone at the keyboard has something to celebrate. */
export function isWonByPerson({ record }: State): boolean {
  if (record.beat !== null) return record.game.guesses < record.beat;
  const [winner, ...others] = winnersOf(record.game);
  return others.length === 0 && !(record.opponent && winner === COMPUTER);
}

/** After three stars the goal is the next usual size, if the deck can fill it. */
export function nextSize({ review, view, mostCards }: State): number | null {
  if (!review || starsOf(review) < 3) return null;
  return PRESET_CARDS.find((cards) => cards > view.size.cards && cards <= mostCards) ?? null;
}
