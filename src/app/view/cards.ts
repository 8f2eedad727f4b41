import { LETTERS } from '../../engine/deal';
import { isFaceUp, isSolo, isTaken, turnedOf } from '../../engine/game';
import { faceOf, isTwin, type GameRecord } from '../../records/record';
import type { Glyphs } from '../../text/glyphs';
import { widthOf } from '../../text/width';
import { playerTag } from '../../messages/game';
import { layOutCards, TITLE_HEIGHT, type Extent } from '../layout';
import { remember } from './remember';
import type { CardState, CardView } from './scene';

const widestOf = remember((faces: readonly string[]) => Math.max(...faces.map(widthOf)));

export const widestFace = (record: GameRecord): number => widestOf(record.faces);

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
export function cardViews(record: GameRecord, area: Extent, glyphs: Glyphs): CardView[] {
  const { game } = record;
  const cards = backsOf(record.faces, record.columns, area.width, area.height);
  return cards.map((back, card) => {
    if (!isFaceUp(game, card) && game.first !== card) return back;
    const state = stateOf(record, card);
    const tag = tagOf(record, card, state, glyphs);
    return { ...back, state, tag, ...(state !== 'marked' && frontOf(record, card)) };
  });
}

export function frontOf(record: GameRecord, card: number): Pick<CardView, 'face' | 'colour'> {
  const { game } = record;
  // Until they are matched, a shared colour would tell which two different faces belong together.
  const coloured = isTaken(game, card) || isTwin(record, card);
  const colour = coloured ? LETTERS.indexOf(game.rules.deal.charAt(card)) : null;
  return { face: faceOf(record, card), colour };
}

function stateOf({ game }: GameRecord, card: number): CardState {
  if (game.first === card) return game.rules.reveal === 'each' ? 'up' : 'marked';
  if (!turnedOf(game).includes(card)) return 'taken';
  return game.last?.outcome === 'miss' ? 'miss' : 'match';
}

function tagOf(record: GameRecord, card: number, state: CardState, glyphs: Glyphs): string {
  if (state === 'marked') return '?';
  if (state === 'miss') return glyphs.miss;
  const owner = record.game.takenBy[card] ?? null;
  if (owner === null) return '';
  return isSolo(record.game) ? glyphs.match : playerTag(record, owner);
}
