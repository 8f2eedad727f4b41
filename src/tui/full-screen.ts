// The full screen on one terminal: input in, frames out, and a timer for whatever moves.
import { join } from 'node:path';
import type { Session } from '../session/session';
import type { Startup } from '../session/startup';
import { Controller } from './controller';
import { Display, lookOf } from './display';
import type { FullScreenOptions, Owner } from './options';
import type { Facts } from './terminal/questions';
import { Terminal, type Streams } from './terminal/terminal';

/** A write that takes this long has waited for a slow link, which then gets a rest from motion. */
const SLOW_WRITE_MS = 60;
const REST_MS = 10_000;
/** A guest's frames may take a fifth of the host's time, and run this far ahead of that. */
const GUEST_TIME = { share: 0.2, aheadMs: 300 };
/** The most pixels to a cell that a guest's pictures get. */
const GUEST_CELL = { width: 12, height: 24 };

export class FullScreen {
  readonly terminal: Terminal;
  readonly controller: Controller;
  private readonly display: Display;
  private timer: NodeJS.Timeout | undefined;
  private restsUntil = 0;
  /** A frame was left out, since the terminal had not taken the last ones. */
  private isBehind = false;
  private needsReset = false;
  /** After each frame a guest waits four times as long as it took to draw. That wait ends then. */
  private waitEndsAt = 0;

  constructor(
    private readonly session: Session,
    startup: Startup,
    private readonly streams: Streams,
    private readonly options: FullScreenOptions,
    owner: Owner,
  ) {
    const { capabilities, mouse, takes = () => true } = options;
    const terminal = new Terminal(streams, mouse, (inputs) =>
      this.controller.input(inputs.filter(takes), session.world.now()),
    );
    const folder = join(__dirname, '..', 'pictures');
    const sources = {
      folder,
      isGuest: options.isGuest,
      photoOf: (face: string) => this.controller.session.photos.bitmapOf(face),
      onReady: () => this.controller.tick(),
    };
    if (options.isGuest) streams.output.on('drain', () => this.isBehind && this.controller.tick());
    this.terminal = terminal;
    this.display = new Display(terminal.window, capabilities, sources, (text) => this.write(text));
    this.controller = new Controller(session, startup, options, {
      ...owner,
      window: () => terminal.window,
      keepsUp: () => session.world.now() >= this.restsUntil,
      hasRealPictures: (preferences) =>
        lookOf(preferences, this.facts, capabilities).graphics.protocol !== 'blocks',
      draw: () => this.draw(),
      copy: (text) => terminal.copy(text),
      redraw: () => (this.needsReset = true),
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
    this.needsReset = true;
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
    const { world } = this.session;
    const start = world.now();
    clearTimeout(this.timer);
    if (!this.options.isGuest) return this.drawNow();

    const pause = this.waitEndsAt - GUEST_TIME.aheadMs - start;
    this.isBehind = this.streams.output.writableNeedDrain;
    if (pause > 0) this.timer = setTimeout(() => this.controller.tick(), pause);
    if (pause > 0 || this.isBehind) return;
    this.drawNow();
    this.waitEndsAt = Math.max(this.waitEndsAt, start) + (world.now() - start) / GUEST_TIME.share;
  }

  private drawNow(): void {
    const { scene, preferences, wakeIn } = this.controller.frame();
    // Set before drawing, so that the time to draw is part of the wait.
    if (wakeIn < Infinity) this.timer = setTimeout(() => this.controller.tick(), wakeIn);
    this.terminal.takeMouse(!scene.isSelectable);
    if (this.needsReset) this.display.reset(this.terminal.window);
    this.needsReset = false;
    this.display.show(scene, lookOf(preferences, this.facts, this.options.capabilities));
  }

  private get facts(): Facts {
    const { facts } = this.terminal;
    if (!facts.cell || !this.options.isGuest) return facts;
    const shrink = Math.min(
      1,
      GUEST_CELL.width / facts.cell.width,
      GUEST_CELL.height / facts.cell.height,
    );
    return {
      ...facts,
      cell: {
        width: Math.ceil(shrink * facts.cell.width),
        height: Math.ceil(shrink * facts.cell.height),
      },
    };
  }
}
