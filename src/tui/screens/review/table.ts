// The cards at one guess of a finished game, as the player could have known them.
import type { Guesses } from '../../../analysis/review';
import { isNewMatch } from '../../../messages/review';
import type { PlayerView } from '../../../records/player-view';
import type { GameRecord } from '../../../records/record';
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

/** Only the guess and the better card are bright. Found pairs are gone, and unseen cards are blank. */
export function tableCards(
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

  const lookOf = (card: number): Partial<CardView> => {
    const isTurned = move?.cards.includes(card);
    if (card === move?.slip?.better) {
      const marks = { cursor: 'accent', tag: glyphs.better } as const;
      return isTurned || seen.has(card)
        ? { ...marks, state: 'up' }
        : { ...marks, state: 'down', face: null };
    }
    if (move && isTurned) {
      if (isNewMatch(record, moves, index)) return { state: 'match', tag: glyphs.match };
      return card === wrongCard(move)
        ? { state: 'miss', tag: glyphs.miss, pair: RED_PAIR }
        : { state: 'up' };
    }
    if (found.has(card)) return { state: 'empty', face: null };
    return seen.has(card) ? {} : { face: glyphs.speck, large: false };
  };

  return cardViews(view, area, glyphs).map((finished, card) => ({
    ...finished,
    state: 'taken',
    pair: null,
    player: null,
    tag: '',
    target: undefined,
    ...lookOf(card),
  }));
}
