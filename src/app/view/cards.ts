import { LETTERS } from '../../engine/deal';
import { isFaceUp, isSolo, isTaken, turnedOf } from '../../engine/game';
import { faceOf, isTwin, type Round } from '../../engine/round';
import type { Glyphs } from '../../text/glyphs';
import { widthOf } from '../../text/width';
import { playerTag } from '../../words/game';
import { layOutCards, TITLE_HEIGHT, type Extent } from '../layout';
import { remember } from './remember';
import type { CardState, CardView } from './scene';

const widestOf = remember((faces: readonly string[]) => Math.max(...faces.map(widthOf)));

export const widestFace = (round: Round): number => widestOf(round.faces);

const backsOf = remember(
  (faces: readonly string[], columns: number, width: number, height: number) => {
    const area = { x: 0, y: TITLE_HEIGHT, width, height };
    return layOutCards({ cards: faces.length, columns }, area, widestOf(faces)).map(
      (rect, card): CardView => ({
        rect,
        state: 'down',
        face: null,
        colour: null,
        cursor: false,
        tag: '',
        number: String(card + 1),
        command: { do: 'pick', card },
      }),
    );
  },
);

/** The cards as a player may see them. No hidden face gets past this function. */
export function cardViews(round: Round, area: Extent, glyphs: Glyphs): CardView[] {
  const { game } = round;
  const cards = backsOf(round.faces, round.columns, area.width, area.height);
  return cards.map((back, card) => {
    if (!isFaceUp(game, card) && game.first !== card) return back;
    const state = stateOf(round, card);
    const tag = tagOf(round, card, state, glyphs);
    return { ...back, state, tag, ...(state !== 'marked' && frontOf(round, card)) };
  });
}

export function frontOf(round: Round, card: number): Pick<CardView, 'face' | 'colour'> {
  const { game } = round;
  // Until they are matched, a shared colour would tell which two different faces belong together.
  const coloured = isTaken(game, card) || isTwin(round, card);
  const colour = coloured ? LETTERS.indexOf(game.rules.deal.charAt(card)) : null;
  return { face: faceOf(round, card), colour };
}

function stateOf({ game }: Round, card: number): CardState {
  if (game.first === card) return game.rules.reveal === 'each' ? 'up' : 'marked';
  if (!turnedOf(game).includes(card)) return 'taken';
  return game.last?.outcome === 'miss' ? 'miss' : 'match';
}

function tagOf(round: Round, card: number, state: CardState, glyphs: Glyphs): string {
  if (state === 'marked') return '?';
  if (state === 'miss') return glyphs.miss;
  const owner = round.game.takenBy[card] ?? null;
  if (owner === null) return '';
  return isSolo(round.game) ? glyphs.match : playerTag(round, owner);
}
