// Where the cards of a board lie. They never touch, and the cursor stands in the gap between them.
import { hasPicture, PICTURE_FACES } from '../../decks/picture-faces';
import { rowsOf, sizeFor, type Size } from '../../engine/size';
import type { PlayerView } from '../../records/player-view';
import { PRESET_CARDS } from '../../records/setup';
import { widthOf } from '../../text/width';
import { fit } from '../../text/wrap';
import { clamp, holds, middle, type Extent, type Rect } from './geometry';
import { canDrawLarge } from './large-letters';
import { PAGE_NEEDS } from './window';

/** A row for the face, and one for the number. */
const SMALLEST_CARD: Extent = { width: 4, height: 2 };
/** The largest picture, with its margin. */
const TALLEST_CARD = 25;
/** A word looks lost on a card that is much taller than it needs. */
const TALL_ENOUGH_FOR_WORDS = 9;
const CLEAR_PIXELS = 16;
/** The message, the status bar and the hints. */
const LINES_BELOW = 3;

/** The least room for the cards, and for the cursor above and below them. */
export const cardsNeed = (size: Size): Extent => ({
  width: size.columns * (SMALLEST_CARD.width + 1),
  height: rowsOf(size) * (SMALLEST_CARD.height + 1) + 1,
});

export function boardNeeds(size: Size): Extent {
  const { width, height } = cardsNeed(size);
  return {
    width: Math.max(PAGE_NEEDS.width, width),
    height: Math.max(PAGE_NEEDS.height, height + LINES_BELOW),
  };
}

/** The faces as a layout has to think of them: a photo needs the room of a picture, whatever its name. */
export const facesToFit = ({ faceSet, photoFaces }: PlayerView): string[] =>
  faceSet.map((face) => (photoFaces.includes(face) ? (PICTURE_FACES[0] ?? face) : face));

export const widestOf = (faces: readonly string[]): number => Math.max(...faces.map(widthOf));

/** A face keeps a margin, unless a word of it would have to be broken for that. */
export function roomForWords({ width, height }: Extent, face: string, isNumbered: boolean): Extent {
  const lines = height - Number(isNumbered);
  const inside = fit(face, width - 2, lines, '~');
  const isWhole = inside.join(' ') === face;
  return { width: isWhole ? width - 2 : width, height: lines };
}

/** Faces that grow with their card, unlike words. */
const areDrawn = (faces: readonly string[]) =>
  faces.every((face) => canDrawLarge(face) || hasPicture(face));

function cardExtent(size: Size, area: Extent, faces: readonly string[]): Extent & { gap: number } {
  const roomWith = (gap: number) => Math.floor((area.width - 2 + gap) / size.columns) - gap;
  const longest = widestOf(faces);
  const gap = roomWith(2) >= Math.max(7, Math.min(longest, 16)) ? 2 : 1;
  const widest = Math.max(SMALLEST_CARD.width, roomWith(gap));
  const tallest = clamp(
    Math.floor((area.height - 1) / rowsOf(size)) - 1,
    SMALLEST_CARD.height,
    TALLEST_CARD,
  );

  // A cell is about twice as tall as it is wide.
  const forWords = Math.max(TALL_ENOUGH_FOR_WORDS, Math.ceil(longest / widest) + 3);
  const height = Math.min(tallest, areDrawn(faces) ? Math.ceil(0.7 * widest) : forWords);
  const wanted = Math.max(Math.ceil(2.4 * height) + 3, longest + 4, longest > 2 ? 4 * height : 0);
  return { width: Math.min(widest, wanted | 1), height, gap };
}

/** The largest usual count on which pictures in blocks, two pixels to a cell, can be told apart, or else the least. */
export function mostClearCards(window: Extent): number {
  const area = { ...window, height: window.height - LINES_BELOW };
  const clear = PRESET_CARDS.filter((cards) => {
    const { width, height } = cardExtent(sizeFor(cards), area, PICTURE_FACES.slice(0, 1));
    return Math.min(width, 2 * height) >= CLEAR_PIXELS;
  });
  return Math.max(Math.min(...PRESET_CARDS), ...clear);
}

/** Where each card lies in an area. Painting and clicking both go by these rectangles. */
export function layOutCards(size: Size, area: Rect, faces: readonly string[]): Rect[] {
  const { width, height, gap } = cardExtent(size, area, faces);
  const left = area.x + Math.ceil((area.width - size.columns * (width + gap) + gap) / 2);
  const top = area.y + Math.max(1, middle(area.height, rowsOf(size) * (height + 1) - 1));
  return Array.from({ length: size.cards }, (_, card) => ({
    x: left + (card % size.columns) * (width + gap),
    y: top + Math.floor(card / size.columns) * (height + 1),
    width,
    height,
  }));
}

/** The columns that break and cut the fewest words. The usual shape wins a tie, and then a full grid. */
export function bestColumns(usual: Size, area: Extent, faces: readonly string[]): number {
  if (widestOf(faces) <= SMALLEST_CARD.width - 1) return usual.columns;
  const harm = (size: Size) => {
    const { width, height } = cardExtent(size, area, faces);
    return faces.reduce((sum, face) => sum + harmTo(face, width, height - 1), 0);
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
