// A mode is one way to play: how its boards are dealt, when it ends, and how it is scored, ranked and
// told of. Everything else asks a game's mode, and never which one it is. src/modes holds them.
//
// A challenge is no mode, but any mode with a score to beat. A table is a way to seat players, and a
// lesson is a caller of games.
import type { Game } from '../engine/game';
import type { Lapse } from '../engine/hearts';
import type { PlayerView } from './player-view';
import type { GameRecord } from './record';
import type { Setup } from './setup';
import type { Standing } from './standing';

export type ModeName = 'single' | 'daily' | 'climb';

export interface Mode {
  /** A run of boards is stored under this key, and started by this command. */
  readonly name: ModeName;
  /** A few words on what it is. */
  readonly about: string;

  /** For a run, the cards of each board, as far as the deck fills them. Null is one board, of the player's size. */
  readonly boards: readonly number[] | null;
  /** Overrules what the player has chosen, where the mode has its own way. */
  adapt(setup: Setup, today: string): Setup;
  /** Everyone gets the same deal each day, and only their first try counts. */
  readonly countsOnce: boolean;
  /** It tests the memory of places alone, so it names a card's partner, and shows known cards again after a break. */
  readonly asksOnlyPlaces: boolean;

  /** How it stands after these boards, of which the last may be half played. */
  tally(games: readonly Game[], boards: number): Tally;
  /** Where a higher score is better, a game that is given up still counts, with what it has. */
  readonly better: 'higher' | 'lower';

  readonly words: ModeWords;
}

export interface Tally {
  readonly score: number;
  readonly isOver: boolean;
  /** Null where nothing can be lost. */
  readonly hearts: Hearts | null;
}

export interface Hearts {
  readonly left: number;
  /** Clearing the board has just given one back. */
  readonly isOneBack: boolean;
  /** What the last guess forgot, if that cost one. */
  readonly lapse: Lapse | null;
}

export interface ModeWords {
  /** Such as `14 guesses`. */
  score(score: number): string;
  /** What a list of games calls this one. */
  label(view: PlayerView): string;
  /** How far an unfinished game has come, in a few words, and as the answer to `score` in a dialogue. */
  soFar(view: PlayerView): string;
  status(view: PlayerView): string;
  /** Said at the start, if it is not plain Memory. */
  readonly rule: string | null;
  /** The sentences at the end. */
  result(record: GameRecord, standing: Standing): string[];
  /** The title, the score and the picture of a result that is shared. */
  shared(record: GameRecord, signs: SharedSigns): { title: string; score: string; picture: string };
}

/** What a shared picture is drawn with. */
export interface SharedSigns {
  readonly squares: readonly [match: string, miss: string, slip: string];
  readonly dot: string;
  bar(share: number): string;
}

export interface Score {
  readonly score: number;
  /** Whole ones, as the clock shows them. */
  readonly seconds: number;
}

/** By how much `score` is better than `other`. It is negative if it is worse. */
export const leadOver = ({ better }: Mode, score: number, other: number): number =>
  better === 'higher' ? score - other : other - score;

/** Equal scores rank by time. */
export const ranksAbove = (mode: Mode, one: Score, other: Score | null): boolean =>
  !other || (leadOver(mode, one.score, other.score) || other.seconds - one.seconds) > 0;

/** The cards of each board that so many pairs can fill. */
export const boardsFilledBy = ({ boards }: Mode, pairs: number): number[] =>
  (boards ?? []).filter((cards) => cards <= 2 * pairs);
