import { shuffled, type Random } from './random';
import { accept, refuse, type Result } from './result';
import { isCardCount, MAX_CARDS } from './size';

/** One capital letter for each card, in reading order. Cards with the same letter are a pair. */
export type Deal = string;

export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const A = LETTERS.charCodeAt(0);

export function shuffleDeal(cards: number, random: Random): Deal {
  const letters = LETTERS.slice(0, cards / 2);
  return [...shuffled((letters + letters).split(''), random)].join('');
}

/** Quick, since every stored game is checked with it. Each letter has a bit in the two sets. */
export function isDeal(text: string): boolean {
  let once = 0;
  let twice = 0;
  for (let card = 0; card < text.length; card++) {
    const letter = text.charCodeAt(card) - A;
    const bit = 1 << letter;
    if (letter < 0 || letter >= LETTERS.length || twice & bit) return false;
    twice |= once & bit;
    once |= bit;
  }
  return once !== 0 && once === twice;
}

export function parseDeal(text: string): Result<Deal> {
  if (!/^[a-z]+$/i.test(text)) return refuse('A deal is made of the letters A to Z, like CBACAB.');
  const deal = text.toUpperCase();
  if (!isCardCount(deal.length)) {
    return refuse(
      `A deal needs an even number of cards from 2 to ${MAX_CARDS}, not ${deal.length}.`,
    );
  }
  for (const letter of deal) {
    const times = deal.split(letter).length - 1;
    if (times === 2) continue;
    const often = times === 1 ? 'once' : `${times} times`;
    return refuse(`Each letter must appear exactly twice, but ${letter} appears ${often}.`);
  }
  return accept(deal);
}

export function partnerOf(deal: Deal, card: number): number {
  const letter = deal.charAt(card);
  const first = deal.indexOf(letter);
  return first === card ? deal.lastIndexOf(letter) : first;
}
