// Questions to the history. It can be long, so it is read in slices, with input served in between.
import { isSolo } from '../engine/game';
import { setAsideLine } from '../messages/notices';
import { addDays } from '../records/dates';
import { OverviewCollector, type Overview } from '../records/overview';
import { asToday } from '../records/person';
import {
  hasStars,
  isFinished,
  knowsPlayers,
  type FinishedRecord,
  type GameRecord,
} from '../records/record';
import { StandingCollector, type Standing } from '../records/standing';
import { forEachInSlices } from '../stdio/slices';
import type { Store } from '../storage/store';
import type { World } from './world';

const GAMES_IN_A_SLICE = 100;

export class History {
  /** The games whose standing was asked for, so that a series also grows where nothing is saved. */
  private readonly shown = new Map<string, FinishedRecord>();
  private hasToldOfFuture = false;

  constructor(
    private readonly store: Store,
    private readonly world: World,
    private readonly notify: (notice: string) => void,
  ) {}

  async overview({ isForScreen = false } = {}): Promise<Overview> {
    const collector = new OverviewCollector(this.world.today(), this.store.player, isForScreen);
    await this.forEach((record) => collector.add(record));
    return collector.overview();
  }

  /** Compares a game with all the others. */
  async standingOf(record: GameRecord): Promise<Standing> {
    const collector = new StandingCollector(record);
    const unstored = new Map(this.shown);
    let isStored = !this.store.canSave;
    // Practice alone has nothing to be compared with.
    if (record.isUnranked && hasStars(record) && !record.daily)
      return collector.standing(this.world.today());
    await this.forEach((other) => {
      unstored.delete(other.id);
      if (other.id === record.id && other.game.guesses === record.game.guesses) isStored = true;
      else collector.add(other);
    });
    for (const other of unstored.values()) if (other.id !== record.id) collector.add(other);
    if (isFinished(record) && !isSolo(record.game)) this.shown.set(record.id, record);
    const standing = collector.standing(this.world.today());
    // One whose last pick met another window's was stored as practice, under a new id. And without
    // saving, every game would be the first.
    const isNoBest = !isStored || (standing.best === 'first' && !this.store.canSave);
    return isNoBest ? { ...standing, best: null } : standing;
  }

  async last(matches: (record: FinishedRecord) => boolean): Promise<FinishedRecord | null> {
    let last: FinishedRecord | null = null;
    await this.forEach((record) => {
      if (matches(record)) last = record;
    });
    return last;
  }

  /** Games from after tomorrow were dated by a wrong clock, and would pass for the latest. */
  private async forEach(visit: (record: FinishedRecord) => void): Promise<void> {
    const tomorrow = addDays(this.world.today(), 1);
    let setAside = 0;
    const { players } = this.store.family();
    await forEachInSlices(await this.store.history(), GAMES_IN_A_SLICE, (record) => {
      if (record.date > tomorrow) setAside += 1;
      else if (knowsPlayers(record))
        visit({ ...record, people: record.people.map((person) => asToday(person, players)) });
      else visit(record);
    });
    if (setAside > 0 && !this.hasToldOfFuture) this.notify(setAsideLine(setAside, 'game'));
    this.hasToldOfFuture ||= setAside > 0;
  }
}
