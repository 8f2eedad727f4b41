// The choices of the home screen: how many cards, which cards, and with whom.
import { BUILT_IN_DECKS } from '../../../decks/built-in';
import { isBlind, MAX_PLAYERS } from '../../../engine/game';
import { cannotShow, withAnimal } from '../../../messages/game';
import { LEVELS } from '../../../opponents/opponent';
import { ALONE, seatingOf, levelOf, peopleIn, type Seating } from '../../../records/seating';
import {
  deckInfoOf,
  PRESET_CARDS,
  withCards,
  withDeck,
  type Choices,
  type DeckInfo,
} from '../../../records/setup';
import { cycle } from '../../scene/geometry';
import type { Context } from '../../screen';
import type { State } from './state';

/** Pictures come right after the letters, so that a child reaches them with one click. */
const DECK_ORDER = ['letters', 'animals', 'food', 'emoji', 'sums', 'hiragana', 'capitals'];
const SEATINGS: readonly Seating[] = [
  ALONE,
  ...LEVELS.map((level) => seatingOf(level)),
  ...Array.from({ length: MAX_PLAYERS - 1 }, (_, index) => seatingOf(index + 2)),
  { kind: 'network', people: 2 },
];

/** The rows in which Enter plays. */
export const CHOICE_ROWS = ['size', 'cards', 'with'];

/** The usual sizes that a deck can fill, and all of a deck that ends between two of them. */
export function sizesFor({ cards: most }: DeckInfo, all: boolean): number[] {
  if (all) return Array.from({ length: most / 2 }, (_, index) => 2 * index + 2);
  const usual = PRESET_CARDS.filter((cards) => cards <= most);
  return usual.includes(most) ? usual : [...usual, most];
}

/** The choices after a step to the left or right in one of their rows. */
export function stepChoice(
  { row, allSizes, lists }: State,
  right: number,
  { choices, capabilities }: Context,
): Choices {
  if (row === 'size') {
    const sizes = sizesFor(choices.deck, allSizes);
    const ordered = right > 0 ? sizes : sizes.toReversed();
    const next = ordered.find((cards) => (cards - choices.size.cards) * right > 0) ?? ordered[0];
    return withCards(choices, next ?? choices.size.cards);
  }
  if (row === 'cards') {
    const builtIn = BUILT_IN_DECKS.filter((deck) => cannotShow(deck, capabilities.charset) === null)
      .toSorted((a, b) => DECK_ORDER.indexOf(a.name) - DECK_ORDER.indexOf(b.name))
      .map((deck) => deckInfoOf(deck));
    const decks = [...builtIn, ...lists];
    const at = decks.findIndex(({ key }) => key === choices.deck.key);
    return withDeck(choices, decks[cycle(at, right, decks.length)] ?? choices.deck);
  }
  if (row !== 'with') return choices;
  const { seating } = choices;
  const at = SEATINGS.findIndex(
    (other) =>
      other.kind === seating.kind &&
      levelOf(other) === levelOf(seating) &&
      (other.kind !== 'here' || other.people === peopleIn(seating)),
  );
  return { ...choices, tries: [], seating: SEATINGS[cycle(at, right, SEATINGS.length)] ?? ALONE };
}

export function seatingText({ seating, people }: Choices, { glyphs }: Context): string {
  switch (seating.kind) {
    case 'alone':
      return isBlind(seating) ? 'just me, blind' : 'just me';
    case 'computer':
      return `the computer: ${seating.level}`;
    case 'network':
      return 'a friend over the network';
    case 'here': {
      const names = people.map((one) => withAnimal(one.name || 'you', one, glyphs));
      if (names.length === seating.people) return names.join(', ');
      return seating.people === 2 ? 'a friend' : `${seating.people - 1} friends`;
    }
  }
}
