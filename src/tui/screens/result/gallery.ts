// The pictures that were just won, one of each pair, so that the result need not cover them.
import { hasPicture } from '../../../decks/picture-faces';
import { playerTag } from '../../../messages/game';
import { colourOf, isSoloView, type PlayerView } from '../../../records/player-view';
import type { Glyphs } from '../../../text/glyphs';
import type { Part } from '../../kit/part';
import { pictureGrid } from '../photos/grid';

/** Null if the board has no pictures. */
export function gallery(view: PlayerView, glyphs: Glyphs): Part | null {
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
  return pictureGrid(
    won.map(({ face, match }) => {
      const seat = match?.player ?? 0;
      const look = !isSoloView(view) && {
        state: 'taken' as const,
        owner: colourOf(view, seat),
        tag: playerTag(view, seat, glyphs),
      };
      return { face: face ?? '', ...look, target: { key: 'escape' } };
    }),
  );
}
