// Joins one terminal's model to the session: input and changes go in, and effects come out.
import type { Result } from '../engine/result';
import type { Person } from '../records/person';
import type { Preferences } from '../records/settings';
import { withLineUp } from '../records/setup';
import type { Change, Session } from '../session/session';
import type { Startup } from '../session/startup';
import { GLYPHS } from '../text/glyphs';
import {
  controlEffect,
  follow,
  handleInput,
  handleMessage,
  view,
  visibleScreen,
  type Model,
  type Shown,
  type Update,
} from './app';
import type { Caller } from './effects/caller';
import type { Effect } from './effects/effect';
import { runsInBackground } from './effects/queries';
import { runEffect, type EffectResult } from './effects/run';
import { firstStep, stepAtTable } from './first-step';
import { InputQueue } from './input-queue';
import { NO_NOTICES } from './notices';
import type { FullScreenOptions, Owner } from './options';
import type { Extent } from './scene/geometry';
import type { Scene } from './scene/scene';
import type { Context } from './screen';
import { columnsFor } from './screens/board/layout';
import type { TableSeat } from './table-seat';
import type { Input } from './terminal/sequences';

/** Where the model is shown: a terminal, or a test. */
export interface TerminalDriver extends Owner, Pick<Caller, 'copy' | 'redraw'> {
  window(): Extent;
  /** Whether frames are going out quickly enough for motion. */
  keepsUp(): boolean;
  hasRealPictures(preferences: Preferences): boolean;
  /** There is a new frame to draw. */
  draw(): void;
}

export class Controller {
  private model: Model;
  private caller: Caller;
  private readonly inputs: InputQueue;
  private readonly effects: Effect[] = [];
  private readonly pending = new Set<Promise<void>>();
  /** The last frame, until anything changes. Input goes by it, which saves making it again. */
  private shown: Shown | null = null;
  private isWorking = false;
  /** An effect is running that input has to wait for. */
  private isWaiting = false;
  private isStopped = false;

  constructor(
    /** It changes with the profile. */
    public session: Session,
    private startup: Startup,
    private readonly options: FullScreenOptions,
    private readonly driver: TerminalDriver,
  ) {
    this.model = this.firstModel();
    this.caller = this.newCaller();
    this.inputs = new InputQueue(session.world, () => this.work());
  }

  get parting(): readonly string[] {
    return this.model.shared.parting;
  }

  /** Its place in a game over the network. */
  get table(): TableSeat | null {
    return this.caller.table;
  }

  start(): void {
    this.showFirst();
    this.session.listen(this.hear);
    this.work();
  }

  input(inputs: readonly Input[], at: number): void {
    for (const input of inputs) {
      const effect = controlEffect(input);
      if (effect) {
        // Earlier input counts first, as far as it can without waiting.
        this.work();
        this.run(effect);
      } else this.inputs.add(input, at);
    }
    this.work();
  }

  /** Lets time pass for the screen in view. Also the thing to call after a resize. */
  tick(): void {
    if (!this.isWaiting) this.reply({ type: 'tick' });
    this.work();
  }

  /** Ends all input and effects. */
  stop(): void {
    this.isStopped = true;
    this.session.unlisten(this.hear);
  }

  /** What to draw, and in how many milliseconds to call `tick`. */
  frame(): { scene: Scene; preferences: Preferences; screen: string | undefined; wakeIn: number } {
    const context = this.context();
    const visible = visibleScreen(this.model, context);
    const wakeIn = this.isWaiting ? undefined : visible?.screen.wakeIn?.(visible.state, context);
    const noticeLasts = this.model.notices.until - context.now;
    return {
      scene: (this.shown = view(this.model, context)),
      preferences: context.preferences,
      screen: visible?.screen.name,
      wakeIn: Math.min(wakeIn ?? Infinity, noticeLasts > 0 ? noticeLasts : Infinity),
    };
  }

  /** Resolves when no effect is running. */
  async settled(): Promise<void> {
    while (this.pending.size > 0) await Promise.all(this.pending);
  }

  private showFirst(): void {
    const context = this.context();
    const step = this.table
      ? stepAtTable(this.table, this.session.ending, context)
      : firstStep(this.startup, context);
    this.apply(follow({ ...this.model, stack: [] }, step, context));
  }

  private firstModel(): Model {
    const { choices, lesson: lessonOptions } = this.startup;
    const { animation, theme, pictures } = this.session.store.settings();
    const preferences = { animation, theme, pictures, ...this.options.preferences };
    return {
      stack: [],
      notices: NO_NOTICES,
      error: null,
      shared: { choices, lessonOptions, preferences, parting: [] },
    };
  }

  private newCaller(): Caller {
    const { session, options, driver } = this;
    return {
      ...driver,
      seat: () =>
        options.seat ?? (session.game?.view.opponent ? 0 : (session.game?.view.turn ?? 0)),
      table: options.table ?? null,
      openTable: options.openTable,
      showTable: () => this.showFirst(),
      seenLists: new Set(),
      chooseShape: (game) => columnsFor(game, driver.window()),
      notify: (text) => this.hear({ type: 'notice', text }),
      startOver: (...how) => this.startOver(...how),
    };
  }

