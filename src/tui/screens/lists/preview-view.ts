// A preview's page: the first pair as cards, the rows that it came from, and what can be corrected.
import type { Preview } from '../../../decks/preview';
import { count } from '../../../text/numbers';
import { fitBlocks, gap, heightOf, type Block } from '../../scene/blocks';
import { buttonLines } from '../../scene/buttons';
import { centredIn, clamp, middle, scrollStart } from '../../scene/geometry';
import { lineWidth, paragraphIn, space, stackCentred } from '../../scene/lines';
import { isTall, pageArea } from '../../scene/page';
import { showCard, type Line, type Scene, type Span } from '../../scene/scene';
import type { Context } from '../../screen';
import { rowLine, type OptionRow } from '../option-rows';
import { previewTable } from './preview-table';

const WIDEST = 140;
const SMALLEST_TABLE = 3;

/** Lines of one width keep their left edge when they are centred. */
function aligned(lines: readonly Line[]): Line[] {
  const width = Math.max(...lines.map(lineWidth));
  return lines.map((line) => [...line, space(width - lineWidth(line))]);
}

function countLine({ pairs, skipped }: Preview): Line {
  const rest = skipped > 0 ? `, ${count(skipped, 'line')} skipped` : '';
  return [{ text: count(pairs.length, 'pair') + rest, tone: 'quiet' }];
}

export function previewScene(
  preview: Preview | null,
  news: Span,
  rows: readonly OptionRow<never>[],
  focus: number,
  { window, glyphs }: Context,
): Scene {
  const page = pageArea(window, WIDEST);
  const area = { ...page, height: page.height + 1 };
  const { width } = area;
  const isLarge = isTall(window);
  const [pair] = preview?.pairs ?? [];
  const notes = news.text
    ? paragraphIn(news, { width, height: clamp(area.height - 5, 1, isLarge ? 6 : 3) }, glyphs.cut)
    : [];
  const forRows = Math.max(1, area.height - SMALLEST_TABLE - notes.length - 1);
  const options = rows
    .map((row, index) => rowLine(row, index === focus, width, glyphs))
    .slice(scrollStart(focus, rows.length, forRows))
    .slice(0, forRows);
  const use = { text: 'Use this list', target: { key: 'enter' }, focused: true };

  const cardRoom: Block = gap(2, pair ? (isLarge ? 10 : 4) : 0);
  const tableRoom: Block = gap(0, preview ? SMALLEST_TABLE : 0);
  const blocks = fitBlocks(
    [
      cardRoom,
      tableRoom,
      { lines: preview ? [countLine(preview)] : [], rank: 0 },
      gap(3),
      { lines: notes, rank: 0 },
      gap(4, Number(notes.length > 0)),
      { lines: aligned(options), rank: 0 },
      gap(3),
      { lines: pair ? buttonLines([use], width, isLarge ? 28 : 16, isLarge ? 3 : 1) : [], rank: 1 },
    ],
    area.height,
  );
  const forTable = { width, height: SMALLEST_TABLE + Math.max(0, area.height - heightOf(blocks)) };
  const table = preview ? previewTable(preview, forTable, glyphs) : [];
  const lines = blocks.flatMap((block) => (block === tableRoom ? table : block.lines));
  const all = centredIn(area, { width, height: Math.min(area.height, lines.length) });

  const card = { width: Math.floor(width / 3), height: cardRoom.lines.length - 1 };
  const left = all.x + middle(width, 2 * card.width + 2);
  const faces = pair && blocks.includes(cardRoom) ? pair : [];
  return {
    labels: stackCentred(lines, all),
    cards: faces.map((face, side) =>
      showCard({ ...card, x: left + side * (card.width + 2), y: all.y }, face),
    ),
  };
}
