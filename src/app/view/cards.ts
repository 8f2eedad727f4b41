import { LETTERS } from '../../engine/deal';
import { isSolo, isTaken, turnedOf } from '../../engine/game';
import { faceOf, isTwin, sizeOf, type Round } from '../../engine/round';
import type { Glyphs } from '../../text/glyphs';
import { widthOf } from '../../text/width';
import { playerTag } from '../../words/game';
import { layOutCards, type Rect } from '../layout';
import type { CardState, CardView } from './scene';

export const widestFace = ({ faces }: Round): number => Math.max(...faces.map(widthOf));

/** The cards as a player may see them. No hidden face gets past this function. */
export function cardViews(round: Round, area: Rect, glyphs: Glyphs): CardView[] {
  return layOutCards(sizeOf(round), area, widestFace(round)).map((rect, card) => {
    const state = stateOf(round, card);
    const faceUp = state !== 'down' && state !== 'marked';
    // Before they are matched, a shared colour would tell which two different faces belong together.
    const coloured = faceUp && (isTaken(round.game, card) || isTwin(round, card));
    return {
      rect,
      state,
      face: faceUp ? faceOf(round, card) : null,
      colour: coloured ? LETTERS.indexOf(round.game.rules.deal.charAt(card)) : null,
      cursor: false,
      tag: tagOf(round, card, state, glyphs),
      number: String(card + 1),
    };
  });
}

function stateOf({ game }: Round, card: number): CardState {
  if (game.first === card) return game.rules.reveal === 'each' ? 'up' : 'marked';
  if (!turnedOf(game).includes(card)) return isTaken(game, card) ? 'taken' : 'down';
  return game.last?.outcome === 'miss' ? 'miss' : 'match';
}

function tagOf(round: Round, card: number, state: CardState, glyphs: Glyphs): string {
  if (state === 'marked') return '?';
  if (state === 'miss') return glyphs.miss;
  const owner = round.game.takenBy[card] ?? null;
  if (owner === null) return '';
  return isSolo(round.game) ? glyphs.match : playerTag(round, owner);
}
