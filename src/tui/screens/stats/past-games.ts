// The page of finished games, the latest first.
import { starsOf } from '../../../analysis/review';
import { isSolo } from '../../../engine/game';
import { NO_REVIEW } from '../../../messages/duel';
import { scoreList } from '../../../messages/game';
import { shortDate } from '../../../records/dates';
import { playerView } from '../../../records/player-view';
import {
  hasReview,
  hasStars,
  reviewOf,
  scoreOf,
  seatOf,
  type FinishedRecord,
} from '../../../records/record';
import type { Glyphs } from '../../../text/glyphs';
import { clock } from '../../../text/numbers';
import { padEnd } from '../../../text/width';
import { hinted } from '../../kit/keys';
import { list } from '../../kit/list';
import type { Parts } from '../../kit/part';
import { text } from '../../kit/text';
import { smallStars } from '../../scene/celebration';
import { space } from '../../scene/lines';
import type { Line } from '../../scene/scene';
import type { Binding, Context, Step } from '../../screen';
import { openReview } from '../review/review';
import { shareKey } from '../share';

function resultOf(record: FinishedRecord): string {
  const { mode, game, opponent, elapsedMs } = record;
  if (isSolo(game)) return `${mode.words.score(scoreOf(record).score)} in ${clock(elapsedMs)}`;
  return scoreList(playerView(record)) + (opponent ? ` (${opponent.level})` : '');
}

function lineOf(record: FinishedRecord, glyphs: Glyphs): Line {
  const kind = record.run || record.daily ? record.mode.name : `${record.faces.length} cards`;
  return [
    { text: `${shortDate(record.date).padStart(6)}  `, tone: 'quiet' },
    ...(hasStars(record) ? smallStars(starsOf(reviewOf(record)), glyphs) : [space(3)]),
    { text: `  ${kind.padEnd(10)}${padEnd(resultOf(record), 30)}` },
    { text: `  ${record.deck}`, tone: 'quiet' },
  ];
}

const review = (record: FinishedRecord, { player }: Context): Step<never> =>
  hasReview(record) ? { open: openReview(record, { seat: seatOf(record, player) }) } : {};

export const pastGameKeys = (chosen: FinishedRecord, context: Context): Binding<never>[] => [
  ...(hasReview(chosen)
    ? [{ ...hinted('enter', 'review', () => review(chosen, context)), keys: ['enter', 'v'] }]
    : []),
  ...(isSolo(chosen.game) ? [shareKey(chosen)] : []),
];

export function pastGames(games: readonly FinishedRecord[], context: Context): Parts {
  const chosen = games[context.focus];
  return [
    list(
      games,
      (record) => lineOf(record, context.glyphs),
      (record) => review(record, context),
    ),
    chosen && !isSolo(chosen.game) && !hasReview(chosen) && text(NO_REVIEW, 'quiet'),
  ];
}
