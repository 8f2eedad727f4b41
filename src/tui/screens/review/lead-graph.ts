// The expected lead after each guess of a duel: above the line for one player, below it for the other.
import type { DuelMove } from '../../../analysis/duel-review';
import { shownName } from '../../../messages/game';
import type { PlayerView } from '../../../records/player-view';
import type { Glyphs } from '../../../text/glyphs';
import { widthOf } from '../../../text/width';
import { toneOf } from '../../scene/cards';
import { clamp, type Extent } from '../../scene/geometry';
import { column } from '../../scene/lines';
import type { Line, Span } from '../../scene/scene';

const WIDEST_GUESS = 6;
const NAME_WIDTH = 10;

/** A click on the graph goes to that guess. */
export function leadGraph(
  moves: readonly DuelMove[],
  index: number,
  view: PlayerView,
  { width: room, height }: Extent,
  glyphs: Glyphs,
): Line[] {
  const names = [0, 1].map((player) => shownName(view, player, glyphs));
  const half = Math.max(1, Math.floor(height / 2));
  const nameWidth = Math.min(NAME_WIDTH, Math.max(...names.map(widthOf)) + 1);
  const width = room - nameWidth;
  const top = Math.max(1, Math.ceil(Math.max(...moves.map(({ lead }) => Math.abs(lead)))));
  const columns =
    moves.length > width
      ? width
      : moves.length * Math.min(WIDEST_GUESS, Math.floor(width / moves.length));
  const guessAt = (at: number) => Math.floor((at * moves.length) / columns);
  const marked = Math.floor(((index + 0.5) * columns) / moves.length);

  /** `distance` counts the rows from the line of an even game. */
  function row(player: 0 | 1, distance: number): Line {
    return Array.from({ length: columns }, (_, cell): Span => {
      const at = cell === marked ? index : guessAt(cell);
      const lead = (moves[at]?.lead ?? 0) * (player === 0 ? 1 : -1);
      const halves = clamp(Math.round((2 * half * lead) / top) - 2 * distance, 0, 2);
      const partly = glyphs.halfBlocks?.charAt(player === 0 ? 2 : 1) ?? glyphs.shade;
      const empty = player === 0 && distance === 0 ? glyphs.bars.charAt(0) : ' ';
      return {
        text: [empty, partly, glyphs.block][halves] ?? '',
        tone: at === index ? 'accent' : halves > 0 ? toneOf(view, player) : 'faint',
        target: { key: 'move', index: at },
      };
    });
  }
  const named = (player: 0 | 1, distance: number): Line => [
    {
      text: column(distance === 0 ? (names[player] ?? '') : '', nameWidth, glyphs.cut),
      tone: toneOf(view, player),
    },
    ...row(player, distance),
  ];
  const distances = Array.from({ length: half }, (_, distance) => distance);
  return [
    ...distances.toReversed().map((at) => named(0, at)),
    ...distances.map((at) => named(1, at)),
  ];
}
