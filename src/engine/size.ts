import { accept, refuse, type Result } from './result';

export const MAX_CARDS = 52;

/** Cards fill the columns in reading order, so only the last row can be short. */
export interface Size {
  readonly cards: number;
  readonly columns: number;
}

/** What fits a window of 80x24. */
const MAX_ROWS = 6;
/** The most columns for each row. A wider board looks like a strip. */
const MAX_STRETCH = 3.5;

const RULE = `an even number between 2 and ${MAX_CARDS}`;

export const rowsOf = (size: Size): number => Math.ceil(size.cards / size.columns);

export const isCardCount = (cards: number): boolean =>
  cards >= 2 && cards <= MAX_CARDS && cards % 2 === 0;

/** The shape with the fewest empty places and, among those, the squarest. */
export function sizeFor(cards: number): Size {
  let best = { cards, columns: cards };
  let fewest = Infinity;
  for (let rows = 1; rows <= MAX_ROWS; rows++) {
    const columns = Math.ceil(cards / rows);
    const empty = rows * columns - cards;
    if (rows <= columns && columns <= rows * MAX_STRETCH && empty <= fewest) {
      best = { cards, columns };
      fewest = empty;
    }
  }
  return best;
}

/** Reads a count, `16`, or rows by columns, `2x6`. */
export function parseSize(text: string): Result<Size> {
  const typed = text.trim();
  if (/^[+-]?\d+$/.test(typed)) {
    const cards = Number(typed);
    return isCardCount(cards) ? accept(sizeFor(cards)) : refuse(`${typed} is not ${RULE}.`);
  }
  if (typed === '') return refuse(`An empty answer is not ${RULE}.`);
  const shape = /^(\d{1,4})\s*[x×*]\s*(\d{1,4})$/i.exec(typed);
  if (!shape) return refuse(`"${typed}" is not ${RULE}, nor a shape like 4x4.`);
  const columns = Number(shape[2]);
  const cards = Number(shape[1]) * columns;
  return isCardCount(cards)
    ? accept({ cards, columns })
    : refuse(`${typed} makes ${cards}, which is not ${RULE}.`);
}

/** Whether a size was typed as a count, which leaves its shape open. */
export const isCount = (text: string): boolean => !/[x×*]/i.test(text);

/** `4x6` for a full grid, and the count alone where the last row is short. */
export function formatSize(size: Size): string {
  return size.cards % size.columns === 0 ? `${rowsOf(size)}x${size.columns}` : `${size.cards}`;
}

/** The card one step away, wrapping within its row or column. */
export function stepFrom(size: Size, card: number, right: number, down: number): number {
  const row = Math.floor(card / size.columns);
  const column = card % size.columns;
  const inRow = Math.min(size.columns, size.cards - row * size.columns);
  const inColumn = Math.ceil((size.cards - column) / size.columns);
  return ((row + down + inColumn) % inColumn) * size.columns + ((column + right + inRow) % inRow);
}

/** The cards directly beside, above and below one. */
export function neighboursOf(size: Size, card: number): number[] {
  const column = card % size.columns;
  const around = [card - size.columns, card + size.columns];
  if (column > 0) around.push(card - 1);
  if (column < size.columns - 1) around.push(card + 1);
  return around.filter((other) => other >= 0 && other < size.cards);
}
