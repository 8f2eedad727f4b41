// The expected lead after each guess of a duel: above the line for one player, below it for the other.
import type { DuelMove } from '../../../analysis/duel-review';
import type { Glyphs } from '../../../text/glyphs';
import { cut } from '../../../text/wrap';
import { clamp, type Extent } from '../../scene/geometry';
import { space } from '../../scene/lines';
import type { Line, Span } from '../../scene/scene';

const WIDEST_GUESS = 6;

/** A click on the graph goes to that guess. */
export function leadGraph(
  moves: readonly DuelMove[],
  index: number,
  names: readonly string[],
  { width, height }: Extent,
  glyphs: Glyphs,
): Line[] {
  const hasNames = height >= 5;
  const half = Math.max(1, Math.floor((height - (hasNames ? 3 : 1)) / 2));
  const top = Math.max(1, Math.ceil(Math.max(...moves.map(({ lead }) => Math.abs(lead)))));
  const columns =
    moves.length > width
      ? width
      : moves.length * Math.min(WIDEST_GUESS, Math.floor(width / moves.length));
  const guessAt = (column: number) => Math.floor((column * moves.length) / columns);
  const marked = Math.floor(((index + 0.5) * columns) / moves.length);

  /** `distance` counts the rows from the line of an even game. */
  function row(player: 0 | 1, distance: number): Line {
    return Array.from({ length: columns }, (_, column): Span => {
      const at = column === marked ? index : guessAt(column);
      const lead = (moves[at]?.lead ?? 0) * (player === 0 ? 1 : -1);
      const halves = clamp(Math.round((2 * half * lead) / top) - 2 * distance, 0, 2);
      const partly = glyphs.halfBlocks?.charAt(player === 0 ? 2 : 1) ?? glyphs.shade;
      const empty = player === 0 && distance === 0 ? glyphs.bars.charAt(0) : ' ';
      return {
        text: [empty, partly, glyphs.block][halves] ?? '',
        tone: halves > 0 ? { player } : 'faint',
        target: { key: 'move', index: at },
      };
    });
  }
  const name = (player: number): Line => [
    { text: cut(`${names[player] ?? ''} ahead`, width, glyphs.cut), tone: { player } },
  ];
  const distances = Array.from({ length: half }, (_, distance) => distance);
  return [
    ...(hasNames ? [name(0)] : []),
    ...distances.toReversed().map((distance) => row(0, distance)),
    ...distances.map((distance) => row(1, distance)),
    [space(marked), { text: glyphs.up, tone: 'accent' } as const],
    ...(hasNames ? [name(1)] : []),
  ].slice(0, height);
}
