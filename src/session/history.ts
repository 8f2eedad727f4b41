// Questions to the history. It can be long, so it is read in slices, with input served in between.
import type { ClimbResult } from '../records/climb';
import { OverviewCollector, type Overview } from '../records/overview';
import { countsForBest, type FinishedRecord } from '../records/record';
import { StatsCollector, type Best, type Stats } from '../records/stats';
import { forEachInSlices } from '../stdio/slices';
import type { Store } from '../storage/store';
import type { World } from './world';

const GAMES_IN_A_SLICE = 100;

export class History {
  constructor(
    private readonly store: Store,
    private readonly world: World,
  ) {}

  async stats(): Promise<Stats> {
    const collector = new StatsCollector();
    await this.forEach((record) => collector.add(record));
    return collector.stats(this.world.today());
  }

  async overview(): Promise<Overview> {
    const collector = new OverviewCollector(this.world.today());
    await this.forEach((record) => collector.add(record));
    return collector.overview();
  }

  /** Compares a finished game with all the others. */
  async bestOf(record: FinishedRecord): Promise<Best | null> {
    if (!countsForBest(record)) return null;
    const others = new StatsCollector();
    let isStored = !this.store.canSave;
    await this.forEach((other) => {
      const isThisGame = other.id === record.id && other.game.guesses === record.game.guesses;
      if (isThisGame) isStored = true;
      else others.add(other);
    });
    // Its last pick met another window's, so it was stored as practice, under a new id.
    if (!isStored) return null;
    const best = others.bestOf(record);
    // Without saving, every game would be the first.
    return best === 'first' && !this.store.canSave ? null : best;
  }

  /** What the end of a game can tell: whether it is a best, and the daily streak. */
  async standingOf(record: FinishedRecord): Promise<{ best: Best | null; streak: number }> {
    // Without saving, the history lacks even this game.
    const streak = record.daily ? Math.max(1, (await this.stats()).streak.current) : 0;
    return { best: await this.bestOf(record), streak };
  }

  /** The best climb apart from the one with this id. */
  async bestClimbBeside(id: string): Promise<ClimbResult | null> {
    const others = new StatsCollector();
    await this.forEach((other) => other.climb && other.id !== id && others.add(other));
    return others.bestClimb;
  }

  async lastGameOf(players: number): Promise<FinishedRecord | null> {
    let last: FinishedRecord | null = null;
    await this.forEach((record) => {
      if (record.game.rules.players === players && !record.climb) last = record;
    });
    return last;
  }

  private async forEach(visit: (record: FinishedRecord) => void): Promise<void> {
    await forEachInSlices(await this.store.history(), GAMES_IN_A_SLICE, visit);
  }
}
