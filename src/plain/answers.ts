import { isTaken, type Game } from '../engine/game';
import { accept, refuse, type Result } from '../engine/result';
import { clean, excerpt } from '../text/clean';

/** Reads the cards that a line names, and says why if the rules do not allow them now. */
export function parseLocations(line: string, game: Game): Result<number[]> {
  const { deal, reveal } = game.rules;
  const words = clean(line).split(/[ ,]+/).filter(Boolean);
  const cards: number[] = [];
  for (const word of words) {
    if (!/^[+-]?\d+$/.test(word)) return refuse(`"${excerpt(word)}" is not a whole number.`);
    const card = Number(word) - 1;
    if (card < 0 || card >= deal.length) {
      return refuse(`${excerpt(word)} is out of range: the locations go from 1 to ${deal.length}.`);
    }
    if (card === game.first || cards.includes(card)) {
      return refuse(`That is ${card + 1} twice: the two locations must be distinct.`);
    }
    if (reveal === 'each' && isTaken(game, card)) return refuse(`${card + 1} is already matched.`);
    cards.push(card);
  }
  if (cards.length === 0) return refuse('That line holds no location.');
  const room = reveal === 'both' && game.first === null ? 2 : 1;
  if (cards.length <= room) return accept(cards);
  return refuse(
    reveal === 'each' ? 'Enter one location at a time.' : 'That is more than two locations.',
  );
}
