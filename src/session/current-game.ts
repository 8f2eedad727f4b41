import { hasShownCard, isOver, reduce, type Action } from '../engine/game';
import { PLAYED_ELSEWHERE } from '../messages/notices';
import { nextBoard } from '../modes/deal';
import { playerView, type PlayerView } from '../records/player-view';
import {
  gamesOf,
  canEndEarly,
  tallyOf,
  isFinished,
  type FinishedRecord,
  type GameRecord,
} from '../records/record';
import { newSave, type Save } from '../storage/saves';
import type { Store } from '../storage/store';
import { Clock } from './clock';
import { mayBeRandomSeed } from './seeds';
import type { World } from './world';

export interface Surroundings {
  readonly world: World;
  /** Null for a game that leaves no trace, as in a lesson. */
  readonly store: Store | null;
  notify(notice: string): void;
}

/** After a break this long, cards that were seen before it are forgotten through no fault of the player's. */
const LONG_BREAK_MS = 10 * 60_000;

/** The game that is being played: its picks, its clock, and keeping both on disk. */
export class CurrentGame {
  private readonly clock: Clock;
  private resumed: boolean;
  private isSecondLook: boolean;
  private latestView: { of: GameRecord; view: PlayerView } | null = null;

  constructor(
    private readonly around: Surroundings,
    private current: GameRecord,
    private save: Save | null = null,
  ) {
    const { mode, game } = current;
    const isAfterBreak =
      save?.savedAt !== undefined && around.world.wallClock() - save.savedAt >= LONG_BREAK_MS;
    this.isSecondLook =
      mode.asksOnlyPlaces && isAfterBreak && game.picks.some((card) => game.takenBy[card] === null);
    this.resumed = save !== null;
    this.clock = new Clock(around.world, current.elapsedMs);
  }

  get record(): GameRecord {
    return { ...this.current, elapsedMs: this.clock.read() };
  }

  get view(): PlayerView {
    const { current } = this;
    if (this.latestView?.of !== current)
      this.latestView = { of: current, view: playerView(current, this.isSecondLook) };
    return this.latestView.view;
  }

  get finished(): FinishedRecord | null {
    return isFinished(this.current) ? this.current : null;
  }

  get isUnderWay(): boolean {
    return !this.finished && gamesOf(this.current).some(({ picks }) => picks.length > 0);
  }

  /** Whether leaving now would interrupt a game that is meant to be kept. */
  get isWorthKeeping(): boolean {
    return this.isUnderWay && this.around.store !== null;
  }

  readClock(): number {
    return this.clock.read();
  }

  runClock(running: boolean): void {
    this.clock.run(running && this.isUnderWay);
  }

  /** The process was stopped, and that time does not count. */
  continueAfterStop(): void {
    this.clock.skip();
  }

  /** False if the rules do not allow it. */
  act(action: Action): boolean {
    const before = this.current;
    if (this.isSecondLook) {
      // No card may be picked while all the known ones are in view, so any move only turns them back.
      this.isSecondLook = false;
      this.current = { ...before, game: reduce(before.game, { type: 'turn-back' }) };
      return true;
    }
    const game = reduce(before.game, action);
    if (game === before.game || isOver(before.game) || this.finished) return false;
    const showsFirstCard = hasShownCard(game) && !gamesOf(before).some(hasShownCard);
    const isUnranked = (showsFirstCard && !this.claimDeal()) || before.isUnranked;
    const ending = tallyOf({ ...before, game }).isOver ? { date: this.around.world.today() } : {};
    this.current = { ...this.record, game, isUnranked, ...ending };
    if (game.picks.length === 0) this.discard();
    else this.store();
    return true;
  }

  /** Ends it with the score that it has. False if its mode does not count that. */
  endEarly(): boolean {
    if (this.finished || !canEndEarly(this.current)) return false;
    const finished: FinishedRecord = { ...this.record, date: this.around.world.today() };
    [this.current, this.isSecondLook] = [finished, false];
    this.store();
    return true;
  }

  /** False unless a run has cleared a board. The next one follows from the seed, so nothing is saved. */
  dealNextBoard(columnsOf: (view: PlayerView) => number): boolean {
    const { run, game } = this.current;
    if (!run || !isOver(game) || this.finished) return false;
    const next = nextBoard(this.current, run);
    this.current = { ...next, columns: columnsOf(playerView(next)) };
    return true;
  }

  /** Picks are saved as they are made. This adds the time since the last one. */
  pause(): void {
    if (this.save && this.isUnderWay) this.store();
  }

  discard(): void {
    if (this.save) this.around.store?.discard(this.save);
    this.save = null;
  }

  /** False if the player has seen cards of this deal before, in any window. */
  private claimDeal(): boolean {
    const { store } = this.around;
    const { seed } = this.current;
    if (!store || seed === null) return true;
    const isFirst = store.claimDeal(this.current, this.resumed);
    return isFirst && !(mayBeRandomSeed(seed) && store.hasDrawn(this.current));
  }

  private store(): void {
    const { store } = this.around;
    if (!store) return;
    this.save ??= newSave(this.current);
    store.save(this.save, this.finished ?? this.record, () => this.branchOff());
    if (this.finished) store.archive(this.save, this.resumed);
  }

  /** Another window keeps the game, and the picks made here go on under the id that this gives. */
  private branchOff(): string {
    this.current = { ...this.current, id: this.around.world.noise(), isUnranked: true };
    this.resumed = false;
    this.around.notify(PLAYED_ELSEWHERE);
    return this.current.id;
  }
}
