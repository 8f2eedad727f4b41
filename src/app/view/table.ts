// The frame that play, the last screen and the review share: a title, the cards, and bars below.
import { sizeOf, type Round } from '../../engine/round';
import { rowsOf } from '../../engine/size';
import { GLYPHS } from '../../text/glyphs';
import { cut } from '../../text/wrap';
import { traitsOf } from '../../words/game';
import { SMALLEST_CARD, TITLE_HEIGHT, type Extent } from '../layout';
import type { Model } from '../model';
import { centred, lineWidth, place, space, stack, type Label, type Line, type Span } from './scene';

export interface Table {
  readonly title: Span | null;
  readonly message: readonly Line[];
  /** Lines kept free for messages, so that the cards do not move when a long one comes. */
  readonly reserved: number;
  readonly bars: readonly Line[];
}

/** The width for text, inside a margin of one cell. */
export const textWidth = ({ window }: Model): number => window.width - 2;

/** The lines that are left for a message once the cards are as small as they go. */
export function spareLines({ window }: Model, round: Round, bars: number): number {
  return window.height - TITLE_HEIGHT - bars - rowsOf(sizeOf(round)) * SMALLEST_CARD.height;
}

export function layTable(
  model: Model,
  round: Round,
  table: Table,
): { area: Extent; labels: Label[] } {
  const { width, height } = model.window;
  const barsTop = height - table.bars.length;
  const reserved = Math.min(table.reserved, spareLines(model, round, table.bars.length));
  // A message that outgrows its lines covers the cards, rather than be cut.
  const message = table.message
    .slice(0, barsTop - TITLE_HEIGHT)
    .map((line) => centred(line, width))
    .map((line) => [...line, space(width - lineWidth(line))]);
  return {
    area: { width, height: barsTop - TITLE_HEIGHT - reserved },
    labels: [
      ...place(titleOf(model, round, table.title), 1, 0),
      ...stack(message, 0, barsTop - Math.max(reserved, message.length)),
      ...stack(
        table.bars.map((line) => centred(line, width)),
        0,
        barsTop,
      ),
    ],
  };
}

function titleOf(model: Model, round: Round, instead: Span | null): Line {
  const fit = (text: string, room: number) => cut(text, room, GLYPHS[model.charset].cut);
  if (instead) return [{ ...instead, text: fit(instead.text, textWidth(model)) }];
  const name = 'Memory   ';
  return [
    { text: name, tone: 'accent' },
    { text: fit(traitsOf(round).join('   '), textWidth(model) - name.length), tone: 'quiet' },
  ];
}
