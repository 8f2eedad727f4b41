// The sentences of a climb.
import { CLIMB_CARDS, type Climb } from '../engine/climb';
import { climbResultOf, isBetterClimb, type ClimbResult } from '../records/climb';
import { pairsFound, type PlayerView } from '../records/player-view';
import type { GameRecord } from '../records/record';
import { count } from '../text/numbers';
import { faceAt, faceName } from './game';

export const CLIMB_RULE = 'You have three hearts, and only forgetting a card costs one.';

export const boardLine = ({ board, boards }: Climb): string =>
  `Board ${board + 1} of ${boards}: ${CLIMB_CARDS[board] ?? 0} cards.`;

export const heartsLine = ({ hearts }: Climb): string => `${count(hearts, 'heart')} left.`;

export const clearedLine = ({ isHeartBack }: Climb): string =>
  isHeartBack ? 'Cleared, and a heart comes back.' : 'Cleared!';

/** What the last guess forgot, or null if it cost no heart. */
export function lapseLine(view: PlayerView): string | null {
  const { lapse, last } = view;
  if (!lapse || !last) return null;
  const [face, place] = [faceName(lapse.face, view), lapse.card + 1];
  if (!lapse.isPartner) return `You had seen the ${face} at ${place} before.`;
  const which = lapse.face === faceAt(view, last.cards[0]) ? 'other' : 'matching';
  return `You had seen the ${which} ${face}, at ${place}.`;
}

export function lapseLines(view: PlayerView): string[] {
  const line = lapseLine(view);
  return line && view.climb ? [line, heartsLine(view.climb)] : [];
}

export const climbEndLine = ({ score }: Climb): string =>
  `Your climb ends with ${count(score, 'pair')}.`;

export function reachLine(view: PlayerView, { board, boards, hearts }: Climb): string {
  if (hearts > 0)
    return boards > 1 ? `You cleared all ${boards} boards!` : 'You cleared the board!';
  const found = `${pairsFound(view)} of the ${view.size.cards / 2} pairs`;
  return board === 0
    ? `You found ${found}.`
    : `You cleared ${count(board, 'board')}, and ${found} on the next.`;
}

export const isNewBest = (record: GameRecord, best: ClimbResult | null): boolean =>
  !record.isUnranked && best !== null && isBetterClimb(climbResultOf(record), best);

/** How a climb stands to the best of the others. */
export function standingLine(record: GameRecord, best: ClimbResult | null): string {
  const { score, seconds } = climbResultOf(record);
  if (record.isUnranked) return 'Practice: you had seen these boards.';
  if (!best) return 'That is the score to beat.';
  if (score > best.score) return `Your best, by ${score - best.score}!`;
  if (score < best.score) return `${best.score - score} short of your best, ${best.score}.`;
  return seconds < best.seconds
    ? `Your best, by ${count(best.seconds - seconds, 'second')}!`
    : 'As many as your best.';
}
