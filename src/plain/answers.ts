import { isBlind } from '../engine/game';
import { accept, refuse, type Result } from '../engine/result';
import type { PlayerView } from '../records/player-view';
import { clean, excerpt } from '../text/clean';

/** Reads the cards that a line names, up to `most`, and says why if the rules do not allow them now. */
export function parseLocations(
  line: string,
  view: PlayerView,
  most: number,
  noun: 'location' | 'card',
): Result<number[]> {
  const words = clean(line).split(/[ ,]+/).filter(Boolean);
  const cards: number[] = [];
  for (const word of words) {
    if (!/^[+-]?\d+$/.test(word)) return refuse(`"${excerpt(word)}" is not a whole number.`);
    const card = Number(word) - 1;
    if (card < 0 || card >= view.size.cards) {
      return refuse(
        `${excerpt(word)} is out of range: the ${noun}s go from 1 to ${view.size.cards}.`,
      );
    }
    if (card === view.first || cards.includes(card)) {
      return refuse(`That is ${card + 1} twice: the two ${noun}s must be distinct.`);
    }
    if (!isBlind(view) && view.cards[card]?.match) return refuse(`${card + 1} is already matched.`);
    cards.push(card);
  }
  if (cards.length === 0) return refuse(`That line holds no ${noun}.`);
  if (cards.length <= most) return accept(cards);
  const oneAtATime = !isBlind(view) && most === 1;
  return refuse(oneAtATime ? `Enter one ${noun} at a time.` : `That is more than two ${noun}s.`);
}
