// The first rows of a list as a table, with the two chosen columns marked.
import type { Preview } from '../../../decks/preview';
import type { Glyphs } from '../../../text/glyphs';
import { widthOf } from '../../../text/width';
import { clamp, type Extent } from '../../scene/geometry';
import { column } from '../../scene/lines';
import type { Line, Tone } from '../../scene/scene';

const GAP = 2;
const NARROWEST = 8;

export function previewTable(
  { columns, rows, front, back }: Preview,
  room: Extent,
  glyphs: Glyphs,
): Line[] {
  const isChosen = (at: number) => front.includes(at) || back.includes(at);
  const all = columns.map((_, at) => at);
  const most = Math.max(1, Math.floor((room.width + GAP) / (NARROWEST + GAP)));
  const shown = [...all.filter(isChosen), ...all.filter((at) => !isChosen(at))]
    .slice(0, most)
    .sort((a, b) => a - b);

  const roleOf = (at: number) => (front.includes(at) ? 'word' : back.includes(at) ? 'answer' : '');
  const toneOf = (at: number): Tone => (isChosen(at) ? 'plain' : 'quiet');
  const isWhole = (cells: readonly string[]) =>
    [front, back].every((side) => side.length === 0 || side.some((at) => cells[at]));
  const headings = columns.map((name, at) => [roleOf(at), name].filter(Boolean).join(': '));
  const body = rows.slice(0, room.height - 1);
  const wanted = shown.map((at) =>
    Math.max(...[headings, ...body].map((cells) => widthOf(cells[at] ?? ''))),
  );
  const widths = shareOut(wanted, room.width - GAP * (shown.length - 1));

  const line = (cells: readonly string[], tone: (at: number) => Tone): Line =>
    shown.map((at, index) => ({
      text:
        ' '.repeat(index === 0 ? 0 : GAP) + column(cells[at] ?? '', widths[index] ?? 0, glyphs.cut),
      tone: tone(at),
    }));
  return [
    line(headings, (at) => (isChosen(at) ? 'strong' : 'quiet')),
    ...body.map((cells) => line(cells, isWhole(cells) ? toneOf : () => 'quiet')),
  ];
}

/** The widest columns are narrowed until all fit. */
function shareOut(wanted: readonly number[], room: number): number[] {
  const within = (limit: number) => wanted.map((width) => clamp(width, 1, limit));
  let limit = room;
  while (limit > 1 && within(limit).reduce((a, b) => a + b, 0) > room) limit--;
  return within(limit);
}
