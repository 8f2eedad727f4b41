// The pictures that were just won, one of each pair, so that the result need not cover them.
import { hasPicture } from '../../../decks/picture-faces';
import { playerName } from '../../../messages/game';
import { isSoloView, type PlayerView } from '../../../records/player-view';
import { drawn, type Part } from '../../kit/part';
import { cardsNeed, facesToFit, layOutCards } from '../../scene/board-layout';
import { holds, type Rect } from '../../scene/geometry';
import { showCard } from '../../scene/scene';

/** Null if the board has no pictures. */
export function gallery(view: PlayerView): Part | null {
  const isPicture = (face: string | null) =>
    face !== null && (hasPicture(face) || view.photoFaces.includes(face));
  const won = view.cards
    .filter(
      ({ face, match }, card) =>
        isPicture(face) &&
        match &&
        (card < match.partner || !isPicture(view.cards[match.partner]?.face ?? null)),
    )
    .sort((a, b) => (a.match?.player ?? 0) - (b.match?.player ?? 0));
  if (won.length === 0) return null;
  const faces = facesToFit(view).filter(hasPicture);
  const sizeOf = ([card]: readonly Rect[]) => (card ? Math.min(card.width, 2 * card.height) : 0);

  return drawn(4, Infinity, (area) => {
    const [rects = []] = won
      .map((_, at) => ({ cards: won.length, columns: at + 1 }))
      .filter((size) => holds(area, cardsNeed(size)))
      .map((size) => layOutCards(size, area, faces))
      .sort((a, b) => sizeOf(b) - sizeOf(a));
    const cards = rects.map((rect, at) => {
      const player = isSoloView(view) ? null : (won[at]?.match?.player ?? null);
      const look =
        player === null ? {} : { state: 'taken' as const, player, tag: playerName(view, player) };
      return showCard(rect, won[at]?.face ?? '', { ...look, target: { key: 'escape' } });
    });
    return { cards };
  });
}
