import type { Deal } from './deal';

/** `each` turns a card as it is picked; `both` turns the two together, after the second pick. */
export const REVEALS = ['each', 'both'] as const;
export type Reveal = (typeof REVEALS)[number];

const IS_BLIND: Readonly<Record<Reveal, boolean>> = { each: false, both: true };

/** Whether the first card of a guess stays face down until the second is picked. */
export const isBlind = ({ reveal }: { readonly reveal: Reveal }): boolean => IS_BLIND[reveal];

export const MAX_PLAYERS = 4;
export const MAX_TRIES = 5;

/** Cards and players are counted from 0 here, and from 1 wherever a person reads them. */
export interface Rules {
  readonly deal: Deal;
  readonly reveal: Reveal;
  readonly players: number;
  readonly starter: number;
  /** For each player, the misses that their turn lasts. It is there only if someone has more than one. */
  readonly tries?: readonly number[];
}

export interface Guess {
  readonly cards: readonly [number, number];
  /** `again` is a blind guess that names a pair which was already taken. */
  readonly outcome: 'match' | 'miss' | 'again';
  readonly player: number;
}

export interface Game {
  readonly rules: Rules;
  /** Every pick that counted, two to a guess. With the rules, this is the whole game. */
  readonly picks: readonly number[];
  /** The first card of a guess that is half made. */
  readonly first: number | null;
  /** It was picked out of a miss that still lay face up, so it has shown nothing new. */
  readonly isFirstKeptUp: boolean;
  /** The guess just made, until the next one starts or its cards are turned back. */
  readonly last: Guess | null;
  /** For each card, the player who matched it. */
  readonly takenBy: readonly (number | null)[];
  readonly pairsLeft: number;
  readonly turn: number;
  /** The misses of this turn so far. */
  readonly misses: number;
  readonly guesses: number;
}

/** A private copy that may be changed in place, which makes replaying a long history quick. */
type Draft = { -readonly [Key in keyof Game]: Game[Key] } & { takenBy: (number | null)[] };

export type Action =
  | { readonly type: 'pick'; readonly card: number }
  | { readonly type: 'turn-back' }
  /** Takes back a first card that has shown nothing new. */
  | { readonly type: 'withdraw' };

export const newGame = (rules: Rules): Game => layOut(rules, []);

/** The rules of Memory. An action that is not allowed gives back the very same game. */
export function reduce(game: Game, action: Action): Game {
  switch (action.type) {
    case 'pick': {
      const draft = {
        ...game,
        takenBy: game.takenBy.slice(),
        picks: game.picks.concat(action.card),
      };
      return turnCard(draft, action.card) ? draft : game;
    }
    case 'turn-back':
      return game.last ? { ...game, last: null } : game;
    case 'withdraw':
      return canWithdraw(game)
        ? { ...game, first: null, isFirstKeptUp: false, picks: game.picks.slice(0, -1) }
        : game;
  }
}

/** The game that these picks lead to, or null if one of them breaks the rules. */
export function replay(rules: Rules, picks: readonly number[]): Game | null {
  const draft = layOut(rules, picks);
  return picks.every((card) => turnCard(draft, card)) ? draft : null;
}

export const pickCard = (game: Game, card: number): Game => reduce(game, { type: 'pick', card });

export const canWithdraw = (game: Game): boolean =>
  game.first !== null && (isBlind(game.rules) || game.isFirstKeptUp);

function layOut(rules: Rules, picks: readonly number[]): Draft {
  const cards = rules.deal.length;
  const takenBy = new Array<number | null>(cards).fill(null);
  return {
    rules,
    picks,
    first: null,
    isFirstKeptUp: false,
    last: null,
    takenBy,
    pairsLeft: cards / 2,
    turn: rules.starter,
    misses: 0,
    guesses: 0,
  };
}

/** False if the rules do not allow this card now. */
function turnCard(draft: Draft, card: number): boolean {
  const { rules, first, takenBy, turn } = draft;
  const owner = takenBy[card];
  if (owner === undefined || card === first || draft.pairsLeft === 0) return false;
  if (owner !== null && !isBlind(rules)) return false;
  if (first === null) {
    draft.first = card;
    draft.isFirstKeptUp = missOf(draft).includes(card);
    draft.last = null;
    return true;
  }

  const outcome =
    rules.deal[first] !== rules.deal[card] ? 'miss' : owner === null ? 'match' : 'again';
  draft.first = null;
  draft.isFirstKeptUp = false;
  draft.last = { cards: [first, card], outcome, player: turn };
  draft.guesses += 1;
  if (outcome === 'match') {
    takenBy[first] = takenBy[card] = turn;
    draft.pairsLeft -= 1;
  } else if (triesLeft(draft) > 1) draft.misses += 1;
  else {
    draft.turn = (turn + 1) % rules.players;
    draft.misses = 0;
  }
  return true;
}

/** How many more misses end this turn. */
export const triesLeft = ({ rules, turn, misses }: Game): number =>
  (rules.tries?.[turn] ?? 1) - misses;

/** The tries of a game of so many players, from what was asked for. Whoever is left out has one. */
export function triesFor(asked: readonly number[], players: number): Rules['tries'] {
  if (players === 1) return undefined;
  const tries = Array.from({ length: players }, (_, player) => asked[player] ?? 1);
  return tries.some((most) => most > 1) ? tries : undefined;
}

export const pairsOf = (game: Game): number => game.rules.deal.length / 2;

export const isOver = (game: Game): boolean => game.pairsLeft === 0;

/** Whether any face has been shown. The first pick of a blind guess shows none. */
export const hasShownCard = (game: Game): boolean =>
  game.guesses > 0 || (game.first !== null && !isBlind(game.rules));

/** How many of the latest guesses in a row were matches. */
export function matchesInARow({ picks, guesses, rules }: Game): number {
  const found = new Set<string>();
  let run = 0;
  for (let guess = 0; guess < guesses; guess++) {
    const [one = '', other] = picks.slice(2 * guess, 2 * guess + 2).map((card) => rules.deal[card]);
    run = one === other && !found.has(one) ? run + 1 : 0;
    if (run > 0) found.add(one);
  }
  return run;
}

export const isSolo = (game: Game): boolean => game.rules.players === 1;

const isTaken = (game: Game, card: number): boolean => game.takenBy[card] !== null;

/** The two cards of a miss that still lies face up, or none. */
const missOf = (game: Game): readonly number[] =>
  game.last?.outcome === 'miss' ? game.last.cards : [];

/** The cards that the current or the last guess has turned. */
function turnedOf(game: Game): readonly number[] {
  if (game.first !== null) return isBlind(game.rules) ? [] : [game.first];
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
