// Where the cards of a board lie.
import { hasPicture } from '../../decks/picture-faces';
import { rowsOf, type Size } from '../../engine/size';
import { widthOf } from '../../text/width';
import { fit } from '../../text/wrap';
import { clamp, holds, middle, type Extent, type Rect } from './geometry';
import { canDrawLarge } from './large-letters';
import { PAGE_NEEDS } from './page';

/** A frame around one line, with room for a number of two digits. */
const SMALLEST_CARD: Extent = { width: 5, height: 3 };

/** The largest picture, with its edges. */
const TALLEST_CARD = 27;
/** A word looks lost on a card that is much taller than it needs. */
const TALL_ENOUGH_FOR_WORDS = 9;

/** Below this width the message and the status bar take two lines each. */
const ROOMY_WIDTH = 76;

export const linesPerBar = ({ width }: Extent): number => (width < ROOMY_WIDTH ? 2 : 1);

/** The least room for the cards alone. */
export const cardsNeed = (size: Size): Extent => ({
  width: size.columns * SMALLEST_CARD.width,
  height: rowsOf(size) * SMALLEST_CARD.height,
});

/** The window for a board, its title, message, status bar and hints, growing from this one. */
export function boardNeeds(size: Size, window: Extent): Extent {
  const cards = cardsNeed(size);
  const width = Math.max(PAGE_NEEDS.width, cards.width);
  const bars = 2 * linesPerBar({ width: Math.max(width, window.width), height: 0 });
  return { width, height: cards.height + bars + 2 };
}

export const widestOf = (faces: readonly string[]): number => Math.max(...faces.map(widthOf));

/** Faces that grow with their card, unlike words. */
const areDrawn = (faces: readonly string[]) =>
  faces.every((face) => canDrawLarge(face) || hasPicture(face));

function cardExtent(size: Size, area: Extent, faces: readonly string[]): Extent & { gap: number } {
  const roomWith = (gap: number) => Math.floor((area.width + gap) / size.columns) - gap;
  const gap = roomWith(2) >= 15 ? 2 : roomWith(1) >= SMALLEST_CARD.width ? 1 : 0;
  const widest = Math.max(SMALLEST_CARD.width, roomWith(gap));
  const tallest = clamp(Math.floor(area.height / rowsOf(size)), SMALLEST_CARD.height, TALLEST_CARD);
  const longest = widestOf(faces);

  if (longest > widest - 2) {
    const lines = Math.ceil(longest / (widest - 2)) + 1;
    return {
      width: widest,
      height: Math.min(tallest, Math.max(TALL_ENOUGH_FOR_WORDS, lines + 4)),
      gap,
    };
  }
  // A cell is about twice as tall as it is wide, and an odd width has a middle cell.
  const height = Math.min(
    tallest,
    widest,
    areDrawn(faces) ? Math.ceil(widest * 0.75) + 1 : TALL_ENOUGH_FOR_WORDS,
  );
  // A picture leaves room at its sides for its emoji and the card's number.
  const margins = faces.some(hasPicture) ? 5 : 3;
  const wanted = Math.max(2 * height + margins, longest + 6, longest > 2 ? 4 * height : 0);
  return { width: Math.min(widest, wanted | 1), height, gap };
}

/** Where each card lies in an area. Painting and clicking both go by these rectangles. */
export function layOutCards(size: Size, area: Rect, faces: readonly string[]): Rect[] {
  const { width, height, gap } = cardExtent(size, area, faces);
  const left = area.x + middle(area.width, size.columns * (width + gap) - gap);
  const top = area.y + Math.max(0, middle(area.height, rowsOf(size) * height));
  return Array.from({ length: size.cards }, (_, card) => ({
    x: left + (card % size.columns) * (width + gap),
    y: top + Math.floor(card / size.columns) * height,
    width,
    height,
  }));
}

/** The columns that break and cut the fewest words. The usual shape wins a tie, and then a full grid. */
export function bestColumns(usual: Size, area: Extent, faces: readonly string[]): number {
  if (widestOf(faces) <= SMALLEST_CARD.width - 2) return usual.columns;
  const harm = (size: Size) => {
    const { width, height } = cardExtent(size, area, faces);
    return faces.reduce((sum, face) => sum + harmTo(face, width - 2, height - 2), 0);
  };
  const emptyPlaces = (size: Size) => rowsOf(size) * size.columns - size.cards;
  const others = Array.from({ length: usual.cards }, (_, index) => ({
    ...usual,
    columns: index + 1,
  }))
    .filter((size) => holds(area, cardsNeed(size)) && emptyPlaces(size) < rowsOf(size))
    .sort(
      (a, b) =>
        emptyPlaces(a) - emptyPlaces(b) ||
        Math.abs(a.columns - usual.columns) - Math.abs(b.columns - usual.columns),
    );
  const ranked = [usual, ...others].map((size) => ({ size, harm: harm(size) }));
  return ranked.reduce((best, next) => (next.harm < best.harm ? next : best)).size.columns;
}

/** Each break inside a word counts one, and a cut by how much it hides. */
function harmTo(face: string, width: number, height: number): number {
  const CUT = '~';
  const shown = fit(face, width, height, CUT);
  const breaks = shown.filter((line) => line.endsWith('-')).length;
  if (!shown.at(-1)?.endsWith(CUT)) return breaks;
  return breaks + 1 + 4 * (1 - widthOf(shown.join('')) / widthOf(face));
}
