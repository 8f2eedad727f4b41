// From what a player chooses to a game that is dealt.
import { shuffleDeal, type Deal } from '../engine/deal';
import { cardsIn, facesFor, type Deck } from '../engine/deck';
import { newGame, type Reveal } from '../engine/game';
import { makeRandom } from '../engine/random';
import { sizeFor, type Size } from '../engine/size';
import type { Level } from '../opponents/opponent';
import type { ListSource } from './list-source';
import type { GameRecord } from './record';

/** A number of people, or the level of the computer that one person plays. */
export type Seats = number | Level;

export interface Setup {
  readonly size: Size;
  /** The player gave a count, so a front end may choose the columns. */
  readonly anyShape: boolean;
  readonly reveal: Reveal;
  readonly deck: Deck;
  readonly list: ListSource | null;
  readonly seats: Seats;
  readonly names: readonly string[];
  readonly starter: number;
  readonly seed: string | null;
  readonly deal: Deal | null;
  readonly beat: number | null;
}

/** What dealing needs from the world. The two seeds must be drawn apart from each other. */
export interface Chance {
  readonly id: string;
  readonly dealSeed: string;
  readonly opponentSeed: string;
}

export const DAILY_SIZE: Size = { cards: 24, columns: 6 };
/** The counts that the home screen offers, and that goals climb. */
export const PRESET_CARDS = [4, 6, 12, 16, 20, 24, 36, 52];
export const MAX_NAME_LENGTH = 12;

/** 4x4, or all that a shorter deck can fill. */
export const defaultSize = (deck: Deck): Size => sizeFor(Math.min(16, cardsIn(deck)));

export const soloSetup = (deck: Deck): Setup => ({
  size: defaultSize(deck),
  anyShape: true,
  reveal: 'each',
  deck,
  list: null,
  seats: 1,
  names: [],
  starter: 0,
  seed: null,
  deal: null,
  beat: null,
});

export const dailySetup = (setup: Setup, today: string): Setup => ({
  ...setup,
  size: DAILY_SIZE,
  anyShape: false,
  seats: 1,
  starter: 0,
  seed: today,
  deal: null,
});

export function dealGame(setup: Setup, chance: Chance, today: string): GameRecord {
  const { size, reveal, deck, seats, starter, seed } = setup;
  const drawnSeed = seed === null && setup.deal === null ? chance.dealSeed : null;
  const random = makeRandom(seed ?? chance.dealSeed);
  const deal = setup.deal ?? shuffleDeal(size.cards, random);
  const players = typeof seats === 'number' ? seats : 2;
  // A chosen deal plays out the same way each time, yet the computer's seed says nothing of it.
  const opponentSeed = drawnSeed === null ? 'fixed' : chance.opponentSeed;
  const isDailyBoard = size.cards === DAILY_SIZE.cards && size.columns === DAILY_SIZE.columns;
  return {
    id: chance.id,
    game: newGame({ deal, reveal, players, starter }),
    columns: size.columns,
    deck: deck.name,
    list: setup.list,
    faces: facesFor(deal, deck, setup.deal === null ? random : null),
    opponent: typeof seats === 'number' ? null : { level: seats, seed: opponentSeed },
    names: setup.names.slice(0, typeof seats === 'number' ? seats : 1),
    seed,
    drawnSeed,
    daily: seed === today && players === 1 && isDailyBoard ? seed : null,
    beat: players === 1 ? setup.beat : null,
    practice: setup.deal !== null,
    elapsedMs: 0,
  };
}
