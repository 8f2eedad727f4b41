// A step for each board of a climb: green where it was cleared, and partly filled where it ended.
import { CLIMB_CARDS, isAtTop, LEVEL_SCORES } from '../../modes/climb';
import { pairsFound, type PlayerView } from '../../records/player-view';
import { sum } from '../../text/numbers';
import { drawn, type Part } from '../kit/part';
import { clamp, middle } from '../scene/geometry';
import { padCentred, stackCentred } from '../scene/lines';
import type { Label, Line, Span } from '../scene/scene';
import { isTall } from '../scene/window';
import type { Context } from '../screen';

/** How far along the steps a score lies, where 2.5 is the middle of the third. */
function stepsTo(score: number, steps: readonly number[]): number {
  return sum(steps.map((cards, at) => clamp((2 * score - sum(steps.slice(0, at))) / cards, 0, 1)));
}

/** An arrow below the stairs for each level of the computer and for the best, and its name below that. */
function marks(best: number | null, steps: readonly number[], slot: number, up: string): Label[] {
  const all = [
    ...Object.entries(LEVEL_SCORES).map(([text, score]) => ({
      text,
      score,
      tone: 'quiet' as const,
    })),
    ...(best ? [{ text: 'your best', score: best, tone: 'star' as const }] : []),
  ].filter(({ score }) => score <= sum(steps) / 2);
  let [nextArrow, nextName] = [0, 0];
  return all
    .sort((a, b) => a.score - b.score)
    .flatMap(({ text, score, tone }) => {
      const x = Math.max(nextArrow, Math.round(stepsTo(score, steps) * slot) - 2);
      const wanted = Math.min(x - (text.length >> 1), steps.length * slot - text.length);
      const nameAt = Math.max(nextName, wanted);
      [nextArrow, nextName] = [x + 1, nameAt + text.length + 2];
      return [
        { x, y: 0, text: up, tone },
        { x: nameAt, y: 1, text, tone },
      ];
    });
}

/** `risen` is how many steps are lit so far. */
export const stairs = (
  view: PlayerView,
  best: number | null,
  risen: number,
  { window }: Context,
): Part =>
  drawn(2, isTall(window) ? 25 : 11, (rect, { glyphs, capabilities }) => {
    const { board, boards } = view;
    const found = (2 * pairsFound(view)) / view.size.cards;
    const steps = CLIMB_CARDS.slice(0, boards);
    const slot = clamp(Math.floor((rect.width + 1) / boards), 2, 8);
    const hasMarks = rect.height >= 6 && slot * boards >= 30;
    const levels = rect.height - (hasMarks ? 3 : 1);
    const hasGrey = capabilities.colours === 256;

    const cell = (at: number, level: number): Span => {
      const height = Math.ceil((levels * (at + 1)) / boards);
      const share = at >= risen || at > board ? 0 : at < board ? 1 : found;
      const isLit = level < Math.ceil(share * height);
      const glyph = level >= height ? ' ' : isLit || hasGrey ? glyphs.block : glyphs.shade;
      const tone = !isLit ? 'faint' : isAtTop(view) || share < 1 ? 'star' : 'good';
      return { text: glyph.repeat(slot - 1).padEnd(slot), tone };
    };
    const rows = Array.from({ length: levels }, (_, row): Line =>
      steps.map((_, at) => cell(at, levels - 1 - row)),
    );
    const captions = steps.map((cards, at): Span => ({
      text: padCentred(slot > 2 ? String(cards) : '', slot - 1).padEnd(slot),
      tone: at === board ? 'strong' : 'quiet',
    }));
    const [left, below] = [rect.x + middle(rect.width, slot * boards), rect.y + levels + 1];
    const marked = (hasMarks ? marks(best, steps, slot, glyphs.up) : []).map((mark) => ({
      ...mark,
      x: left + mark.x,
      y: below + mark.y,
    }));
    return { labels: [...stackCentred([...rows, captions], rect), ...marked] };
  });
