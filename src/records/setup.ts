// What a player chooses, and the same when it is ready to be dealt.
import type { Deal } from '../engine/deal';
import { cardsIn, type Deck } from '../engine/deck';
import { sizeFor, type Size } from '../engine/size';
import { ALONE, seatingOf, type Seating } from './seating';
import type { ListSource } from './list-source';
import type { Mode } from './mode';
import { asToday, recognised, type Family, type Person } from './person';

/** What can be said of a deck without reading it. */
export interface DeckInfo {
  /** The name of a built-in deck, or the path of a list. A list from a pipe goes by its name. */
  readonly key: string;
  readonly name: string;
  /** The cards of the largest board that it can fill. */
  readonly cards: number;
  readonly isAlbum: boolean;
  readonly moved: boolean;
  /** How many of its words are known to be due. */
  readonly due: number;
}

/** The game that a player asks for, by flags or on the home screen. */
export interface Choices {
  readonly size: Size;
  /** The player gave a count, so a front end may choose the columns. */
  readonly anyShape: boolean;
  readonly deck: DeckInfo;
  readonly seating: Seating;
  /** In the order of their seats, as far as they are known. */
  readonly people: readonly Person[];
  /** By seat, from --tries. Unless it is empty, it overrules the people's own. */
  readonly tries: readonly number[];
  /** These three hold for one game only. */
  readonly seed: string | null;
  readonly deal: Deal | null;
  readonly beat: number | null;
}

/** Choices that are ready to be dealt: the deck has been read, and the first player is known. */
export interface Setup extends Omit<Choices, 'deck'> {
  readonly mode: Mode;
  readonly deck: Deck;
  readonly list: ListSource | null;
  readonly starter: number;
}

/** The counts that the home screen offers. After three stars, the win suggests the next. */
export const PRESET_CARDS = [4, 6, 8, 12, 16, 20, 24, 36, 52];
/** For a guest at a table. */
export const MAX_NAME_LENGTH = 12;

/** 4x4, or all that a shorter deck can fill. */
export const defaultSize = (deck: Deck): Size => sizeFor(Math.min(16, cardsIn(deck)));

export const deckInfoOf = (deck: Deck, source: ListSource | null = null): DeckInfo => ({
  key: source?.path ?? deck.name,
  name: deck.name,
  cards: cardsIn(deck),
  isAlbum: deck.photos !== undefined,
  moved: false,
  due: 0,
});

export const setupFor = (
  choices: Choices,
  mode: Mode,
  { deck, source }: { readonly deck: Deck; readonly source: ListSource | null },
  today: string,
): Setup => mode.adapt({ ...choices, mode, deck, list: source, starter: 0 }, today);

/**
 * A friend's challenge names all the options that its sender used, which must not replace the player's
 * own. A run's has no score to beat if the sender scored nothing.
 */
export const isChallenge = ({ seed, beat }: Pick<Choices, 'seed' | 'beat'>, mode: Mode): boolean =>
  seed !== null && (beat !== null || mode.boards !== null);

export const withCards = (choices: Choices, cards: number): Choices => ({
  ...choices,
  size: sizeFor(cards),
  anyShape: true,
  deal: null,
});

/** The board shrinks to what the deck can fill. */
export const withDeck = (choices: Choices, deck: DeckInfo): Choices => ({
  ...(choices.size.cards > deck.cards ? withCards(choices, deck.cards) : choices),
  deck,
});

/** These people play. One alone keeps the computer, or the way of turning, that was chosen. */
export function withLineUp(choices: Choices, people: readonly Person[] = []): Choices {
  if (people.length === 0) return choices;
  if (people.length > 1)
    return { ...choices, people, tries: [], seating: seatingOf(people.length) };
  const seating = choices.seating.kind === 'here' ? ALONE : choices.seating;
  return { ...choices, people: [], tries: [], seating };
}

/** Empty seats at one keyboard go to the family, in order. A line-up for several is for no other game. */
export function withFamily(choices: Choices, { own, players }: Family): Choices {
  const { seating } = choices;
  if (seating.kind !== 'here')
    return choices.people.length > 1 ? { ...choices, people: [] } : choices;
  const present = [own, ...players.filter(({ id }) => id !== own.id)];
  const chosen = recognised(choices.people, present)
    .filter(({ id, name }) => (id === null ? name !== '' : present.some((one) => one.id === id)))
    .map((person) => asToday(person, present));
  const free = present.filter((player) => !chosen.some(({ id }) => id === player.id));
  return { ...choices, people: [...chosen, ...free].slice(0, seating.people) };
}
