// The choices of the home screen: how many cards, which cards, with whom, and with how many tries.
import { BUILT_IN_DECKS } from '../../../decks/built-in';
import { isBlind, MAX_PLAYERS, triesFor } from '../../../engine/game';
import { cannotShow } from '../../../messages/game';
import { LEVELS } from '../../../opponents/opponent';
import {
  ALONE,
  seatingOf,
  levelOf,
  peopleIn,
  playersIn,
  type Seating,
} from '../../../records/seating';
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

const OFFERED_TRIES = [2, 3, 5];

/** The rows in which Enter plays. */
export const choiceRowsOf = ({ seating }: Choices): string[] =>
  ['size', 'cards', 'with'].concat(playersIn(seating) > 1 ? ['tries'] : []);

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
  if (row === 'tries') return stepTries(choices, right);
  if (row !== 'with') return choices;
  const { seating } = choices;
  const at = SEATINGS.findIndex(
    (other) =>
      other.kind === seating.kind &&
      levelOf(other) === levelOf(seating) &&
      (other.kind !== 'here' || other.people === peopleIn(seating)),
  );
  return { ...choices, seating: SEATINGS[cycle(at, right, SEATINGS.length)] ?? ALONE };
}

/** One try each, then more for one person, and among three or four also more for all but one. */
function stepTries(choices: Choices, right: number): Choices {
  const { seating } = choices;
  const players = Array.from({ length: playersIn(seating) }, (_, player) => player);
  const helped = players.slice(0, peopleIn(seating)).map((person) => [person]);
  const groups = players.length > 2 ? players.map((one) => players.toSpliced(one, 1)) : [];
  const offers = [...helped, ...groups].flatMap((group) =>
    OFFERED_TRIES.map((most) => players.map((player) => (group.includes(player) ? most : 1))),
  );
  const now = triesFor(choices.tries, players.length)?.join();
  const at = 1 + offers.findIndex((offer) => offer.join() === now);
  return { ...choices, tries: offers[cycle(at, right, offers.length + 1) - 1] ?? [] };
}

export function triesText({ seating, names, tries: asked }: Choices): string {
  const tries = triesFor(asked, playersIn(seating));
  if (!tries) return 'one try each';
  const isComputer = seating.kind === 'computer';
  const nameOf = (player: number) =>
    (isComputer ? ['you', 'the computer'][player] : names[player]) || `player ${player + 1}`;
  const most = Math.max(...tries);
  const having = (count: number) => tries.filter((own) => own === count).length;
  if (having(most) + having(1) === tries.length) {
    if (having(most) === 1) return `${most} tries for ${nameOf(tries.indexOf(most))}`;
    if (having(1) === 1) return `${most} tries, but 1 for ${nameOf(tries.indexOf(1))}`;
  }
  return `${tries.join(', ')} tries, in order`;
}

export function seatingText({ seating, names }: Choices): string {
  switch (seating.kind) {
    case 'alone':
      return isBlind(seating) ? 'just me, blind' : 'just me';
    case 'computer':
      return `the computer: ${seating.level}`;
    case 'network':
      return 'a friend over the network';
    case 'here': {
      const named = names.slice(0, seating.people).filter(Boolean);
      if (named.length === seating.people) return named.join(', ');
      return seating.people === 2 ? 'a friend' : `${seating.people - 1} friends`;
    }
  }
}
