// Words as plain lines, where cards would not fit or would be too loud.
import type { Glyphs } from '../../../text/glyphs';
import { cut } from '../../../text/wrap';
import type { Extent } from '../../scene/geometry';
import { paragraph } from '../../scene/lines';
import type { Line } from '../../scene/scene';

/** Whole if there is room, or else one line each, and then a count of the rest. */
export function wordList(words: readonly string[], room: Extent, glyphs: Glyphs): Line[] {
  const whole = words.flatMap((text) => paragraph({ text }, room.width));
  if (whole.length <= room.height) return whole;
  const lines = words.map((word): Line => [{ text: cut(word, room.width, glyphs.cut) }]);
  if (lines.length <= room.height) return lines;
  const shown = lines.slice(0, Math.max(0, room.height - 1));
  const rest = `and ${lines.length - shown.length} more${glyphs.cut}`;
  return [...shown, [{ text: rest, tone: 'quiet' }]];
}
