// The cards at one guess of a finished game, as the player could have known them.
import type { Guesses } from '../../../analysis/review';
import { isNewMatch } from '../../../messages/review';
import type { PlayerView } from '../../../records/player-view';
import { faceOf, type GameRecord } from '../../../records/record';
import type { Glyphs } from '../../../text/glyphs';
import { cardViews } from '../../scene/cards';
import type { Rect } from '../../scene/geometry';
import type { CardView } from '../../scene/scene';

export interface Replay {
  readonly record: GameRecord;
  readonly view: PlayerView;
  readonly moves: Guesses['moves'];
  /** The guess in view. */
  readonly index: number;
}

/** Every palette gives the first pair red ink. */
const RED_PAIR = 0;

/** Where a known partner was passed over, the first card was fine and the second was not. */
const wrongCard = ({ cards, slip }: Guesses['moves'][number]): number | undefined =>
  slip?.kind === 'partner' ? cards.find((card) => card !== slip.card) : slip?.card;

/** The board as it looked in the game, with what had been seen written on the backs. */
export function cardsAtGuess(
  { record, view, moves, index }: Replay,
  area: Rect,
  glyphs: Glyphs,
): CardView[] {
  const before = moves.slice(0, index);
  const seen = new Set(before.flatMap(({ cards }) => cards));
  const found = new Set(
    before.flatMap(({ cards }, at) => (isNewMatch(record, moves, at) ? cards : [])),
  );
  const move = moves[index];

  const faceDown = (card: number): Partial<CardView> => ({
    state: 'down',
    ...(!seen.has(card) && { face: null }),
  });
  const lookOf = (card: number): Partial<CardView> => {
    const isTurned = move?.cards.includes(card);
    if (card === move?.slip?.better) {
      const marks = { cursor: 'accent', tag: glyphs.better } as const;
      return isTurned ? { ...marks, state: 'up' } : { ...marks, ...faceDown(card) };
    }
    if (move && isTurned) {
      if (isNewMatch(record, moves, index)) return { state: 'match', tag: glyphs.match };
      return card === wrongCard(move)
        ? { state: 'miss', tag: glyphs.miss, pair: RED_PAIR }
        : { state: 'up' };
    }
    return found.has(card) ? { state: 'taken' } : faceDown(card);
  };

  const cards = view.cards.map((card, at) => ({ ...card, face: faceOf(record, at) }));
  return cardViews({ ...view, cards, lapse: null }, area, glyphs).map((finished, card) => ({
    ...finished,
    ...(!found.has(card) && { pair: null, owner: null, tag: '' }),
    ...(found.has(card) && finished.state !== 'taken' && { tag: '' }),
    target: undefined,
    ...lookOf(card),
  }));
}
