// The sentences of a run of boards, and of hearts.
import { leadOver } from '../records/mode';
import type { PlayerView } from '../records/player-view';
import { scoreOf, type GameRecord } from '../records/record';
import type { Standing } from '../records/standing';
import { count } from '../text/numbers';
import { faceAt, faceName } from './game';

export const boardLine = ({ board, boards, size }: PlayerView): string =>
  `Board ${board + 1} of ${boards}: ${size.cards} cards.`;

export const heartsLine = ({ hearts }: PlayerView): string =>
  `${count(hearts?.left ?? 0, 'heart')} left.`;

export const clearedLine = ({ hearts }: PlayerView): string =>
  hearts?.isOneBack ? 'Cleared, and a heart comes back.' : 'Cleared!';

export const SECOND_LOOK = 'After the break, here is a second look at the cards that you had seen.';

/** What the last guess forgot, or null if it cost no heart. */
export function lapseLine(view: PlayerView): string | null {
  const { lapse, last } = view;
  if (!lapse || !last) return null;
  const [face, place] = [faceName(lapse.face, view), lapse.card + 1];
  if (!lapse.isPartner)
    return `You had seen the ${face} at ${place} before, so it could not match.`;
  const which = lapse.face === faceAt(view, last.cards[0]) ? 'other' : 'matching';
  return `You had seen the ${which} ${face}, at ${place}.`;
}

export function lapseLines(view: PlayerView): string[] {
  const line = lapseLine(view);
  return line ? [line, heartsLine(view)] : [];
}

export const partnerLines = (view: PlayerView): string[] =>
  view.partnerFace === null
    ? []
    : [`It goes with ${faceName(view.partnerFace, view).replace(/^photo$/, 'a photo')}.`];

/** How a run stands to the best of the others. */
export function rankLine(record: GameRecord, { bestRun }: Standing): string {
  const { score, seconds } = scoreOf(record);
  if (record.isUnranked) return 'Practice: you had seen these boards.';
  if (!bestRun)
    return record.beat === null
      ? `Next time, beat ${record.mode.words.score(score)}.`
      : 'It was your first.';
  const lead = leadOver(record.mode, score, bestRun.score);
  if (lead > 0) return `Your best, by ${lead}!`;
  if (lead < 0) return `${-lead} short of your best, ${bestRun.score}.`;
  return seconds < bestRun.seconds
    ? `Your best, by ${count(bestRun.seconds - seconds, 'second')}!`
    : 'As many as your best.';
}
