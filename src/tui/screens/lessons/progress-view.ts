// How far a list is learnt: its standing, its hardest words, and what falls due.
import { missesText, wordLine } from '../../../messages/lesson';
import { addDays } from '../../../records/dates';
import type { Progress } from '../../../records/progress';
import type { Glyphs } from '../../../text/glyphs';
import { box, columns } from '../../kit/layout';
import { drawn, type Part } from '../../kit/part';
import { barChart, legend, stackedBar, type Bar } from '../../scene/charts';
import type { Extent } from '../../scene/geometry';
import { column, stack } from '../../scene/lines';
import type { Line } from '../../scene/scene';
import type { Context } from '../../screen';

const NARROWEST_PANEL = 38;

export function standingLines(
  { known, learning, unseen }: Progress,
  width: number,
  { glyphs, capabilities }: Context,
): Line[] {
  const parts = [
    { name: 'known', value: known, tone: 'good', glyph: glyphs.block },
    { name: 'learning', value: learning, tone: 'info', glyph: glyphs.darkShade },
    { name: 'unseen', value: unseen, tone: 'faint', glyph: glyphs.shade },
  ] as const;
  const named = parts.map((part) => ({ ...part, name: `${part.value} ${part.name}` }));
  return [
    stackedBar(parts, Math.ceil(0.6 * width)),
    ...legend(named, width, capabilities.colours > 0 ? glyphs.square : null),
  ];
}

function hardestWords({ hardest }: Progress, { width }: Extent, glyphs: Glyphs): Line[] {
  return hardest.map((word): Line => {
    const misses = ` ${missesText(word)}`;
    return [
      { text: column(wordLine([word.front, word.back]), width - misses.length, glyphs.cut) },
      { text: misses, tone: 'quiet' },
    ];
  });
}

function dueChart({ dueByDay, today }: Progress, room: Extent, glyphs: Glyphs): Line[] {
  const top = Math.max(...dueByDay);
  const bars = dueByDay.map((value, day): Bar => {
    const date = String(Number(addDays(today, day).slice(-2)));
    // Two digits fill a narrow column, so only every other day is named.
    const text = room.width >= 3 * dueByDay.length + 5 || day % 2 === 0 ? date : '';
    return {
      value: value || null,
      tone: day === 0 ? 'strong' : 'info',
      captions: [{ text, tone: 'quiet' }],
    };
  });
  return barChart({ bars, top: top + (top % 2), format: String, widestBar: 4 }, room, glyphs);
}

/** The panels that have something to show, side by side as far as they fit. */
export function progressPanels(progress: Progress, { window, glyphs }: Context): Part | null {
  const panel = (heading: string, linesOf: typeof dueChart) =>
    box(
      drawn(3, 14, (rect) => ({ labels: stack(linesOf(progress, rect, glyphs), rect) })),
      { heading },
    );
  const all = [
    ...(progress.hardest.length > 0 ? [panel('Hardest words', hardestWords)] : []),
    ...(progress.dueByDay.some(Boolean) ? [panel('Due in the next two weeks', dueChart)] : []),
  ];
  return all.length > 0
    ? columns(all.slice(-Math.floor((window.width - 2) / NARROWEST_PANEL)))
    : null;
}
