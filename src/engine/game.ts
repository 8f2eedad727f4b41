import type { Deal } from './deal';

/** `each` turns a card as it is picked; `both` turns the two together, after the second pick. */
export const REVEALS = ['each', 'both'] as const;
export type Reveal = (typeof REVEALS)[number];

export const MAX_PLAYERS = 4;

/** Cards and players are counted from 0 here, and from 1 wherever a person reads them. */
export interface Rules {
  readonly deal: Deal;
  readonly reveal: Reveal;
  readonly players: number;
  readonly starter: number;
}

export interface Guess {
  readonly cards: readonly [number, number];
  /** `again` is a blind guess that names a pair which was already taken. */
  readonly outcome: 'match' | 'miss' | 'again';
  readonly player: number;
}

interface Table {
  /** The first card of a guess that is half made. */
  readonly first: number | null;
  /** The guess just made, until the next one starts or its cards are turned back. */
  readonly last: Guess | null;
  /** For each card, the player who matched it. */
  readonly takenBy: readonly (number | null)[];
  readonly pairsLeft: number;
  readonly turn: number;
  readonly guesses: number;
}

export interface Game extends Table {
  readonly rules: Rules;
  /** Every pick that counted, two to a guess. With the rules, this is the whole game. */
  readonly picks: readonly number[];
}

export type Action =
  | { readonly type: 'pick'; readonly card: number }
  | { readonly type: 'turn-back' }
  /** Takes back the first card of a blind guess, which has shown nothing. */
  | { readonly type: 'withdraw' };

export function newGame(rules: Rules): Game {
  return { ...layOut(rules), rules, picks: [] };
}

/** The rules of Memory. An action that is not allowed gives back the very same game. */
export function reduce(game: Game, action: Action): Game {
  switch (action.type) {
    case 'pick': {
      if (missOf(game).includes(action.card)) return reduce(game, { type: 'turn-back' });
      const table = turnCard(game.rules, game, action.card);
      return table ? { ...table, rules: game.rules, picks: [...game.picks, action.card] } : game;
    }
    case 'turn-back':
      return game.last ? { ...game, last: null } : game;
    case 'withdraw':
      return game.rules.reveal === 'both' && game.first !== null
        ? { ...game, first: null, picks: game.picks.slice(0, -1) }
        : game;
  }
}

/** The game that these picks lead to, or null if one of them breaks the rules. */
export function replay(rules: Rules, picks: readonly number[]): Game | null {
  let table: Table | null = layOut(rules);
  for (const card of picks) {
    table = turnCard(rules, table, card);
    if (!table) return null;
  }
  const { first, last, takenBy, pairsLeft, turn, guesses } = table;
  return { first, last, takenBy, pairsLeft, turn, guesses, rules, picks };
}

/** Picks a card even if it is one of a miss that still lies face up. */
export function pickAfresh(game: Game, card: number): Game {
  return reduce(reduce(game, { type: 'turn-back' }), { type: 'pick', card });
}

function layOut({ deal, starter }: Rules): Table {
  const takenBy = new Array<number | null>(deal.length).fill(null);
  return {
    first: null,
    last: null,
    takenBy,
    pairsLeft: deal.length / 2,
    turn: starter,
    guesses: 0,
  };
}

function turnCard({ deal, reveal, players }: Rules, table: Table, card: number): Table | null {
  const { first, takenBy, pairsLeft, turn, guesses } = table;
  const owner = takenBy[card];
  if (owner === undefined || card === first || pairsLeft === 0) return null;
  if (owner !== null && reveal === 'each') return null;
  if (first === null) return { first: card, last: null, takenBy, pairsLeft, turn, guesses };

  const outcome = deal[first] !== deal[card] ? 'miss' : owner === null ? 'match' : 'again';
  const matched = outcome === 'match';
  return {
    first: null,
    last: { cards: [first, card], outcome, player: turn },
    takenBy: matched ? award(takenBy, first, card, turn) : takenBy,
    pairsLeft: matched ? pairsLeft - 1 : pairsLeft,
    turn: matched ? turn : (turn + 1) % players,
    guesses: guesses + 1,
  };
}

function award(takenBy: Table['takenBy'], one: number, other: number, player: number) {
  const after = takenBy.slice();
  after[one] = after[other] = player;
  return after;
}

export const pairsOf = (game: Game): number => game.rules.deal.length / 2;

export const isOver = (game: Game): boolean => game.pairsLeft === 0;

export const isUnderWay = (game: Game): boolean => game.picks.length > 0 && !isOver(game);

export const isSolo = (game: Game): boolean => game.rules.players === 1;

export const isTaken = (game: Game, card: number): boolean => game.takenBy[card] !== null;

/** The two cards of a miss that still lies face up, or none. */
export const missOf = (game: Game): readonly number[] =>
  game.last?.outcome === 'miss' ? game.last.cards : [];

/** The cards that the current or the last guess has turned. */
export function turnedOf(game: Game): readonly number[] {
  if (game.first !== null) return game.rules.reveal === 'each' ? [game.first] : [];
  return game.last?.cards ?? [];
}

export const isFaceUp = (game: Game, card: number): boolean =>
  isTaken(game, card) || turnedOf(game).includes(card);

export function scoresOf(game: Game): number[] {
  return Array.from(
    { length: game.rules.players },
    (_, player) => game.takenBy.filter((owner) => owner === player).length / 2,
  );
}

/** The players with the most pairs. More than one is a draw. */
export function winnersOf(game: Game): number[] {
  const scores = scoresOf(game);
  const most = Math.max(...scores);
  return scores.flatMap((score, player) => (score === most ? [player] : []));
}
