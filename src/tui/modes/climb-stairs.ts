// A step for each board of a climb: green where it was cleared, and partly filled where it ended.
import { CLIMB_CARDS } from '../../modes/climb';
import { pairsFound, type PlayerView } from '../../records/player-view';
import { drawn, type Part } from '../kit/part';
import { clamp } from '../scene/geometry';
import { padCentred, stackCentred } from '../scene/lines';
import type { Line, Span } from '../scene/scene';
import { isTall } from '../scene/window';
import type { Context } from '../screen';

/** `risen` is how many steps are lit so far. */
export const stairs = (view: PlayerView, risen: number, { window }: Context): Part =>
  drawn(2, isTall(window) ? 23 : 12, (rect, { glyphs, capabilities }) => {
    const { board, boards } = view;
    const found = (2 * pairsFound(view)) / view.size.cards;
    const steps = CLIMB_CARDS.slice(0, boards);
    const slot = clamp(Math.floor((rect.width + 1) / boards), 2, 8);
    const levels = rect.height - 1;
    const hasGrey = capabilities.colours === 256;

    const cell = (at: number, level: number): Span => {
      const height = Math.ceil((levels * (at + 1)) / boards);
      const share = at >= risen || at > board ? 0 : at < board ? 1 : found;
      const isLit = level < Math.ceil(share * height);
      const glyph = level >= height ? ' ' : isLit || hasGrey ? glyphs.block : glyphs.shade;
      const tone = !isLit ? 'faint' : share === 1 ? 'good' : 'accent';
      return { text: glyph.repeat(slot - 1).padEnd(slot), tone };
    };
    const rows = Array.from({ length: levels }, (_, row): Line =>
      steps.map((_, at) => cell(at, levels - 1 - row)),
    );
    const captions = steps.map((cards, at): Span => ({
      text: padCentred(slot > 2 || at === board ? String(cards) : '', slot - 1).padEnd(slot),
      tone: at === board ? 'strong' : 'quiet',
    }));
    return { labels: stackCentred([...rows, captions], rect) };
  });
