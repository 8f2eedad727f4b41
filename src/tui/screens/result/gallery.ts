// What was won, with one card for each pair.
import { hasPicture } from '../../../decks/picture-faces';
import { partnerOf } from '../../../engine/deal';
import { playerTag } from '../../../messages/game';
import { boardsOf } from '../../../modes/deal';
import { colourOf, isSoloView, type PlayerView } from '../../../records/player-view';
import type { GameRecord } from '../../../records/record';
import type { Glyphs } from '../../../text/glyphs';
import { widthOf } from '../../../text/width';
import { drawn, type Part } from '../../kit/part';
import { middle } from '../../scene/geometry';
import { canDrawLarge } from '../../scene/large-letters';
import { showCard } from '../../scene/scene';
import { isTall } from '../../scene/window';
import { pictureGrid, type PictureCard } from '../photos/grid';

/** The faces of each pair that was found on a board, and the seat that found it. */
function pairsWon({ game, faces }: GameRecord): { faces: string[]; seat: number }[] {
  return game.takenBy.flatMap((seat, card) => {
    const partner = partnerOf(game.rules.deal, card);
    if (seat === null || card > partner) return [];
    return { faces: [...new Set([faces[card] ?? '', faces[partner] ?? ''])], seat };
  });
}

/** Null if nothing was won. A pair that came on several boards of a run stands once. */
export function gallery(record: GameRecord, view: PlayerView, glyphs: Glyphs): Part | null {
  const isPicture = (face: string) => hasPicture(face) || view.photoFaces.includes(face);
  const all = boardsOf(record).flatMap(pairsWon);
  const won = [...new Map(all.map((pair) => [pair.faces.toSorted().join('\n'), pair]))]
    .sort(([one, a], [other, b]) => a.seat - b.seat || one.localeCompare(other))
    .map(([, pair]) => pair);
  const cards = won.map(({ faces, seat }, pair): PictureCard => ({
    face: faces.find(isPicture) ?? faces.join(' = '),
    pair,
    target: { key: 'escape' },
    ...(!isSoloView(view) && { owner: colourOf(view, seat), tag: playerTag(view, seat, glyphs) }),
  }));
  if (cards.length === 0) return null;
  return cards.some(({ face }) => isPicture(face)) ? pictureGrid(cards) : textCards(cards);
}

/** Each is wide enough for its text, and they are as tall as their number allows. */
const textCards =
  (cards: readonly PictureCard[]): Part =>
  (room, context) => {
    const least = Math.max(...cards.map(({ face }) => widthOf(face))) + 2;
    const rows = Math.ceil(cards.length / Math.max(1, Math.floor((room + 1) / (least + 1))));
    const columns = Math.ceil(cards.length / rows);
    const slot = Math.floor((room + 1) / columns);
    const tallest = isTall(context.window) ? 9 : 3;
    const gap = slot >= least + 4 ? 2 : 1;
    const width = Math.min(room, Math.max(least, Math.min(2 * tallest + 1, (slot - gap - 1) | 1)));
    const height = Math.min(tallest / rows, width / 2 + 1) | 1;
    const large = height > 5 && cards.every(({ face }) => face.length === 1 && canDrawLarge(face));
    // The row below each card is free, or shows its owner.
    const all = rows * (height + 1);
    return drawn(all, all + 1, (rect) => {
      const left = rect.x + middle(room, columns * (width + gap) - gap);
      return {
        cards: cards.map((card, at) => {
          const x = left + (at % columns) * (width + gap);
          const y = rect.y + Math.floor(at / columns) * (height + 1);
          return showCard({ x, y, width, height }, card.face, { ...card, large });
        }),
      };
    })(room, context);
  };
