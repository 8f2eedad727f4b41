import { LETTERS, partnerOf, type Deal } from './deal';
import { shuffled, type Random } from './random';
import { MAX_CARDS } from './size';

export type Pair = readonly [string, string];

export interface Deck {
  readonly name: string;
  readonly pairs: readonly Pair[];
  /** Pairs known to be fair together. Their number is the largest board that the deck fills. */
  readonly fair: readonly Pair[];
  /** What `numberFaces` gives, kept so that a long list deals at once. */
  readonly faceNumbers?: Int32Array;
  /** Faces that a deal passes over. They keep their place in the shuffle, so no other pair moves. */
  readonly leftOut?: ReadonlySet<string>;
  /** For the faces that are photos, the path of each from the deck's folder. */
  readonly photos?: ReadonlyMap<string, string>;
  /** For some fronts, a second spelling of the back that is right in a lesson. */
  readonly alsoRight?: ReadonlyMap<string, string>;
}

const ALPHABET = LETTERS.split('').map((letter): Pair => [letter, letter]);

export const LETTER_DECK: Deck = { name: 'letters', pairs: ALPHABET, fair: ALPHABET };

export const cardsIn = (deck: Deck): number => deck.fair.length * 2;

export const learnablePairs = (deck: Deck): Pair[] =>
  deck.pairs.filter(([front, back]) => front !== back);

export function makeDeck(name: string, pairs: readonly Pair[]): Deck {
  const faceNumbers = numberFaces(pairs);
  const draw = (order: Iterable<number>) =>
    drawFairly(faceNumbers, numbered(pairs, faceNumbers, order), MAX_CARDS / 2);
  const inOrder = draw(pairs.keys());
  const loneFirst =
    inOrder.length < MAX_CARDS / 2 ? draw(fewestSharedFirst(pairs, faceNumbers)) : [];
  return {
    name,
    pairs,
    fair: loneFirst.length > inOrder.length ? loneFirst : inOrder,
    faceNumbers,
  };
}

export function withoutFaces(deck: Deck, leftOut: ReadonlySet<string>): Deck {
  const kept = deck.pairs.filter((pair) => !holdsAny(pair, leftOut));
  return { ...deck, fair: makeDeck(deck.name, kept).fair, leftOut };
}

const holdsAny = (pair: Pair, faces: ReadonlySet<string>) => pair.some((face) => faces.has(face));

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

/** The pairs of a board, in the order of their first cards. */
export const pairsOn = (deal: Deal, faces: readonly string[]): Pair[] =>
  faces.flatMap((face, card): Pair[] => {
    const partner = partnerOf(deal, card);
    return partner > card ? [[face, faces[partner] ?? '']] : [];
  });

function drawPairs(deck: Deck, count: number, random: Random): Pair[] {
  const { pairs, faceNumbers = numberFaces(pairs), leftOut } = deck;
  const rows = shuffled(rowsOf(pairs), random);
  const order = leftOut ? [...rows].filter((row) => !holdsAny(pairs[row] as Pair, leftOut)) : rows;
  const drawn = drawFairly(faceNumbers, numbered(pairs, faceNumbers, order), count);
  // In a short list with many shared faces, an unlucky first draw can rule out too many others.
  return drawn.length === count ? drawn : [...shuffled(deck.fair, random)];
}

/** The first `count` candidates that can share a board, given all that the list pairs them with. */
export function fairPairs(
  list: readonly Pair[],
  candidates: readonly Pair[],
  count: number,
): Pair[] {
  const numbers = numberFaces([...list, ...candidates]);
  const [ofList, ofCandidates] = [
    numbers.subarray(0, 2 * list.length),
    numbers.subarray(2 * list.length),
  ];
  return drawFairly(ofList, numbered(candidates, ofCandidates, candidates.keys()), count);
}

const rowsOf = (pairs: readonly Pair[]): number[] => pairs.map((_, row) => row);

/** Two numbers for each pair, front and back. Faces that a player takes for the same share a number. */
function numberFaces(pairs: readonly Pair[]): Int32Array {
  const known = new Map<string, number>();
  function numberOf(face: string): number {
    const key = face.toLowerCase();
    const number = known.get(key) ?? known.size;
    known.set(key, number);
    return number;
  }
  const numbers = new Int32Array(2 * pairs.length);
  pairs.forEach(([front, back], row) => {
    numbers[2 * row] = numberOf(front);
    numbers[2 * row + 1] = numberOf(back);
  });
  return numbers;
}

/** A pair with the numbers of its faces. */
interface NumberedPair {
  readonly pair: Pair;
  readonly front: number;
  readonly back: number;
}

function* numbered(
  pairs: readonly Pair[],
  numbers: Int32Array,
  order: Iterable<number>,
): Generator<NumberedPair> {
  for (const row of order) {
    yield {
      pair: pairs[row] as Pair,
      front: numbers[2 * row] as number,
      back: numbers[2 * row + 1] as number,
    };
  }
}

/** Once a face is on the board, neither it nor anything that the list pairs it with comes again. */
function drawFairly(list: Int32Array, candidates: Iterable<NumberedPair>, count: number): Pair[] {
  const drawn: Pair[] = [];
  const ruledOut = new Set<number>();
  for (const { pair, front, back } of candidates) {
    if (ruledOut.has(front) || ruledOut.has(back)) continue;
    if (drawn.push(pair) === count) break;
    for (let at = 0; at < list.length; at++) {
      if (list[at] === front || list[at] === back) ruledOut.add(list[otherSide(at)] as number);
    }
  }
  return drawn;
}

const otherSide = (at: number): number => (at % 2 === 0 ? at + 1 : at - 1);

/** The rows, with those first whose faces the list uses least. */
function fewestSharedFirst(pairs: readonly Pair[], numbers: Int32Array): number[] {
  const uses = new Int32Array(numbers.length);
  for (const face of numbers) uses[face] = (uses[face] ?? 0) + 1;
  const usesAt = numbers.map((face) => uses[face] ?? 0);
  const sharing = (row: number) => (usesAt[2 * row] ?? 0) + (usesAt[2 * row + 1] ?? 0);
  return rowsOf(pairs).sort((a, b) => sharing(a) - sharing(b));
}
