import { reviewDuel, type DuelReview } from '../analysis/duel-review';
import { review, type Review } from '../analysis/review';
import { partnerOf } from '../engine/deal';
import { pairsOn, type Pair } from '../engine/deck';
import { isBlind, isOver, isSolo, winnersOf, type Game } from '../engine/game';
import { seenOf } from '../engine/seen';
import type { Size } from '../engine/size';
import { computerPick, type Level, type Opponent } from '../opponents/opponent';
import { isStalling } from '../opponents/perfect';
import type { ListSource } from './list-source';
import { boardsFilledBy, type Mode, type Score, type Tally } from './mode';
import { playerNamed, type Person, type Player } from './person';

/** A game with all that surrounds it: what is saved, resumed and kept in the history. */
export interface GameRecord {
  readonly id: string;
  /** It is not stored, but follows from what is. */
  readonly mode: Mode;
  readonly game: Game;
  readonly columns: number;
  readonly deck: string;
  /** The file that the deck came from. */
  readonly list: ListSource | null;
  /** What each card shows. */
  readonly faces: readonly string[];
  /** For the faces that are photos of an album, the path of each from its folder. */
  readonly photos?: ReadonlyMap<string, string>;
  readonly opponent: Opponent | null;
  /** By seat. The computer is none of them. */
  readonly people: readonly Person[];
  /** The seed, if the player chose it. */
  readonly seed: string | null;
  /** The seed of a random deal, which stays secret until the game is over. */
  readonly drawnSeed: string | null;
  /** The date whose daily deal this is. */
  readonly daily: string | null;
  /** A challenger's score. */
  readonly beat: number | null;
  /** The player set this deal or has seen it before, so it sets no best. Players and files call it `practice`. */
  readonly isUnranked: boolean;
  readonly elapsedMs: number;
  /** In a run of boards, `game`, `columns` and `faces` are those of the board that it has reached. */
  readonly run?: Run;
  /** In a lesson's game, which is never stored: whether each card holds a word or an answer. */
  readonly sides?: readonly Side[];
  /** The faces that are drawn as photos, sorted. It is never stored, since photos come and go. */
  readonly photoFaces?: readonly string[];
}

export interface Run {
  /** What all its boards are dealt from, so that it can go on without its deck. */
  readonly pairs: readonly Pair[];
  /** The boards before this one. */
  readonly cleared: readonly Game[];
}

export type Side = 'word' | 'answer';

export interface FinishedRecord extends GameRecord {
  /** The player's local date. */
  readonly date: string;
}

/** The computer's seat. */
export const COMPUTER = 1;

export const isFinished = (record: GameRecord): record is FinishedRecord => 'date' in record;

/** Its one game, or the boards of a run. */
export const gamesOf = ({ game, run }: GameRecord): Game[] => [...(run?.cleared ?? []), game];

export const boardCountOf = ({ mode, run }: GameRecord): number =>
  run ? boardsFilledBy(mode, run.pairs.length).length : 1;

export const tallyOf = (record: GameRecord): Tally =>
  record.mode.tally(gamesOf(record), boardCountOf(record));

export const scoreOf = (record: GameRecord): Score => ({
  score: tallyOf(record).score,
  seconds: Math.floor(record.elapsedMs / 1000),
});

/** Whether it would count with the score that it has, if it were given up now. */
export const canEndEarly = (record: GameRecord): boolean =>
  record.mode.better === 'higher' && tallyOf(record).score > 0;

/** The faces that it can come to show. */
export const allFacesOf = ({ faces, run }: GameRecord): readonly string[] =>
  run?.pairs.flat() ?? faces;

export const pairsInPlay = ({ run, game, faces }: GameRecord): readonly Pair[] =>
  run?.pairs ?? pairsOn(game.rules.deal, faces);

/** Games from one seed have the same cards if they have this in common. */
export const dealKindOf = ({ faces, run, mode }: GameRecord): string =>
  run ? mode.name : String(faces.length);

export const sizeOf = (record: GameRecord): Size => ({
  cards: record.faces.length,
  columns: record.columns,
});

export const faceOf = (record: GameRecord, card: number): string => record.faces[card] ?? '';

/** Whether this card and its partner show the same face. */
export const isTwin = (record: GameRecord, card: number): boolean =>
  faceOf(record, card) === faceOf(record, partnerOf(record.game.rules.deal, card));

/** The seed that deals this board again. A deal that the player set has none. */
export const seedOf = (record: Pick<GameRecord, 'seed' | 'drawnSeed'>): string | null =>
  record.seed ?? record.drawnSeed;

export const reviewOf = (record: GameRecord): Review => review(seenOf(record.game));

/** Stars, and the bests of each size, are for one board that one player has cleared. */
export const hasStars = ({ game, run }: GameRecord): boolean => isSolo(game) && !run;

export const countsForBest = (record: GameRecord): boolean =>
  hasStars(record) && !record.isUnranked;

/** Memory is measured where one player turned cards one by one, on a deal that was new to them. */
export const measuredGames = (record: GameRecord): Game[] =>
  isSolo(record.game) && !record.isUnranked && !isBlind(record.game.rules) ? gamesOf(record) : [];

/** On fewer cards a win is mostly luck. */
export const CARDS_TO_BEAT_A_LEVEL = 16;

/** The computer's level that this game has beaten, if any. */
export function levelBeatenBy({ opponent, game, faces }: GameRecord): Level | null {
  if (!opponent || game.rules.tries) return null;
  if (faces.length < CARDS_TO_BEAT_A_LEVEL || !isOver(game)) return null;
  return winnersOf(game).includes(COMPUTER) ? null : opponent.level;
}

/** The card that the computer turns next, or null if it is not its turn. */
export function computerChoice({ opponent, game, columns }: GameRecord): number | null {
  const isItsTurn = opponent !== null && game.turn === COMPUTER && !isOver(game);
  return isItsTurn ? computerPick(opponent, seenOf(game), columns) : null;
}

/** Whether the card just turned is a known one that the perfect computer turned on purpose. */
export function computerStalled({ opponent, game }: GameRecord): boolean {
  const picker = game.first === null ? game.last?.player : game.turn;
  return opponent?.level === 'perfect' && picker === COMPUTER && isStalling(seenOf(game));
}

/** The try at a daily deal that counts. */
export const isDailyAttempt = (game: Pick<GameRecord, 'daily' | 'isUnranked'>): boolean =>
  game.daily !== null && !game.isUnranked;

/** A stored game without `people` knows them only by name, and lies in one history. */
export const knowsPlayers = ({ people }: GameRecord): boolean =>
  people.some(({ id }) => id !== null);

/** Where a player sat in a game from their own history, or -1 if they did not play in it. */
export function seatOf(record: GameRecord, player: Player): number {
  const { people } = record;
  if (people.length === 1) return 0;
  if (knowsPlayers(record)) return people.findIndex(({ id }) => id === player.id);
  const named = playerNamed(player.name, people);
  return named ? people.indexOf(named) : people[0]?.name ? -1 : 0;
}

export const isDuel = ({ game }: GameRecord): boolean => game.rules.players === 2;

/** Best play is known only for one or two players with one try each. */
export const hasReview = ({ game }: GameRecord): boolean =>
  game.rules.players <= 2 && !game.rules.tries && game.guesses > 0;

export const duelReviewOf = ({ game }: GameRecord): DuelReview =>
  reviewDuel(seenOf(game), game.rules.starter);
