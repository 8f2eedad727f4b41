import { isSolo, pairsOf, winnersOf, type Game, type Reveal } from '../engine/game';
import { LEVELS, type Level } from '../opponents/opponent';
import { par } from '../analysis/par';
import { COMPUTER, countsForBest, reviewOf, type FinishedRecord, type GameRecord } from './record';
import { streakOf, type Streak } from './streak';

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
}

const RECENT_GAMES = 30;

/** Takes the history one game at a time, so that it need not fit in memory. */
export function statsOf(history: Iterable<FinishedRecord>, today: string): Stats {
  let games = 0;
  const boards = new Map<string, BoardStats>();
  const recent: FinishedRecord[] = [];
  const dailies = new Set<string>();
  const opponents = Object.fromEntries(
    LEVELS.map((level) => [level, { wins: 0, draws: 0, losses: 0 }]),
  ) as Stats['opponents'];

  for (const record of history) {
    games += 1;
    if (record.opponent) opponents[record.opponent.level][resultOf(record.game)] += 1;
    if (!isSolo(record.game)) continue;
    addToBoard(boards, record);
    if (record.daily) dailies.add(record.daily);
    if (recent.push(record) > RECENT_GAMES) recent.shift();
  }
  return {
    games,
    boards: [...boards.values()].sort((a, b) => a.cards - b.cards || a.par - b.par),
    recent: recent.map(recentGameOf),
    streak: streakOf(dailies, today),
    opponents,
  };
}

function resultOf(game: Game): keyof Duels {
  const winners = winnersOf(game);
  return winners.length > 1 ? 'draws' : winners[0] === COMPUTER ? 'losses' : 'wins';
}

const secondsOf = (record: GameRecord) => record.elapsedMs / 1000;

function addToBoard(boards: Map<string, BoardStats>, record: GameRecord): void {
  const { guesses, rules } = record.game;
  const key = rules.reveal + String(rules.deal.length);
  const board = boards.get(key) ?? {
    cards: rules.deal.length,
    reveal: rules.reveal,
    par: par(pairsOf(record.game), rules.reveal),
    games: 0,
    averageGuesses: 0,
    bestGuesses: null,
    bestSeconds: null,
  };
  boards.set(key, board);
  const guessesBefore = Math.round(board.averageGuesses * board.games);
  board.games += 1;
  board.averageGuesses = (guessesBefore + guesses) / board.games;
  if (!countsForBest(record)) return;
  board.bestGuesses = Math.min(board.bestGuesses ?? Infinity, guesses);
  board.bestSeconds = Math.min(board.bestSeconds ?? Infinity, secondsOf(record));
}

function recentGameOf(record: FinishedRecord): RecentGame {
  const { game, date, practice } = record;
  const { guesses, best, par, slips } = reviewOf(record);
  const { reveal } = game.rules;
  return { date, cards: best * 2, reveal, practice, guesses, par, slipsPerPair: slips / best };
}

/** What a finished game has improved on. */
export type Best = 'first' | 'guesses' | 'time' | 'both';

export function bestOf(record: GameRecord, before: Stats): Best | null {
  if (!countsForBest(record)) return null;
  const { guesses, rules } = record.game;
  const board = before.boards.find(
    ({ cards, reveal }) => cards === rules.deal.length && reveal === rules.reveal,
  );
  if (board?.bestGuesses == null || board.bestSeconds === null) return 'first';
  const fewer = guesses < board.bestGuesses;
  // The clock shows whole seconds, and a new best has to show.
  const faster = Math.floor(secondsOf(record)) < Math.floor(board.bestSeconds);
  if (fewer) return faster ? 'both' : 'guesses';
  return faster ? 'time' : null;
}
