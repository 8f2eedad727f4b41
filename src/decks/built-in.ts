// A seed draws from a deck's pairs by position, so their order and length must never change.
import { LETTER_DECK, type Deck, type Pair } from '../engine/deck';
import { MAX_CARDS } from '../engine/size';
import { CAPITALS } from './capitals';
import { ANIMALS, EMOJI, FOOD } from './picture-faces';

const KANA =
  'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん';
const READINGS = `a i u e o ka ki ku ke ko sa shi su se so ta chi tsu te to na ni nu ne no
  ha hi fu he ho ma mi mu me mo ya yu yo ra ri ru re ro wa wo n`.split(/\s+/);

/** The least that gives 26 different answers. */
const LARGEST_TERM = 14;

function sums(): Deck {
  const sum = (a: number, b: number): Pair => [`${a} + ${b}`, `${a + b}`];
  const terms = Array.from({ length: LARGEST_TERM }, (_, index) => index + 1);
  return {
    name: 'sums',
    pairs: terms.flatMap((a) => terms.map((b) => sum(a, b))),
    fair: terms.flatMap((a) => [sum(a, a), sum(a, a + 1)]).slice(0, MAX_CARDS / 2),
  };
}

/** For a list in which no face comes twice. */
function distinct(name: string, pairs: readonly Pair[]): Deck {
  return { name, pairs, fair: pairs.slice(0, MAX_CARDS / 2) };
}

/** For a list in which each face matches itself. */
function twins(name: string, faces: readonly string[]): Deck {
  return distinct(
    name,
    faces.map((face) => [face, face]),
  );
}

/** In the order of the home screen. Pictures come early, so that a child reaches them with one click. */
export const BUILT_IN_DECKS: readonly Deck[] = [
  LETTER_DECK,
  twins('animals', ANIMALS),
  twins('food', FOOD),
  twins('emoji', EMOJI),
  sums(),
  {
    ...distinct(
      'hiragana',
      READINGS.map((reading, index) => [KANA.charAt(index), reading]),
    ),
    // As they are typed on a Japanese keyboard, and を as it sounds.
    alsoRight: new Map(
      Object.entries({ し: 'si', ち: 'ti', つ: 'tu', ふ: 'hu', ん: 'nn', を: 'o' }),
    ),
  },
  distinct('capitals', CAPITALS),
];

export const builtInDeck = (name: string): Deck | undefined =>
  BUILT_IN_DECKS.find((deck) => deck.name === name.toLowerCase());
