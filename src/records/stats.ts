import { par } from '../analysis/par';
import { recallOf, type RecallRow } from '../analysis/recall';
import { isSolo, pairsOf, winnersOf, type Game, type Reveal } from '../engine/game';
import { LEVELS, type Level } from '../opponents/opponent';
import { leadOver, ranksAbove, type Mode, type Score } from './mode';
import {
  COMPUTER,
  countsForBest,
  measuredGames,
  reviewOf,
  scoreOf,
  type FinishedRecord,
  type GameRecord,
} from './record';
import { streakOf, type Streak } from './streak';
import { mondayOf } from './weeks';

/** The solo games of one size and reveal rule. The bests are null while all were practice. */
export interface BoardStats {
  readonly cards: number;
  readonly reveal: Reveal;
  readonly par: number;
  games: number;
  averageGuesses: number;
  bestGuesses: number | null;
  bestSeconds: number | null;
}

export interface RecentGame {
  readonly date: string;
  readonly cards: number;
  readonly reveal: Reveal;
  readonly practice: boolean;
  readonly guesses: number;
  readonly par: number;
  readonly slipsPerPair: number;
}

export interface Duels {
  wins: number;
  draws: number;
  losses: number;
}

/** `memory stats --json` prints this as it is, so its keys are public. */
export interface Stats {
  readonly games: number;
  readonly boards: readonly BoardStats[];
  /** The latest solo games, oldest first. */
  readonly recent: readonly RecentGame[];
  readonly streak: Streak;
  readonly opponents: Readonly<Record<Level, Duels>>;
  readonly recall: readonly RecallRow[];
}

/** The finished runs of one mode. `best` is null while all were practice. */
export interface RunStats {
  readonly games: number;
  readonly best: Score | null;
  /** The best score of each week that has one, by its Monday. */
  readonly weeks: Map<string, number>;
}

const RECENT_GAMES = 30;
const RECALL_GAMES = 100;

export const boardKey = (cards: number, reveal: Reveal): string => `${cards} ${reveal}`;

export const boardKeyOf = ({ game }: GameRecord): string =>
  boardKey(game.rules.deal.length, game.rules.reveal);

export function keepLatest<T>(items: T[], item: T, most: number): void {
  if (items.push(item) > most) items.shift();
}

/** Takes the history one game at a time, so that it need not fit in memory. */
export class StatsCollector {
  readonly runs = new Map<Mode, RunStats>();
  private games = 0;
  private readonly boards = new Map<string, BoardStats>();
  private readonly recent: FinishedRecord[] = [];
  private readonly forRecall: Game[] = [];
  private readonly dailies = new Set<string>();
  private readonly opponents = Object.fromEntries(
    LEVELS.map((level) => [level, { wins: 0, draws: 0, losses: 0 }]),
  ) as Stats['opponents'];

  add(record: FinishedRecord): void {
    const { game, opponent, daily } = record;
    for (const board of measuredGames(record)) keepLatest(this.forRecall, board, RECALL_GAMES);
    if (record.run) return this.addRun(record);
    this.games += 1;
    if (opponent && !game.rules.tries) this.opponents[opponent.level][resultOf(game)] += 1;
    if (!isSolo(game)) return;
    this.addToBoard(record);
    if (daily) this.dailies.add(daily);
    keepLatest(this.recent, record, RECENT_GAMES);
  }

  stats(today: string): Stats {
    return {
      games: this.games,
      boards: [...this.boards.values()].sort((a, b) => a.cards - b.cards || a.par - b.par),
      recent: this.recent.map(recentGameOf),
      streak: streakOf(this.dailies, today),
      opponents: this.opponents,
      recall: recallOf(this.forRecall),
    };
  }

  /** What a game improves on, among those added so far. */
  bestOf(record: GameRecord): Best | null {
    if (!countsForBest(record)) return null;
    const board = this.boards.get(boardKeyOf(record));
    if (board?.bestGuesses == null || board.bestSeconds === null) return 'first';
    const fewer = record.game.guesses < board.bestGuesses;
    // The clock shows whole seconds, so a time is only better if the player can see that it is.
    const faster = Math.floor(secondsOf(record)) < Math.floor(board.bestSeconds);
    if (fewer) return faster ? 'both' : 'guesses';
    return faster ? 'time' : null;
  }

  private addRun(record: FinishedRecord): void {
    const {
      games = 0,
      best = null,
      weeks = new Map<string, number>(),
    } = this.runs.get(record.mode) ?? {};
    const score = scoreOf(record);
    const isBest = !record.isUnranked && ranksAbove(record.mode, score, best);
    this.runs.set(record.mode, { games: games + 1, best: isBest ? score : best, weeks });
    const week = mondayOf(record.date);
    const lead = leadOver(record.mode, score.score, weeks.get(week) ?? NaN);
    if (!record.isUnranked && (!weeks.has(week) || lead > 0)) weeks.set(week, score.score);
  }

  private addToBoard(record: GameRecord): void {
    const { guesses, rules } = record.game;
    const key = boardKeyOf(record);
    const board = this.boards.get(key) ?? {
      cards: rules.deal.length,
      reveal: rules.reveal,
      par: par(pairsOf(record.game), rules.reveal),
      games: 0,
      averageGuesses: 0,
      bestGuesses: null,
      bestSeconds: null,
    };
    this.boards.set(key, board);
    const guessesBefore = Math.round(board.averageGuesses * board.games);
    board.games += 1;
    board.averageGuesses = (guessesBefore + guesses) / board.games;
    if (!countsForBest(record)) return;
    board.bestGuesses = Math.min(board.bestGuesses ?? Infinity, guesses);
    board.bestSeconds = Math.min(board.bestSeconds ?? Infinity, secondsOf(record));
  }
}

/** What a finished game has improved on. */
export type Best = 'first' | 'guesses' | 'time' | 'both';

function resultOf(game: Game): keyof Duels {
  const winners = winnersOf(game);
  return winners.length > 1 ? 'draws' : winners[0] === COMPUTER ? 'losses' : 'wins';
}

const secondsOf = (record: GameRecord) => record.elapsedMs / 1000;

function recentGameOf(record: FinishedRecord): RecentGame {
  const { game, date, isUnranked: practice } = record;
  const { guesses, best, par, slips } = reviewOf(record);
  const { reveal } = game.rules;
  return { date, cards: best * 2, reveal, practice, guesses, par, slipsPerPair: slips / best };
}
