import { starsOf, type Stars } from '../analysis/review';
import type { Level } from '../opponents/opponent';
import { countsForBest, levelBeatenBy, reviewOf, type FinishedRecord } from './record';
import { boardKeyOf, keepLatest, StatsCollector, type Stats } from './stats';

/** The statistics, and what the full screen shows beside them. */
export interface Overview extends Stats {
  readonly today: string;
  /** The most stars earned on each board, by `boardKey`. */
  readonly stars: ReadonlyMap<string, Stars>;
  readonly levelsBeaten: ReadonlySet<Level>;
  /** The latest first, with the climbs. */
  readonly pastGames: readonly FinishedRecord[];
  /** The game of today's deal that counts, or else the first that was practice. */
  readonly todaysDaily: FinishedRecord | null;
}

const PAST_GAMES = 1000;

export class OverviewCollector {
  private readonly stats = new StatsCollector();
  private readonly stars = new Map<string, Stars>();
  private readonly levelsBeaten = new Set<Level>();
  private readonly pastGames: FinishedRecord[] = [];
  private todaysDaily: FinishedRecord | null = null;

  constructor(private readonly today: string) {}

  add(record: FinishedRecord): void {
    this.stats.add(record);
    keepLatest(this.pastGames, record, PAST_GAMES);
    const level = levelBeatenBy(record);
    if (level) this.levelsBeaten.add(level);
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
    const { today, stars, levelsBeaten, todaysDaily } = this;
    const pastGames = this.pastGames.toReversed();
    return { ...this.stats.stats(today), today, stars, levelsBeaten, pastGames, todaysDaily };
  }
}
