import { starsOf, type Stars } from '../analysis/review';
import { pairsOf } from '../engine/game';
import { countsForBest, duelReviewOf, isDuel, reviewOf, type FinishedRecord } from './record';
import { boardKeyOf, keepLatest, RECENT_GAMES, StatsCollector, type Stats } from './stats';

/** The statistics, and what the home screen and the dashboard show beside them. */
export interface Overview extends Stats {
  readonly today: string;
  /** The most stars earned on each board, by `boardKey`. */
  readonly stars: ReadonlyMap<string, Stars>;
  readonly daysPlayed: ReadonlySet<string>;
  /** The first player's slips per pair in the latest duels, oldest first. */
  readonly duelSlips: readonly number[];
  /** The latest first. */
  readonly pastGames: readonly FinishedRecord[];
  /** The game of today's deal that counts, or else the first that was practice. */
  readonly todaysDaily: FinishedRecord | null;
}

const PAST_GAMES = 1000;

export class OverviewCollector {
  private readonly stats = new StatsCollector();
  private readonly stars = new Map<string, Stars>();
  private readonly daysPlayed = new Set<string>();
  private readonly pastGames: FinishedRecord[] = [];
  private readonly duels: FinishedRecord[] = [];
  private todaysDaily: FinishedRecord | null = null;

  constructor(private readonly today: string) {}

  add(record: FinishedRecord): void {
    this.stats.add(record);
    this.daysPlayed.add(record.date);
    if (record.climb) return;
    keepLatest(this.pastGames, record, PAST_GAMES);
    if (isDuel(record)) keepLatest(this.duels, record, RECENT_GAMES);
    if (record.daily === this.today && (!this.todaysDaily || !record.isUnranked)) {
      this.todaysDaily = record;
    }
    const key = boardKeyOf(record);
    const most = this.stars.get(key) ?? 0;
    if (!countsForBest(record) || most === 3) return;
    const stars = starsOf(reviewOf(record));
    if (stars > most) this.stars.set(key, stars);
  }

  overview(): Overview {
    const { today, stars, daysPlayed, todaysDaily } = this;
    const pastGames = this.pastGames.toReversed();
    const duelSlips = this.duels.map((duel) => duelReviewOf(duel).slips[0] / pairsOf(duel.game));
    return {
      duelSlips,
      ...this.stats.stats(today),
      today,
      stars,
      daysPlayed,
      pastGames,
      todaysDaily,
    };
  }
}
