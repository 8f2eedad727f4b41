import { partnerOf, shuffleDeal, type Deal } from '../engine/deal';
import { cardsIn, facesFor, makeDeck, type Deck, type Pair } from '../engine/deck';
import { isOver, isSolo, newGame, pickAfresh, type Game, type Reveal } from '../engine/game';
import { computerPick, type Level, type Opponent } from '../opponents/opponent';
import { isStalling } from '../opponents/perfect';
import { makeRandom } from '../engine/random';
import { review, type Review } from '../analysis/review';
import { seenOf } from '../engine/seen';
import { sizeFor, type Size } from '../engine/size';

/** What a player can choose about a game before it is dealt. */
export interface Setup {
  readonly size: Size;
  readonly reveal: Reveal;
  readonly deck: Deck;
  /** A number of people, or the level of the computer that one person plays. */
  readonly seats: number | Level;
  readonly starter: number;
  readonly seed: string | null;
  readonly deal: Deal | null;
}

/** A game with all that surrounds it: what is saved, resumed and recorded. */
export interface GameRecord {
  readonly id: string;
  readonly game: Game;
  readonly columns: number;
  readonly deck: string;
  /** What each card shows. */
  readonly faces: readonly string[];
  readonly opponent: Opponent | null;
  /** The seed, if the player chose it. */
  readonly seed: string | null;
  /** The date whose daily deal this is. */
  readonly daily: string | null;
  /** The player set this deal or has seen it before, so it sets no best. */
  readonly practice: boolean;
  readonly elapsedMs: number;
}

export interface FinishedRecord extends GameRecord {
  /** The player's local date. */
  readonly date: string;
}

/** What dealing needs from the world. The two seeds must be drawn apart from each other. */
export interface Chance {
  readonly id: string;
  readonly dealSeed: string;
  readonly opponentSeed: string;
}

export const COMPUTER = 1;
export const DAILY_SIZE: Size = { cards: 24, columns: 6 };

export function dealGame(setup: Setup, chance: Chance, today: () => string): GameRecord {
  const { size, reveal, deck, seats, starter, seed } = setup;
  const random = setup.deal ? null : makeRandom(seed ?? chance.dealSeed);
  const deal = random ? shuffleDeal(size.cards, random) : (setup.deal as Deal);
  const players = typeof seats === 'number' ? seats : 2;
  // A chosen deal plays out the same way each time, yet the computer's seed says nothing of it.
  const opponentSeed = seed === null && random ? chance.opponentSeed : 'fixed';
  const isDailyBoard = size.cards === DAILY_SIZE.cards && size.columns === DAILY_SIZE.columns;
  return {
    id: chance.id,
    game: newGame({ deal, reveal, players, starter }),
    columns: size.columns,
    deck: deck.name,
    faces: facesFor(deal, deck, random),
    opponent: typeof seats === 'number' ? null : { level: seats, seed: opponentSeed },
    seed,
    daily: seed !== null && players === 1 && isDailyBoard && seed === today() ? seed : null,
    practice: setup.deal !== null,
    elapsedMs: 0,
  };
}

/** 4x4, or all that a shorter deck can fill. */
export const defaultSize = (deck: Deck): Size => sizeFor(Math.min(16, cardsIn(deck)));

export function dailySetup(setup: Setup, today: string): Setup {
  return { ...setup, size: DAILY_SIZE, seats: 1, starter: 0, seed: today, deal: null };
}

/** The attempt at a day's deal that counts, if it was left unfinished. */
export const dailyLeft = (saves: readonly GameRecord[], today: string): GameRecord | undefined =>
  saves.find((record) => record.daily === today && !record.practice);

/** The same again with fresh cards. After a finished game, the start passes on. */
export function nextSetup(record: GameRecord, decks: readonly Deck[]): Setup {
  const { reveal, players, starter } = record.game.rules;
  const size = sizeOf(record);
  const deck = decks.find((open) => open.name === record.deck && cardsIn(open) >= size.cards);
  return {
    size,
    reveal,
    // A resumed game may come from a file that is not open now.
    deck: deck ?? makeDeck(record.deck, pairsOnBoard(record)),
    seats: record.opponent?.level ?? players,
    starter: isOver(record.game) ? (starter + 1) % players : starter,
    seed: null,
    deal: null,
  };
}

function pairsOnBoard(record: GameRecord): Pair[] {
  return record.faces.flatMap((face, card) => {
    const partner = partnerOf(record.game.rules.deal, card);
    return partner > card ? [[face, faceOf(record, partner)]] : [];
  });
}

export const sizeOf = (record: GameRecord): Size => ({
  cards: record.faces.length,
  columns: record.columns,
});

export const faceOf = (record: GameRecord, card: number): string => record.faces[card] ?? '';

/** Whether this card and its partner show the same face. */
export const isTwin = (record: GameRecord, card: number): boolean =>
  faceOf(record, card) === faceOf(record, partnerOf(record.game.rules.deal, card));

export const reviewOf = (record: GameRecord): Review => review(seenOf(record.game));

export const countsForBest = (record: GameRecord): boolean =>
  isSolo(record.game) && !record.practice;

export const isComputersTurn = ({ opponent, game }: GameRecord): boolean =>
  opponent !== null && game.turn === COMPUTER && !isOver(game);

/** The game after the computer's next pick. */
export function computerMove({ opponent, game, columns }: GameRecord): Game {
  return opponent ? pickAfresh(game, computerPick(opponent, seenOf(game), columns)) : game;
}

/** Whether the card just turned is a known one that the perfect computer turned on purpose. */
export function computerStalled({ opponent, game }: GameRecord): boolean {
  const picker = game.first === null ? game.last?.player : game.turn;
  return opponent?.level === 'perfect' && picker === COMPUTER && isStalling(seenOf(game));
}
