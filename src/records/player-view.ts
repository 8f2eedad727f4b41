// A game as the people at the table know it. Screens and dialogues get this, and never the deal.
import { LETTERS, partnerOf } from '../engine/deal';
import {
  canWithdraw,
  isFaceUp,
  isOver,
  matchesInARow,
  scoresOf,
  triesLeft,
  type Guess,
  type Reveal,
} from '../engine/game';
import type { Lapse } from '../engine/hearts';
import { digest } from '../engine/random';
import type { Size } from '../engine/size';
import type { Level } from '../opponents/opponent';
import type { Hearts } from './mode';
import { freeColour } from './person';
import {
  allFacesOf,
  boardCountOf,
  isFinished,
  tallyOf,
  COMPUTER,
  computerStalled,
  faceOf,
  isTwin,
  sizeOf,
  type GameRecord,
  type Side,
} from './record';

export interface KnownCard {
  /** Null while it is face down. */
  readonly face: string | null;
  /** The number of its pair, where that tells nothing new: it is matched, or shows its twin's face. */
  readonly pair: number | null;
  /** Who matched it, and with which card. */
  readonly match: { readonly player: number; readonly partner: number } | null;
  readonly side: Side | null;
}

export interface PlayerView extends Pick<
  GameRecord,
  'id' | 'mode' | 'deck' | 'people' | 'seed' | 'daily' | 'beat' | 'isUnranked' | 'elapsedMs'
> {
  readonly size: Size;
  readonly reveal: Reveal;
  readonly opponent: Level | null;
  readonly mark: string | null;
  readonly cards: readonly KnownCard[];
  /** The faces in play, sorted, so that a layout can make room for them without knowing their places. */
  readonly faceSet: readonly string[];
  /** Those of them that are photos, each once. */
  readonly photoFaces: readonly string[];
  readonly first: number | null;
  /** The first card can be taken back at no cost. */
  readonly canWithdraw: boolean;
  readonly last: Guess | null;
  readonly lastPick: number | null;
  readonly turn: number;
  /** Those of the player whose turn it is. Null where everyone has one. */
  readonly tries: { readonly left: number; readonly all: number } | null;
  readonly guesses: number;
  /** The pairs of each player. */
  readonly scores: readonly number[];
  readonly matchesInARow: number;
  /** No card of this board can be picked any more. */
  readonly over: boolean;
  /** Which board of a run this is, from 0, and how many it has. */
  readonly board: number;
  readonly boards: number;
  /** As the mode counts it. */
  readonly score: number;
  readonly hearts: Omit<Hearts, 'lapse'> | null;
  /** The face that goes with the first card, where the mode tells it and it is another. */
  readonly partnerFace: string | null;
  /** The cards that had been seen lie face up, until the next move. */
  readonly isSecondLook: boolean;
  /** What the last guess forgot, if that cost a heart. */
  readonly lapse: (Lapse & { readonly face: string }) | null;
  readonly inLesson: boolean;
  readonly computerStalled: boolean;
}

export function playerView(record: GameRecord, isSecondLook = false): PlayerView {
  const { id, mode, deck, people, seed, daily, beat, isUnranked, elapsedMs, game } = record;
  const { score, hearts, isOver: hasEnded } = tallyOf(record);
  const [lapse, { first }] = [hearts?.lapse, game];
  const isUp = (card: number) =>
    isFaceUp(game, card) || (isSecondLook && game.picks.includes(card));
  const tellsPartner = mode.asksOnlyPlaces && first !== null && !isTwin(record, first);
  return {
    ...{ id, mode, deck, people, seed, daily, beat, isUnranked, elapsedMs, score, isSecondLook },
    size: sizeOf(record),
    reveal: game.rules.reveal,
    opponent: record.opponent?.level ?? null,
    mark: seed === null ? null : boardMark(record),
    cards: record.faces.map((_, card) => knownCard(record, card, isUp(card))),
    faceSet: record.faces.toSorted(),
    photoFaces: record.photoFaces ?? [],
    first: game.first,
    canWithdraw: canWithdraw(game),
    last: game.last,
    lastPick: game.picks.at(-1) ?? null,
    turn: game.turn,
    tries: game.rules.tries ? { left: triesLeft(game), all: triesLeft(game) + game.misses } : null,
    guesses: game.guesses,
    scores: scoresOf(game),
    matchesInARow: matchesInARow(game),
    over: isOver(game) || hasEnded || isFinished(record),
    board: record.run?.cleared.length ?? 0,
    boards: boardCountOf(record),
    hearts: hearts && { left: hearts.left, isOneBack: hearts.isOneBack },
    partnerFace: tellsPartner ? faceOf(record, partnerOf(game.rules.deal, first)) : null,
    lapse: lapse ? { ...lapse, face: faceOf(record, lapse.card) } : null,
    inLesson: record.sides !== undefined,
    computerStalled: computerStalled(record),
  };
}

function knownCard(record: GameRecord, card: number, faceUp: boolean): KnownCard {
  const side = record.sides?.[card] ?? null;
  if (!faceUp) return { face: null, pair: null, match: null, side };
  const { rules, takenBy } = record.game;
  const player = takenBy[card] ?? null;
  return {
    face: record.faces[card] ?? '',
    pair: player !== null || isTwin(record, card) ? LETTERS.indexOf(rules.deal.charAt(card)) : null,
    match: player === null ? null : { player, partner: partnerOf(rules.deal, card) },
    side,
  };
}

export const isSoloView = (view: PlayerView): boolean => view.scores.length === 1;

/** The computer takes one that is free. */
export const colourOf = ({ people }: Pick<PlayerView, 'people'>, seat: number): number =>
  people[seat]?.colour ?? freeColour(people);

export const isComputersTurn = ({ opponent, turn, over }: PlayerView): boolean =>
  opponent !== null && turn === COMPUTER && !over;

export const isInProgress = (view: PlayerView): boolean =>
  (view.lastPick !== null || view.board > 0) && !view.over;

export const pairsFound = (view: PlayerView): number => view.scores.reduce((a, b) => a + b);

/** No 0, O, 1 or I, which are easily mixed up. */
const MARK_CHARACTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';

/** Four characters that differ when two people's lists give them different boards. */
export function boardMark(record: GameRecord): string | null {
  if (record.list === null) return null;
  return digest(allFacesOf(record).join('\n'))
    .map((word) => MARK_CHARACTERS.charAt(word % MARK_CHARACTERS.length))
    .join('');
}
