// How far a list is learnt: its standing, its hardest words, and what falls due.
import { missesText, wordLine } from '../../../messages/lesson';
import { addDays } from '../../../records/dates';
import type { Progress } from '../../../records/progress';
import type { Glyphs } from '../../../text/glyphs';
import { barChart, legend, partedBar, type Bar } from '../../scene/charts';
import type { Extent, Rect } from '../../scene/geometry';
import { column, paragraph, stack } from '../../scene/lines';
import { panel } from '../../scene/page';
import { joinScenes, type Line, type Scene } from '../../scene/scene';
import type { Context } from '../../screen';

const SMALLEST_PANEL: Extent = { width: 38, height: 5 };

function standing(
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
    partedBar(parts, width),
    ...legend(named, width, capabilities.colours > 0 ? glyphs.square : null),
    [],
  ];
}

function hardestWords({ hardest }: Progress, { width }: Extent, glyphs: Glyphs): Line[] {
  if (hardest.length === 0)
    return paragraph({ text: 'No word has been missed.', tone: 'quiet' }, width);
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
  if (top === 0) return paragraph({ text: 'Nothing falls due yet.', tone: 'quiet' }, room.width);
  const bars = dueByDay.map((value, day): Bar => {
    const date = String(Number(addDays(today, day).slice(-2)));
    // Two digits fill a narrow column, so only every other day is named.
    const text = room.width >= 3 * dueByDay.length + 5 || day % 2 === 0 ? date : '';
    return {
      value: value || null,
      tone: day === 0 ? 'accent' : 'info',
      captions: [{ text, tone: 'quiet' }],
    };
  });
  return barChart({ bars, top: top + (top % 2), format: String, widestBar: 4 }, room, glyphs);
}

export function progressScene(progress: Progress, area: Rect, context: Context): Scene {
  const { glyphs } = context;
  const lines = standing(progress, area.width, context);
  const rest = {
    ...area,
    y: area.y + lines.length,
    height: area.height - lines.length,
  };
  const head = { labels: stack(lines, area) };
  if (rest.height < SMALLEST_PANEL.height) return head;

  const due = (rect: Rect) =>
    panel(context, rect, 'Due in the next two weeks', (inside) =>
      stack(dueChart(progress, inside, glyphs), inside),
    );
  const hardest = (rect: Rect) =>
    panel(context, rect, 'Hardest words', (inside) =>
      stack(hardestWords(progress, inside, glyphs), inside),
    );
  if (rest.width < 2 * SMALLEST_PANEL.width) return joinScenes(head, due(rest));
  const half = Math.floor(rest.width / 2);
  return joinScenes(
    head,
    hardest({ ...rest, width: rest.width - half }),
    due({ ...rest, x: rest.x + rest.width - half, width: half }),
  );
}
