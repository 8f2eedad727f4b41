import type { FinishedRecord } from './record';
import { StatsCollector, type Stats } from './stats';
import { streakOf } from './streak';
import { WeekCollector, type Trend, type Week } from './weeks';

/** All that `memory stats` tells. Its JSON has `stats` and `weeks`. */
export interface Summary {
  readonly stats: Stats;
  readonly weeks: readonly Week[];
  readonly trend: Trend;
  readonly daysPlayed: ReadonlySet<string>;
  /** With any finished game, up to today or yesterday. */
  readonly daysInARow: number;
}

export class SummaryCollector {
  private readonly stats = new StatsCollector();
  private readonly weeks: WeekCollector;
  private readonly daysPlayed = new Set<string>();

  constructor(private readonly today: string) {
    this.weeks = new WeekCollector(today);
  }

  add(record: FinishedRecord): void {
    this.stats.add(record);
    this.weeks.add(record);
    this.daysPlayed.add(record.date);
  }

  summary(): Summary {
    const { today, daysPlayed } = this;
    return {
      stats: this.stats.stats(today),
      weeks: this.weeks.weeks(),
      trend: this.weeks.trend(),
      daysPlayed,
      daysInARow: streakOf(daysPlayed, today).current,
    };
  }
}
