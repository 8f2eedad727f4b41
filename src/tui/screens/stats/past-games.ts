// The list of finished solo games, latest first.
import { starsOf } from '../../../analysis/review';
import { sizeText } from '../../../messages/game';
import { reviewOf, sizeOf, type FinishedRecord } from '../../../records/record';
import type { Glyphs } from '../../../text/glyphs';
import { clock, guesses } from '../../../text/numbers';
import { smallStars } from '../../scene/celebration';
import { scrollStart, type Extent } from '../../scene/geometry';
import { column } from '../../scene/lines';
import type { Line } from '../../scene/scene';

export function pastGames(
  games: readonly FinishedRecord[],
  chosen: number,
  room: Extent,
  glyphs: Glyphs,
): Line[] {
  const from = scrollStart(chosen, games.length, room.height);
  return games.slice(from, from + room.height).map((record, row): Line => {
    const index = from + row;
    const target = { name: 'game', index };
    const text = [
      record.date,
      sizeText(sizeOf(record)).padEnd(4),
      guesses(record.game.guesses).padStart(11),
      clock(record.elapsedMs).padStart(5),
      record.deck,
    ].join('  ');
    return [
      { text: index === chosen ? `${glyphs.pointer} ` : '  ', tone: 'accent', target },
      ...smallStars(starsOf(reviewOf(record)), glyphs).map((span) => ({ ...span, target })),
      {
        text: column(`  ${text}`, room.width - 5, glyphs.cut),
        tone: index === chosen ? 'strong' : 'plain',
        target,
      },
    ];
  });
}
