import { LETTERS, partnerOf, type Deal } from './deal';
import { shuffled, type Random } from './random';
import { MAX_CARDS } from './size';

export type Pair = readonly [string, string];

export interface Deck {
  readonly name: string;
  readonly pairs: readonly Pair[];
  /** Pairs known to be fair together. Their number is the largest board that the deck fills. */
  readonly fair: readonly Pair[];
}

const ALPHABET = LETTERS.split('').map((letter): Pair => [letter, letter]);

export const LETTER_DECK: Deck = { name: 'letters', pairs: ALPHABET, fair: ALPHABET };

export const cardsIn = (deck: Deck): number => deck.fair.length * 2;

export const learnablePairs = (deck: Deck): Pair[] =>
  deck.pairs.filter(([front, back]) => front !== back);

export function makeDeck(name: string, pairs: readonly Pair[]): Deck {
  const entries = pairs.map(entryOf);
  const inOrder = drawFairly(entries, entries, MAX_CARDS / 2);
  if (inOrder.length === MAX_CARDS / 2) return { name, pairs, fair: inOrder };
  const loneFirst = drawFairly(entries, fewestSharedFacesFirst(entries), MAX_CARDS / 2);
  return { name, pairs, fair: loneFirst.length > inOrder.length ? loneFirst : inOrder };
}

/**
 * The face of each card. The deck must fill the deal. Without `random`, as for a deal that the
 * player set, its first pairs are used in order.
 */
export function facesFor(deal: Deal, deck: Deck, random: Random | null): string[] {
  if (deck === LETTER_DECK) return deal.split('');
  const letters = [...new Set(deal)].sort();
  const pairs = random ? drawPairs(deck, letters.length, random) : deck.fair;
  const faces: string[] = [];
  letters.forEach((letter, index) => {
    const [front, back] = pairs[index] as Pair;
    const frontCard = random?.below(2) ? deal.lastIndexOf(letter) : deal.indexOf(letter);
    faces[frontCard] = front;
    faces[partnerOf(deal, frontCard)] = back;
  });
  return faces;
}

function drawPairs(deck: Deck, count: number, random: Random): Pair[] {
  const entries = deck.pairs.map(entryOf);
  const drawn = drawFairly(entries, shuffled(entries, random), count);
  // In a short list with many shared faces, an unlucky first draw can rule out too many others.
  return drawn.length === count ? drawn : [...shuffled(deck.fair, random)];
}

/** The first `count` candidates that can share a board, given all that the list pairs them with. */
export const fairPairs = (
  list: readonly Pair[],
  candidates: readonly Pair[],
  count: number,
): Pair[] => drawFairly(list.map(entryOf), candidates.map(entryOf), count);

/** A pair with its faces as a player would compare them. */
interface Entry {
  readonly pair: Pair;
  readonly front: string;
  readonly back: string;
}

const entryOf = (pair: Pair): Entry => ({
  pair,
  front: pair[0].toLowerCase(),
  back: pair[1].toLowerCase(),
});

/** Once a face is on the board, neither it nor anything that the list pairs it with comes again. */
function drawFairly(list: readonly Entry[], candidates: Iterable<Entry>, count: number): Pair[] {
  const drawn: Pair[] = [];
  const ruledOut = new Set<string>();
  for (const { pair, front, back } of candidates) {
    if (ruledOut.has(front) || ruledOut.has(back)) continue;
    if (drawn.push(pair) === count) break;
    for (const other of list) {
      if (other.front === front || other.front === back) ruledOut.add(other.back);
      if (other.back === front || other.back === back) ruledOut.add(other.front);
    }
  }
  return drawn;
}

function fewestSharedFacesFirst(entries: readonly Entry[]): Entry[] {
  const uses = new Map<string, number>();
  for (const face of entries.flatMap(({ front, back }) => [front, back])) {
    uses.set(face, (uses.get(face) ?? 0) + 1);
  }
  const sharing = ({ front, back }: Entry) => (uses.get(front) ?? 0) + (uses.get(back) ?? 0);
  return entries.toSorted((a, b) => sharing(a) - sharing(b));
}
