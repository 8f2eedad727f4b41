// The game that the home screen would start. Its list is read only when it does start.
import { builtInDeck } from '../decks/built-in';
import type { OpenDeck } from '../decks/open';
import { cardsIn, type Deck } from '../engine/deck';
import { formatSize, parseSize, isCount } from '../engine/size';
import type { Choices } from '../records/settings';
import type { Setup } from '../records/setup';
import { keyOf, type KnownList } from '../session/deck-library';

export interface DeckChoice {
  /** The name of a built-in deck, or the path of a list. */
  readonly key: string;
  readonly name: string;
  readonly cards: number;
  readonly moved: boolean;
  /** Null for a list that has not been read yet. */
  readonly opened: OpenDeck | null;
}

export interface Plan {
  /** Its deck is replaced by the chosen one. */
  readonly setup: Setup;
  readonly deck: DeckChoice;
}

export const openedChoice = (opened: OpenDeck): DeckChoice => ({
  key: keyOf(opened),
  name: opened.deck.name,
  cards: cardsIn(opened.deck),
  moved: false,
  opened,
});

export const builtInChoice = (deck: Deck): DeckChoice =>
  openedChoice({ deck, list: null, source: null });

export const listChoice = ({ path, name, cards, moved }: KnownList): DeckChoice => ({
  key: path,
  name,
  cards,
  moved,
  opened: null,
});

/** What is kept of a plan for the next launch. */
export const choicesOf = ({ setup, deck }: Plan): Choices => ({
  size: setup.anyShape ? String(setup.size.cards) : formatSize(setup.size),
  seats: setup.seats,
  names: setup.names,
  reveal: setup.reveal,
  deck: deck.key,
});

/** The plan of the last launch. `usual` stands in for a deck or a size that is no longer there. */
export function rememberedPlan(usual: Plan, choices: Choices, lists: readonly KnownList[]): Plan {
  const builtIn = builtInDeck(choices.deck);
  const list = lists.find(({ path, moved }) => path === choices.deck && !moved);
  const deck = builtIn ? builtInChoice(builtIn) : list ? listChoice(list) : usual.deck;
  const size = parseSize(choices.size);
  const { seats, names, reveal } = choices;
  const board =
    size.ok && size.value.cards <= deck.cards
      ? { size: size.value, anyShape: isCount(choices.size) }
      : {};
  return { deck, setup: { ...usual.setup, ...board, seats, names, reveal } };
}
