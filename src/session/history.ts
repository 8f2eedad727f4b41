// Questions to the history. It can be long, so it is read in slices, with input served in between.
import { winnersOf } from '../engine/game';
import { setAsideLine } from '../messages/notices';
import type { ClimbResult } from '../records/climb';
import { addDays } from '../records/dates';
import { OverviewCollector, type Overview } from '../records/overview';
import { countsForBest, hasReview, type FinishedRecord } from '../records/record';
import { StatsCollector, type Best } from '../records/stats';
import { streakOf } from '../records/streak';
import { SummaryCollector, type Summary } from '../records/summary';
import { forEachInSlices } from '../stdio/slices';
import type { Store } from '../storage/store';
import type { World } from './world';

const GAMES_IN_A_SLICE = 100;

export interface Standing {
  readonly best: Best | null;
  /** For a daily deal: the guesses of each day's, and the days in a row. */
  readonly dailies: ReadonlyMap<string, number>;
  readonly streak: number;
}

/** A seat without a name stands for itself. Against the computer, the person is always the same. */
const namesIn = ({ game, names, opponent }: FinishedRecord): string[] =>
  Array.from(
    { length: game.rules.players },
    (_, seat) => (!opponent && names[seat]?.toLowerCase()) || ` ${seat}`,
  );

export class History {
  /** The games whose series was asked for, so that it also grows where nothing is saved. */
  private readonly shown = new Map<string, FinishedRecord>();

  private hasToldOfFuture = false;

  constructor(
    private readonly store: Store,
    private readonly world: World,
    private readonly notify: (notice: string) => void,
  ) {}

  async summary(): Promise<Summary> {
    const collector = new SummaryCollector(this.world.today());
    await this.forEach((record) => collector.add(record));
    return collector.summary();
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

  /** What the end of a solo game can tell. */
  async standingOf(record: FinishedRecord): Promise<Standing> {
    const dailies = new Map<string, number>();
    const add = ({ daily, game, isUnranked }: FinishedRecord) => {
      if (daily && (!isUnranked || !dailies.has(daily))) dailies.set(daily, game.guesses);
    };
    if (record.daily) await this.forEach(add);
    // Without saving, the history lacks even this game.
    add(record);
    const streak = streakOf(dailies.keys(), this.world.today()).current;
    return { best: await this.bestOf(record), dailies, streak };
  }

  /** The games so far between the same names, oldest first: the winner's seat in this game, or null for a draw. */
  async seriesOf(record: FinishedRecord): Promise<(number | null)[]> {
    const names = namesIn(record);
    const isOfSeries = (other: FinishedRecord) =>
      other.game.rules.players === names.length &&
      other.opponent?.level === record.opponent?.level &&
      namesIn(other).every((name) => names.includes(name));
    const games = new Map<string, FinishedRecord>();
    await this.forEach((other) => isOfSeries(other) && games.set(other.id, other));
    this.shown.set(record.id, record);
    for (const other of this.shown.values()) if (isOfSeries(other)) games.set(other.id, other);
    return [...games.values()].map((other) => {
      const [winner = 0, ...others] = winnersOf(other.game);
      const name = namesIn(other)[winner] ?? '';
      return others.length > 0 ? null : names[winner] === name ? winner : names.indexOf(name);
    });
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
      if (record.game.rules.players === players && !record.climb && hasReview(record))
        last = record;
    });
    return last;
  }

  /** Games from after tomorrow were dated by a wrong clock, and would pass for the latest. */
  private async forEach(visit: (record: FinishedRecord) => void): Promise<void> {
    const tomorrow = addDays(this.world.today(), 1);
    let setAside = 0;
    await forEachInSlices(await this.store.history(), GAMES_IN_A_SLICE, (record) => {
      if (record.date > tomorrow) setAside += 1;
      else visit(record);
    });
    if (setAside > 0 && !this.hasToldOfFuture) this.notify(setAsideLine(setAside, 'game'));
    this.hasToldOfFuture ||= setAside > 0;
  }
}
