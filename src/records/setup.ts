// From what a player chooses to a game that is dealt.
import { shuffleDeal, type Deal } from '../engine/deal';
import { cardsIn, facesFor, type Deck } from '../engine/deck';
import { newGame, triesFor } from '../engine/game';
import { makeRandom } from '../engine/random';
import { sizeFor, type Size } from '../engine/size';
import { asClimb, topOfClimb } from './climb';
import {
  ALONE,
  CLIMBING,
  companyOf,
  levelOf,
  peopleIn,
  playersIn,
  revealOf,
  type Company,
} from './company';
import type { ListSource } from './list-source';
import type { GameRecord } from './record';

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
  readonly company: Company;
  readonly names: readonly string[];
  /** The misses that each player's turn lasts. A player alone has no use for them. */
  readonly tries: readonly number[];
  /** These three hold for one game only. */
  readonly seed: string | null;
  readonly deal: Deal | null;
  readonly beat: number | null;
}

/** Choices that are ready to be dealt: the deck has been read, and the first player is known. */
export interface Setup extends Omit<Choices, 'deck'> {
  readonly deck: Deck;
  readonly list: ListSource | null;
  readonly starter: number;
}

/** What dealing needs from the world. The two seeds must be drawn apart from each other. */
export interface Chance {
  readonly id: string;
  readonly dealSeed: string;
  readonly opponentSeed: string;
}

export const DAILY_SIZE: Size = { cards: 24, columns: 6 };
/** The counts that the home screen offers. After three stars, the win suggests the next. */
export const PRESET_CARDS = [4, 6, 12, 16, 20, 24, 36, 52];
export const MAX_NAME_LENGTH = 12;

/** 4x4, or all that a shorter deck can fill. */
export const defaultSize = (deck: Deck): Size => sizeFor(Math.min(16, cardsIn(deck)));

export const soloSetup = (deck: Deck): Setup => ({
  size: defaultSize(deck),
  anyShape: true,
  deck,
  list: null,
  company: ALONE,
  names: [],
  tries: [],
  starter: 0,
  seed: null,
  deal: null,
  beat: null,
});

export const deckInfoOf = (deck: Deck, source: ListSource | null = null): DeckInfo => ({
  key: source?.path ?? deck.name,
  name: deck.name,
  cards: cardsIn(deck),
  isAlbum: deck.photos !== undefined,
  moved: false,
  due: 0,
});

export const setupFor = (choices: Choices, deck: Deck, list: ListSource | null): Setup => ({
  ...choices,
  deck,
  list,
  starter: 0,
});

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

/** People at one keyboard who have no name yet get those of the family, in order. */
export function withFamily(choices: Choices, family: readonly string[]): Choices {
  const { company, names } = choices;
  if (company.kind !== 'here') return choices;
  const free = family.filter((name) => !names.includes(name));
  const seats = Array.from({ length: company.people }, (_, seat) => names[seat] || free.shift());
  return seats.some(Boolean) ? { ...choices, names: seats.map((name) => name ?? '') } : choices;
}

export const dailyChoices = (choices: Choices, today: string): Choices => ({
  ...choices,
  size: DAILY_SIZE,
  anyShape: false,
  company: companyOf(1, revealOf(choices.company)),
  seed: today,
  deal: null,
});

export const climbChoices = (choices: Choices): Choices => ({
  ...choices,
  size: topOfClimb(choices.deck.cards),
  anyShape: true,
  company: CLIMBING,
  deal: null,
  beat: null,
});

export function dealGame(setup: Setup, chance: Chance, today: string): GameRecord {
  const { size, deck, company, starter, seed } = setup;
  const drawnSeed = seed === null && setup.deal === null ? chance.dealSeed : null;
  const random = makeRandom(seed ?? chance.dealSeed);
  const deal = setup.deal ?? shuffleDeal(size.cards, random);
  const [players, level] = [playersIn(company), levelOf(company)];
  // With a chosen deal the computer must play alike each time, but its seed may not reveal the deal.
  const opponentSeed = drawnSeed === null ? 'fixed' : chance.opponentSeed;
  const isDailyBoard = size.cards === DAILY_SIZE.cards && size.columns === DAILY_SIZE.columns;
  const tries = triesFor(setup.tries, players);
  const faces = facesFor(deal, deck, setup.deal === null ? random : null);
  const ways = faces.toSorted().flatMap((face) => {
    const way = deck.photos?.get(face);
    return way === undefined ? [] : [[face, way] as const];
  });
  const record: GameRecord = {
    id: chance.id,
    game: newGame({ deal, reveal: revealOf(company), players, starter, tries }),
    columns: size.columns,
    deck: deck.name,
    list: setup.list,
    faces,
    ...(deck.photos && { photos: new Map(ways) }),
    opponent: level && { level, seed: opponentSeed },
    names: setup.names.slice(0, peopleIn(company)),
    seed,
    drawnSeed,
    daily: seed === today && players === 1 && isDailyBoard ? seed : null,
    beat: players === 1 ? setup.beat : null,
    isUnranked: setup.deal !== null,
    elapsedMs: 0,
  };
  return company.kind === 'climb' ? asClimb(record) : record;
}
