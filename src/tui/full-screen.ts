// The full screen on one terminal: input in, frames out, and a timer for whatever moves.
import { join } from 'node:path';
import type { Result } from '../engine/result';
import type { Preferences } from '../records/settings';
import type { Session } from '../session/session';
import type { Startup } from '../session/startup';
import type { Capabilities } from '../stdio/capabilities';
import { Controller } from './controller';
import { Display, lookOf } from './display';
import { Terminal, type Streams } from './terminal/terminal';

export interface FullScreenOptions {
  readonly capabilities: Capabilities;
  readonly mouse: boolean;
  /** What flags have said. It overrules the settings. */
  readonly preferences: Partial<Preferences>;
  /** How the session of another profile starts. */
  readonly homeStartup: (session: Session) => Promise<Result<Startup>>;
  /** The one seat that this terminal plays. Without it, it plays for all the people. */
  readonly seat?: number;
}

/** What is up to whoever owns the streams. */
export interface Owner {
  suspend(): void;
  exit(status: number): void;
  fail(error: unknown): void;
}

/** A write that takes this long has waited for a slow link, which then gets a rest from motion. */
const SLOW_WRITE_MS = 60;
const REST_MS = 10_000;

export class FullScreen {
  readonly terminal: Terminal;
  readonly controller: Controller;
  private readonly display: Display;
  private timer: NodeJS.Timeout | undefined;
  private restsUntil = 0;

  constructor(
    private readonly session: Session,
    startup: Startup,
    streams: Streams,
    private readonly options: FullScreenOptions,
    owner: Owner,
  ) {
    const { capabilities, mouse } = options;
    const terminal = new Terminal(streams, mouse, (inputs) =>
      this.controller.input(inputs, session.world.now()),
    );
    const folder = join(__dirname, '..', 'pictures');
    const sources = {
      folder,
      photoOf: (face: string) => this.controller.session.photos.bitmapOf(face),
    };
    this.terminal = terminal;
    this.display = new Display(terminal.window, capabilities, sources, (text) => this.write(text));
    this.controller = new Controller(session, startup, options, {
      ...owner,
      window: () => terminal.window,
      keepsUp: () => session.world.now() >= this.restsUntil,
      draw: () => this.draw(),
      copy: (text) => terminal.copy(text),
      redraw: () => this.display.reset(terminal.window),
    });
  }

  open(): void {
    this.terminal.enter();
    this.controller.start();
  }

  resize(): void {
    // A window that is zoomed has cells of another size.
    if (this.terminal.facts.cell) this.terminal.ask();
    this.redraw();
  }

  /** For when something else has written to the terminal. */
  redraw(): void {
    this.display.reset(this.terminal.window);
    this.controller.tick();
  }

  close(): void {
    clearTimeout(this.timer);
    this.controller.stop();
    this.leave();
  }

  /** Gives the terminal back, without the pictures. */
  leave(): void {
    this.display.removePictures();
    this.terminal.leave();
  }

  private write(text: string): void {
    const { world } = this.session;
    const start = world.now();
    this.terminal.write(text);
    if (world.now() - start > SLOW_WRITE_MS) this.restsUntil = start + REST_MS;
  }

  private draw(): void {
    const { scene, preferences, wakeIn } = this.controller.frame();
    clearTimeout(this.timer);
    // Set before drawing, so that the time to draw is part of the wait.
    if (wakeIn < Infinity) this.timer = setTimeout(() => this.controller.tick(), wakeIn);
    this.display.show(scene, lookOf(preferences, this.terminal.facts, this.options.capabilities));
  }
}
