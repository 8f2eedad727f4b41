// The list of finished games, latest first.
import { starsOf } from '../../../analysis/review';
import { isSolo } from '../../../engine/game';
import { NO_REVIEW } from '../../../messages/duel';
import { scoreList, sizeText } from '../../../messages/game';
import { playerView } from '../../../records/player-view';
import { reviewOf, sizeOf, type FinishedRecord } from '../../../records/record';
import type { Glyphs } from '../../../text/glyphs';
import { clock, guesses } from '../../../text/numbers';
import { padEnd, widthOf } from '../../../text/width';
import { smallStars } from '../../scene/celebration';
import { scrollStart, type Extent } from '../../scene/geometry';
import { column, space } from '../../scene/lines';
import type { Line } from '../../scene/scene';
import { note } from './panels';

const scoreText = (record: FinishedRecord): string =>
  isSolo(record.game)
    ? `${guesses(record.game.guesses).padStart(11)}  ${clock(record.elapsedMs).padStart(5)}`
    : scoreList(playerView(record)) + (record.opponent ? ` (${record.opponent.level})` : '');

export function pastGames(
  games: readonly FinishedRecord[],
  chosen: number,
  room: Extent,
  glyphs: Glyphs,
): Line[] {
  const isOfMany = (games[chosen]?.game.rules.players ?? 1) > 2;
  const why = isOfMany ? note(NO_REVIEW, room) : [];
  const height = Math.max(1, room.height - why.length);
  const from = scrollStart(chosen, games.length, height);
  const shown = games.slice(from, from + height);
  const scoreWidth = Math.max(...shown.map((record) => widthOf(scoreText(record))));
  const rows = shown.map((record, row): Line => {
    const index = from + row;
    const target = { key: 'game', index };
    const isAlone = isSolo(record.game);
    const size = sizeText(sizeOf(record)).padEnd(4);
    const text = [record.date, size, padEnd(scoreText(record), scoreWidth), record.deck].join('  ');
    const stars = isAlone ? smallStars(starsOf(reviewOf(record)), glyphs) : [space(3)];
    return [
      { text: index === chosen ? `${glyphs.pointer} ` : '  ', tone: 'accent', target },
      ...stars.map((span) => ({ ...span, target })),
      {
        text: column(`  ${text}`, room.width - 5, glyphs.cut),
        tone: index === chosen ? 'strong' : 'plain',
        target,
      },
    ];
  });
  return [...rows, ...why];
}
