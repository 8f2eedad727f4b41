// From what a player knows of the cards to how they look.
import { isBlind } from '../../engine/game';
import { playerTag, shownName } from '../../messages/game';
import { colourOf, isSoloView, type KnownCard, type PlayerView } from '../../records/player-view';
import type { Glyphs } from '../../text/glyphs';
import { widthOf } from '../../text/width';
import { facesToFit, layOutCards, widestOf } from './board-layout';
import type { Rect } from './geometry';
import { canDrawLarge, largeScale, largeText } from './large-letters';
import type { CardState, CardView, Tone } from './scene';

export const toneOf = (view: PlayerView, seat: number): Tone => ({ colour: colourOf(view, seat) });

export function cardViews(
  view: PlayerView,
  area: Rect,
  glyphs: Glyphs,
  cursor: number | null = null,
): CardView[] {
  const faces = facesToFit(view);
  const rects = layOutCards(view.size, area, faces);
  const large = allFitLarge(faces, rects[0] as Rect, glyphs);
  const isSolo = isSoloView(view);
  const cursorTone = isSolo && !view.people[0]?.animal ? 'accent' : toneOf(view, view.turn);
  return view.cards.map((card, index): CardView => {
    const rect = rects[index] as Rect;
    const state = stateOf(view, card, index);
    const player = isSolo ? null : (card.match?.player ?? null);
    return {
      rect,
      state,
      face: card.face,
      pair: card.pair,
      owner: player === null ? null : colourOf(view, player),
      side: card.side,
      cursor: index === view.lapse?.card ? 'heart' : index === cursor ? cursorTone : null,
      large,
      tag: player !== null ? nameOn(rect, view, player, glyphs) : tagOf(card, state, rect, glyphs),
      number: String(index + 1),
      target: { key: 'card', index },
    };
  });
}

/** Either all faces of a board are drawn large, or none. */
function allFitLarge(faces: readonly string[], card: Rect, glyphs: Glyphs): boolean {
  if (!faces.every(canDrawLarge)) return false;
  const widest = widestOf(faces);
  const longest = faces.find((face) => face.length === widest) ?? '';
  return largeScale(largeText(longest.replace(/\d/g, '0')), card, glyphs) > 0;
}

function stateOf(
  { first, last, reveal }: PlayerView,
  { face, match }: KnownCard,
  index: number,
): CardState {
  if (first === index) return isBlind({ reveal }) ? 'marked' : 'up';
  if (face === null) return 'down';
  if (!last?.cards.includes(index)) return match ? 'taken' : 'up';
  return last.outcome === 'miss' ? 'miss' : 'match';
}

function nameOn({ width }: Rect, view: PlayerView, seat: number, glyphs: Glyphs): string {
  const name = shownName(view, seat, glyphs);
  return widthOf(name) <= Math.floor(width / 2) - 3 ? name : playerTag(view, seat, glyphs);
}

function tagOf(
  { side }: KnownCard,
  state: CardState,
  { width, height }: Rect,
  glyphs: Glyphs,
): string {
  if (state === 'miss') return glyphs.miss;
  if (state === 'match') return glyphs.match;
  return state === 'down' && side && width >= 8 && height >= 3 ? side : '';
}
