// Joins the reducer to the session: input goes in, effects are run, and their answers go in again.
import { setImmediate } from 'node:timers/promises';
import type { Opening } from '../session/opening';
import type { Session } from '../session/session';
import type { Capabilities } from '../stdio/capabilities';
import { GLYPHS } from '../text/glyphs';
import {
  controlEffect,
  EMPTY_MODEL,
  follow,
  handleInput,
  handleMessage,
  view,
  visibleScreen,
  type Update,
} from './app';
import { runsInBackground, type Effect } from './effects/effect';
import { EffectRunner, type TerminalEffects } from './effects/runner';
import { firstStep } from './first-step';
import type { Answer } from './message';
import type { Extent } from './scene/geometry';
import type { Scene } from './scene/scene';
import type { Context } from './screen';
import { columnsFor } from './screens/board/layout';
import type { Input } from './terminal/sequences';

/** Where the app runs: a real terminal, or a test. */
export interface Host extends TerminalEffects {
  readonly capabilities: Capabilities;
  window(): Extent;
  now(): number;
  /** Whether frames are going out quickly enough for motion. */
  keepsUp(): boolean;
  /** There is a new frame to draw. */
  changed(): void;
  fail(error: unknown): void;
}

export class Controller {
  private model = EMPTY_MODEL;
  private readonly runner: EffectRunner;
  private readonly inputs: Input[] = [];
  private readonly effects: Effect[] = [];
  private readonly pending = new Set<Promise<void>>();
  private isWaiting = false;
  private isStopped = false;

  constructor(
    private readonly session: Session,
    private readonly opening: Opening,
    private readonly host: Host,
    animation: boolean,
  ) {
    this.runner = new EffectRunner(session, host, {
      opening,
      animation,
      chooseShape: (game) => columnsFor(game, host.window()),
    });
  }

  start(): void {
    const context = this.context();
    this.apply(
      follow(
        this.model,
        firstStep(this.opening, this.session.game?.view ?? null, context),
        context,
      ),
    );
    this.work();
  }

  input(inputs: readonly Input[]): void {
    for (const input of inputs) {
      const effect = controlEffect(input);
      if (effect) {
        // Earlier input counts first, as far as it can without waiting.
        this.advance();
        this.run(effect);
      } else this.inputs.push(input);
    }
    this.work();
  }

  /** Lets time pass for the screen in view. Also the thing to call after a resize. */
  tick(): void {
    const context = this.context();
    const isOnTop = visibleScreen(this.model, context) === this.model.stack.at(-1);
    if (isOnTop && !this.isWaiting && !this.isStopped)
      this.apply(handleMessage(this.model, { type: 'tick' }, context));
    this.work();
  }

  /** Ends all input and effects. */
  stop(): void {
    this.isStopped = true;
  }

  /** What to leave on the main screen. */
  partingLines(): string[] {
    return this.runner.partingLines();
  }

  /** What to draw, and in how many milliseconds to call `tick`. */
  frame(): { scene: Scene; screen: string | undefined; wakeIn: number } {
    const context = this.context();
    const visible = visibleScreen(this.model, context);
    const wakeIn = this.isWaiting ? undefined : visible?.screen.wakeIn?.(visible.state, context);
    return {
      scene: view(this.model, context),
      screen: visible?.screen.name,
      wakeIn: wakeIn ?? Infinity,
    };
  }

  /** Resolves when no effect is running. */
  async settled(): Promise<void> {
    while (this.pending.size > 0) await Promise.all(this.pending);
  }

  private context(): Context {
    const { host, runner } = this;
    const { game, store } = this.session;
    return {
      window: host.window(),
      capabilities: host.capabilities,
      glyphs: GLYPHS[host.capabilities.charset],
      now: host.now(),
      clockMs: game?.readClock() ?? 0,
      wantsMotion: runner.wantsMotion,
      animation: runner.wantsMotion && host.keepsUp(),
      wouldLoseGame: Boolean(game?.isWorthKeeping) && !store.canSave,
      plan: runner.plan,
    };
  }

  private work(): void {
    this.advance();
    if (this.isStopped || this.model.stack.length === 0) return;
    this.host.changed();
    // The frame goes out before the save, and once more if the save has something to say.
    this.session.game?.saveMoves();
    if (this.takeNotices()) this.host.changed();
  }

  private takeNotices(): boolean {
    const news = this.runner.takeNotices();
    this.model = { ...this.model, notices: [...this.model.notices, ...news] };
    return news.length > 0;
  }

  /** Runs effects and takes input, until none is left or an effect has to be waited for. */
  private advance(): void {
    while (!this.isWaiting && !this.isStopped) {
      const effect = this.effects.shift();
      if (effect) {
        this.run(effect);
        continue;
      }
      const context = this.context();
      this.session.game?.setInView(visibleScreen(this.model, context)?.screen.showsBoard ?? false);
      this.takeNotices();
      const input = this.inputs.shift();
      if (!input) return;
      this.apply(handleInput(this.model, input, context));
    }
  }

  private run(effect: Effect): void {
    if (runsInBackground(effect)) {
      // It starts after the frame that is due now.
      this.track(
        setImmediate().then(async () =>
          this.answer(this.isStopped ? undefined : await this.runner.run(effect)),
        ),
      );
      return;
    }
    const outcome = this.runner.run(effect);
    if (!(outcome instanceof Promise)) return this.answer(outcome);
    this.isWaiting = true;
    this.track(
      outcome.then((answer) => {
        this.isWaiting = false;
        this.answer(answer);
      }),
    );
  }

  private track(running: Promise<void>): void {
    const done: Promise<void> = running
      .then(() => this.work())
      .catch((error: unknown) => this.host.fail(error))
      .finally(() => this.pending.delete(done));
    this.pending.add(done);
  }

  private answer(answer: Answer | undefined): void {
    if (answer) this.apply(handleMessage(this.model, answer, this.context()));
  }

  private apply({ model, effects }: Update): void {
    this.model = model;
    this.effects.push(...effects);
  }
}
