// How a finished game stands among the others.
import { ranksAbove, type Score } from './mode';
import { scoreOf, type FinishedRecord, type GameRecord } from './record';
import { inSeries, type SeriesGame } from './series';
import { StatsCollector, type Best } from './stats';
import { streakOf } from './streak';

export interface Standing {
  /** What a single board has improved on. */
  readonly best: Best | null;
  /** For a run of boards: the best of the others in its mode. */
  readonly bestRun: Score | null;
  /** The guesses of each day's deal, and on how many days running one was played. */
  readonly dailies: ReadonlyMap<string, number>;
  readonly streak: number;
  /** The games between the same players, oldest first, and last this one. */
  readonly series: readonly SeriesGame[];
}

/** Takes the other games one at a time, so that they need not fit in memory. */
export class StandingCollector {
  private readonly others = new StatsCollector();
  private readonly dailies = new Map<string, number>();
  private readonly series: SeriesGame[] = [];

  constructor(private readonly record: GameRecord) {}

  add(other: FinishedRecord): void {
    this.others.add(other);
    this.addAlways(other);
  }

  standing(today: string): Standing {
    const { record, others, dailies, series } = this;
    this.addAlways(record);
    const bestRun = others.runs.get(record.mode)?.best ?? null;
    return {
      best: others.bestOf(record),
      bestRun,
      dailies,
      streak: streakOf(dailies.keys(), today).current,
      series,
    };
  }

  /** What the game itself counts toward too. */
  private addAlways(other: GameRecord): void {
    const { daily, game, isUnranked } = other;
    if (daily && (!isUnranked || !this.dailies.has(daily))) this.dailies.set(daily, game.guesses);
    const between = inSeries(other, this.record);
    if (between) this.series.push(between);
  }
}

/** A first run beats nothing, so it is no best. */
export const isBestRun = (record: GameRecord, { bestRun }: Standing): boolean =>
  !record.isUnranked && bestRun !== null && ranksAbove(record.mode, scoreOf(record), bestRun);
