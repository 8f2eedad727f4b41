// All that the statistics tell, from one pass through the history.
import { starsOf, type Stars } from '../analysis/review';
import { winnersOf } from '../engine/game';
import type { Level } from '../opponents/opponent';
import { COACHED_GAMES, coachingOf, type Coaching, type Measured } from './coach';
import type { Mode } from './mode';
import type { Player } from './person';
import {
  countsForBest,
  levelBeatenBy,
  measuredGames,
  reviewOf,
  seatOf,
  type FinishedRecord,
} from './record';
import { boardKeyOf, keepLatest, StatsCollector, type RunStats, type Stats } from './stats';
import { streakOf } from './streak';
import { WeekCollector, type Trend, type Week } from './weeks';

export interface Overview {
  readonly today: string;
  readonly stats: Stats;
  /** Of the modes with several boards that have been played. */
  readonly runs: ReadonlyMap<Mode, RunStats>;
  /** Games with other people. `memory stats --json` prints this, so its keys are public. */
  readonly together: { readonly games: number; readonly wins: number };
  readonly weeks: readonly Week[];
  readonly trend: Trend;
  readonly coaching: Coaching;
  readonly daysPlayed: ReadonlySet<string>;
  /** With any finished game, up to today or yesterday. */
  readonly daysInARow: number;
  /** The most stars earned on each board, by `boardKey`. */
  readonly stars: ReadonlyMap<string, Stars>;
  readonly levelsBeaten: ReadonlySet<Level>;
  /** The latest first. */
  readonly pastGames: readonly FinishedRecord[];
  /** The game of today's deal that counts, or else the first that was practice. */
  readonly todaysDaily: FinishedRecord | null;
}

const PAST_GAMES = 1000;

export class OverviewCollector {
  private readonly stats = new StatsCollector();
  private readonly weeks: WeekCollector;
  private readonly daysPlayed = new Set<string>();
  private readonly stars = new Map<string, Stars>();
  private readonly levelsBeaten = new Set<Level>();
  private readonly pastGames: FinishedRecord[] = [];
  private readonly measured: Measured[] = [];
  private readonly together = { games: 0, wins: 0 };
  private todaysDaily: FinishedRecord | null = null;

  /** Stars take a review of every game, and past games are slow to keep. Only the full screen shows them. */
  constructor(
    private readonly today: string,
    private readonly player: Player,
    private readonly isForScreen: boolean,
  ) {
    this.weeks = new WeekCollector(today);
  }

  add(record: FinishedRecord): void {
    this.stats.add(record);
    this.weeks.add(record);
    this.daysPlayed.add(record.date);
    if (this.isForScreen) keepLatest(this.pastGames, record, PAST_GAMES);
    if (record.people.length > 1) this.addTogether(record);
    for (const game of measuredGames(record))
      keepLatest(this.measured, { record, game }, 2 * COACHED_GAMES);
    const level = levelBeatenBy(record);
    if (level) this.levelsBeaten.add(level);
    if (record.daily === this.today && (!this.todaysDaily || !record.isUnranked)) {
      this.todaysDaily = record;
    }
    if (this.isForScreen && countsForBest(record)) this.addStars(record);
  }

  overview(): Overview {
    const { today, together, daysPlayed, stars, levelsBeaten, todaysDaily } = this;
    return {
      ...{ today, together, daysPlayed, stars, levelsBeaten, todaysDaily },
      stats: this.stats.stats(today),
      runs: this.stats.runs,
      weeks: this.weeks.weeks(),
      trend: this.weeks.trend(),
      coaching: coachingOf(this.measured),
      daysInARow: streakOf(daysPlayed, today).current,
      pastGames: this.pastGames.toReversed(),
    };
  }

  private addTogether(record: FinishedRecord): void {
    const [seat, winners] = [seatOf(record, this.player), winnersOf(record.game)];
    this.together.games += Number(seat >= 0);
    this.together.wins += Number(winners.length === 1 && winners[0] === seat);
  }

  private addStars(record: FinishedRecord): void {
    const key = boardKeyOf(record);
    const most = this.stars.get(key) ?? 0;
    const stars = most === 3 ? most : starsOf(reviewOf(record));
    if (stars > most) this.stars.set(key, stars);
  }
}
