// The three choices of the home screen: how many cards, which cards, and with whom.
import { BUILT_IN_DECKS } from '../../../decks/built-in';
import { MAX_PLAYERS } from '../../../engine/game';
import { cannotShow } from '../../../messages/game';
import { LEVELS } from '../../../opponents/opponent';
import {
  deckInfoOf,
  PRESET_CARDS,
  withCards,
  withDeck,
  type Choices,
  type DeckInfo,
  type Seats,
} from '../../../records/setup';
import { cycle } from '../../scene/geometry';
import type { Context } from '../../screen';
import type { State } from './state';

/** Pictures come right after the letters, so that a child reaches them with one click. */
const DECK_ORDER = ['letters', 'animals', 'food', 'emoji', 'sums', 'hiragana', 'capitals'];
const SEATS: readonly Seats[] = [
  1,
  ...LEVELS,
  ...Array.from({ length: MAX_PLAYERS - 1 }, (_, index) => index + 2),
];

/** The usual sizes that a deck can fill, and all of a deck that ends between two of them. */
export function sizesFor({ cards: most }: DeckInfo, all: boolean): number[] {
  if (all) return Array.from({ length: most / 2 }, (_, index) => 2 * index + 2);
  const usual = PRESET_CARDS.filter((cards) => cards <= most);
  return usual.includes(most) ? usual : [...usual, most];
}

/** The choices after a step to the left or right in one of the three rows. */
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
  // After all who can sit at one keyboard comes a friend over the network.
  const at = cycle(
    choices.isRemote ? SEATS.length : SEATS.indexOf(choices.seats),
    right,
    SEATS.length + 1,
  );
  const seats = SEATS[at] ?? 2;
  // The blind game is for one player.
  return {
    ...choices,
    seats,
    isRemote: at === SEATS.length,
    reveal: seats === 1 ? choices.reveal : 'each',
  };
}

export function companyText({ seats, reveal, names, isRemote }: Choices): string {
  if (isRemote) return 'a friend over the network';
  if (typeof seats !== 'number') return `the computer: ${seats}`;
  if (seats === 1) return reveal === 'both' ? 'just me, blind' : 'just me';
  const named = names.slice(0, seats).filter(Boolean);
  return named.length === seats
    ? named.join(', ')
    : seats === 2
      ? 'a friend'
      : `${seats - 1} friends`;
}
