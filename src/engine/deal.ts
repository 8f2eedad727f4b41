import { shuffled, type Random } from './random';
import { accept, refuse, type Result } from './result';
import { isCardCount, MAX_CARDS } from './size';

/** One capital letter for each card, in reading order. Cards with the same letter are a pair. */
export type Deal = string;

export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export function shuffleDeal(cards: number, random: Random): Deal {
  const letters = LETTERS.slice(0, cards / 2);
  return [...shuffled((letters + letters).split(''), random)].join('');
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
    const second = deal.indexOf(letter, deal.indexOf(letter) + 1);
    if (second < 0 || deal.includes(letter, second + 1)) {
      const times = second < 0 ? 'once' : `${deal.split(letter).length - 1} times`;
      return refuse(`Each letter must appear exactly twice, but ${letter} appears ${times}.`);
    }
  }
  return accept(deal);
}

export function partnerOf(deal: Deal, card: number): number {
  const letter = deal.charAt(card);
  const first = deal.indexOf(letter);
  return first === card ? deal.lastIndexOf(letter) : first;
}
