// Photos side by side, as large as their room allows.
import { PICTURE_FACES } from '../../../decks/picture-faces';
import type { Part } from '../../kit/part';
import { cardsNeed, layOutCards } from '../../scene/board-layout';
import { holds, type Rect } from '../../scene/geometry';
import { showCard, type CardView } from '../../scene/scene';
import type { View } from '../../screen';

export type PictureCard = Partial<CardView> & { readonly face: string };

/** The cells across that a picture asks for, with its gap. */
const PICTURE_WIDTH = 6;

const sideOf = ([card]: readonly Rect[]) => (card ? Math.min(card.width, 2 * card.height) : 0);

/** The places of so many pictures, in the shape that makes them largest. None if they do not fit. */
function placesFor(cards: number, area: Rect): { rects: Rect[]; columns: number } {
  const shapes = Array.from({ length: cards }, (_, at) => ({ cards, columns: at + 1 }))
    .filter((size) => holds(area, cardsNeed(size)))
    .map((size) => ({
      columns: size.columns,
      rects: layOutCards(size, area, PICTURE_FACES.slice(0, 1)),
    }));
  return shapes.sort((a, b) => sideOf(b.rects) - sideOf(a.rects))[0] ?? { rects: [], columns: 1 };
}

/** With more `places` than cards, the cards keep their size and the last places stay empty. */
export const pictureGrid =
  <State = never>(
    cards: readonly PictureCard[],
    places = cards.length,
    beside?: (columns: number) => View<State>,
  ): Part<State> =>
  (width) => ({
    height:
      cardsNeed({ cards: places, columns: Math.floor(width / PICTURE_WIDTH) || 1 }).height + 1,
    most: Infinity,
    draw(area) {
      const { rects, columns } = placesFor(places, area);
      const shown = rects.flatMap((rect, at) =>
        cards[at] ? showCard(rect, cards[at].face, cards[at]) : [],
      );
      return { cards: shown, ...beside?.(columns) };
    },
  });
