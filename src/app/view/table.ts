// The frame that play, the last screen and the review share: a title, the cards, and bars below.
import { sizeOf, type GameRecord } from '../../records/record';
import { rowsOf } from '../../engine/size';
import { GLYPHS } from '../../text/glyphs';
import { cut } from '../../text/wrap';
import { traitsOf } from '../../messages/game';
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
export function spareLines({ window }: Model, record: GameRecord, bars: number): number {
  return window.height - TITLE_HEIGHT - bars - rowsOf(sizeOf(record)) * SMALLEST_CARD.height;
}

export function layTable(
  model: Model,
  record: GameRecord,
  table: Table,
): { area: Extent; labels: Label[] } {
  const { width, height } = model.window;
  const barsTop = height - table.bars.length;
  const reserved = Math.min(table.reserved, spareLines(model, record, table.bars.length));
  // A message that outgrows its lines covers the cards, rather than be cut.
  const message = table.message
    .slice(0, barsTop - TITLE_HEIGHT)
    .map((line) => centred(line, width))
    .map((line) => [...line, space(width - lineWidth(line))]);
  return {
    area: { width, height: barsTop - TITLE_HEIGHT - reserved },
    labels: [
      ...place(titleOf(model, record, table.title), 1, 0),
      ...stack(message, 0, barsTop - Math.max(reserved, message.length)),
      ...stack(
        table.bars.map((line) => centred(line, width)),
        0,
        barsTop,
      ),
    ],
  };
}

function titleOf(model: Model, record: GameRecord, instead: Span | null): Line {
  const fit = (text: string, room: number) => cut(text, room, GLYPHS[model.charset].cut);
  if (instead) return [{ ...instead, text: fit(instead.text, textWidth(model)) }];
  const name = 'Memory   ';
  return [
    { text: name, tone: 'accent' },
    { text: fit(traitsOf(record).join('   '), textWidth(model) - name.length), tone: 'quiet' },
  ];
}