  /** Keeps only what belongs to the terminal: its input, and what it has said about itself. */
  private async startOver(
    session: Session,
    start: Startup['start'],
    lineUp?: readonly Person[],
  ): Promise<Result<Startup>> {
    const startup = await this.options.homeStartup(session);
    if (!startup.ok || this.isStopped) return startup;
    if (start !== 'who') session.store.keepProfile();
    this.session.unlisten(this.hear);
    this.session = session;
    this.startup = { ...startup.value, start, choices: withLineUp(startup.value.choices, lineUp) };
    this.effects.length = 0;
    this.model = this.firstModel();
    this.caller = this.newCaller();
    this.start();
    return startup;
  }

  private readonly hear = (change: Change): void => {
    if (this.table?.hears(change) === false) return;
    this.guarded(() => this.reply(change));
    this.work();
  };

  /** One terminal's failure must not reach the others, through the session that tells them all. */
  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.driver.fail(error);
    }
  }

  private context(): Context {
    const {
      driver,
      model,
      options: { capabilities, mouse },
    } = this;
    const { game, store, world, computer, lessons } = this.session;
    const glyphs = GLYPHS[capabilities.charset];
    const hasRealPictures = driver.hasRealPictures(model.shared.preferences);
    const drawsPictures =
      hasRealPictures || (capabilities.colours === 256 && glyphs.halfBlocks !== null);
    return {
      ...model.shared,
      focus: model.stack.at(-1)?.focus ?? 0,
      error: model.error,
      window: driver.window(),
      capabilities,
      mouse,
      glyphs,
      now: world.now(),
      today: world.today(),
      player: store.player,
      animation: model.shared.preferences.animation && driver.keepsUp(),
      hasRealPictures,
      drawsPictures,
      game: game && (drawsPictures ? game.view : { ...game.view, photoFaces: [] }),
      clockMs: game?.readClock() ?? 0,
      comingPick: computer.comingPick,
      wouldLoseGame: Boolean(game?.isWorthKeeping) && !store.canSave,
      table: this.table?.view ?? null,
      lesson: lessons.current?.view ?? null,
    };
  }

  /** Runs effects and takes input, until none is left or an effect has to be waited for. Then draws once. */
  private work(): void {
    if (this.isWorking) return;
    this.isWorking = true;
    this.guarded(() => {
      while (!this.isWaiting && this.takeNext());
      this.isWorking = false;
      if (this.isStopped || this.model.stack.length === 0) return;
      this.driver.draw();
      this.shareCursor();
    });
  }

  private shareCursor(): void {
    const [{ table }, top] = [this, this.model.stack.at(-1)];
    const card = top?.screen.cursorOf?.(top.state);
    if (table && card !== undefined && card !== table.view.players[table.view.seat]?.cursor)
      table.request({ type: 'point', card });
  }

  /** False if there was nothing to take. */
  private takeNext(): boolean {
    if (this.isStopped) return false;
    const effect = this.effects.shift();
    if (effect) {
      this.run(effect);
      return true;
    }
    const context = this.context();
    this.session.setWatching(
      this.hear,
      visibleScreen(this.model, context)?.screen.showsBoard ?? false,
    );
    const input = this.inputs.take();
    if (!input) return false;
    const update = handleInput(this.model, this.shown ?? view(this.model, context), input, context);
    const screenOf = ({ stack }: Model) => stack.at(-1)?.screen;
    this.inputs.settle(
      update.effects.length > 0 || screenOf(update.model) !== screenOf(this.model),
    );
    this.apply(update);
    return true;
  }

  private run(effect: Effect): void {
    const { session, caller } = this;
    if (this.table?.allows(effect) === false) return;
    const run = () => (this.isStopped ? undefined : runEffect(effect, session, caller));
    // It starts after the frame that is due now.
    if (effect.type === 'ask' && runsInBackground(effect))
      return this.track(new Promise((resolve) => setImmediate(resolve)).then(run));
    const outcome = run();
    if (!(outcome instanceof Promise)) return this.reply(outcome);
    this.isWaiting = true;
    this.track(outcome.finally(() => (this.isWaiting = false)));
  }

  private track(running: Promise<EffectResult>): void {
    const { session } = this;
    const done: Promise<void> = running
      .then((reply) => {
        // Figures that were still on their way belong to the profile that was left.
        if (session === this.session) this.reply(reply);
        this.work();
      })
      .catch((error: unknown) => this.driver.fail(error))
      .finally(() => this.pending.delete(done));
    this.pending.add(done);
  }

  private reply(message: EffectResult): void {
    this.shown = null;
    if (message) this.apply(handleMessage(this.model, message, this.context()));
  }

  private apply({ model, effects }: Update): void {
    [this.model, this.shown] = [model, null];
    this.effects.push(...effects);
  }
}
