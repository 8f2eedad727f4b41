// The page of finished games, the latest first.
import { starsOf } from '../../../analysis/review';
import { isSolo } from '../../../engine/game';
import { NO_REVIEW } from '../../../messages/duel';
import { scoreList } from '../../../messages/game';
import { shortDate } from '../../../records/dates';
import { playerView } from '../../../records/player-view';
import { climbOf, hasReview, reviewOf, type FinishedRecord } from '../../../records/record';
import type { Glyphs } from '../../../text/glyphs';
import { clock, count, guesses } from '../../../text/numbers';
import { padEnd } from '../../../text/width';
import { hinted } from '../../kit/keys';
import { list } from '../../kit/list';
import { drawn, type Parts } from '../../kit/part';
import { text } from '../../kit/text';
import { smallStars } from '../../scene/celebration';
import { space } from '../../scene/lines';
import type { Line } from '../../scene/scene';
import type { Context, Step } from '../../screen';
import { openReview } from '../review/review';
import { shareKey } from '../share';

function resultOf(record: FinishedRecord): string {
  const { game, opponent, elapsedMs } = record;
  const climb = climbOf(record);
  if (climb) return `${count(climb.score, 'pair')} in ${clock(elapsedMs)}`;
  if (isSolo(game)) return `${guesses(game.guesses)} in ${clock(elapsedMs)}`;
  return scoreList(playerView(record)) + (opponent ? ` (${opponent.level})` : '');
}

function lineOf(record: FinishedRecord, glyphs: Glyphs): Line {
  const kind = record.climb ? 'climb' : record.daily ? 'daily' : `${record.faces.length} cards`;
  const hasStars = isSolo(record.game) && !record.climb;
  return [
    { text: `${shortDate(record.date).padStart(6)}  `, tone: 'quiet' },
    ...(hasStars ? smallStars(starsOf(reviewOf(record)), glyphs) : [space(3)]),
    { text: `  ${kind.padEnd(10)}${padEnd(resultOf(record), 30)}` },
    { text: `  ${record.deck}`, tone: 'quiet' },
  ];
}

const review = (record: FinishedRecord): Step<never> =>
  hasReview(record) ? { open: openReview(record) } : {};

export function pastGames(games: readonly FinishedRecord[], { focus, glyphs }: Context): Parts {
  const chosen = games[focus];
  if (!chosen) return [];
  const keys = [
    ...(hasReview(chosen)
      ? [{ ...hinted('enter', 'review', () => review(chosen)), keys: ['enter', 'v'] }]
      : []),
    ...(isSolo(chosen.game) ? [shareKey(chosen)] : []),
  ];
  return [
    list(games, (record) => lineOf(record, glyphs), review),
    !hasReview(chosen) && text(NO_REVIEW, 'quiet'),
    drawn(0, 0, () => ({ keys })),
  ];
}
