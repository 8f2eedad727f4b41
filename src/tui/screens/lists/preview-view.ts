// A preview's page: the pairs as they will be played, a row that gave none, and what can be corrected.
import type { Preview } from '../../../decks/preview';
import type { Pair } from '../../../engine/deck';
import { count } from '../../../text/numbers';
import { fitBlocks, gap, heightOf, type Block } from '../../scene/blocks';
import { buttonLines } from '../../scene/buttons';
import { centredIn, clamp, middle, scrollStart } from '../../scene/geometry';
import { cut } from '../../../text/wrap';
import { widthOf } from '../../../text/width';
import { column, lineWidth, paragraphIn, space, stackCentred } from '../../scene/lines';
import { isTall, pageArea } from '../../scene/page';
import { showCard, type Line, type Scene, type Span } from '../../scene/scene';
import type { Context } from '../../screen';
import { rowLine, type OptionRow } from '../option-rows';

const WIDEST = 140;
const SMALLEST_TABLE = 3;

/** Lines of one width keep their left edge when they are centred. */
function aligned(lines: readonly Line[]): Line[] {
  const width = Math.max(...lines.map(lineWidth));
  return lines.map((line) => [...line, space(width - lineWidth(line))]);
}

export const skippedText = ({ line, text, reason }: Preview['skipped'][number]): string =>
  `Line ${line} did not (${reason}): ${text}`;

function countText({ pairCount, skippedCount, skipped: [first] }: Preview): string {
  const rows = count(pairCount + skippedCount, 'row');
  return `${pairCount} of ${rows} became pairs. ${first ? skippedText(first) : ''}`;
}

/** Each pair on a line, with the two faces on either side of the middle. */
function pairLines(pairs: readonly Pair[], width: number, mark: string): Line[] {
  const half = Math.floor((width - 4) / 2);
  return pairs.map(([front, back]) => [
    space(half - widthOf(front)),
    { text: cut(front, half, mark) },
    space(4),
    { text: column(back, half, mark) },
  ]);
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
    .map((row, index) => [
      ...rowLine({ ...row, label: `${row.name} ${row.label}` }, index === focus, width, glyphs),
    ])
    .slice(scrollStart(focus, rows.length, forRows))
    .slice(0, forRows);
  const use = { text: 'Use this list', target: { key: 'enter' }, focused: true };

  const cardRoom: Block = gap(2, pair ? (isLarge ? 10 : 4) : 0);
  const tableRoom: Block = gap(0, preview ? SMALLEST_TABLE : 0);
  const blocks = fitBlocks(
    [
      cardRoom,
      tableRoom,
      {
        lines: preview
          ? paragraphIn(
              { text: countText(preview), tone: 'quiet' },
              { width, height: 2 },
              glyphs.cut,
            )
          : [],
        rank: 0,
      },
      gap(3),
      { lines: notes, rank: 0 },
      gap(4, Number(notes.length > 0)),
      { lines: aligned(options), rank: 0 },
      gap(3),
      { lines: pair ? buttonLines([use], width, isLarge ? 28 : 16, isLarge ? 3 : 1) : [], rank: 1 },
    ],
    area.height,
  );
  const forPairs = SMALLEST_TABLE + Math.max(0, area.height - heightOf(blocks));
  const listed = preview?.pairs.slice(Number(blocks.includes(cardRoom))).slice(0, forPairs) ?? [];
  const table = pairLines(listed, width, glyphs.cut);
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
