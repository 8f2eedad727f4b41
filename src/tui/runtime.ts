// Runs the full screen in a real terminal: input in, frames out, and a timer for whatever moves.
import { join } from 'node:path';
import { openPictures } from '../decks/pictures';
import type { Opening } from '../session/opening';
import type { Session } from '../session/session';
import type { Capabilities } from '../stdio/capabilities';
import type { Output } from '../stdio/output';
import { Controller } from './controller';
import { Display } from './display';
import { Terminal } from './terminal/terminal';

export interface FullScreenOptions {
  readonly capabilities: Capabilities;
  readonly output: Output;
  readonly mouse: boolean;
  readonly animation: boolean;
}

/** A write that takes this long has waited for a slow link, which then gets a rest from motion. */
const SLOW_WRITE_MS = 60;
const REST_MS = 10_000;

/** Resolves with the exit status. */
export function runFullScreen(
  session: Session,
  opening: Opening,
  { capabilities, output, mouse, animation }: FullScreenOptions,
): Promise<number> {
  const { world } = session;
  let timer: NodeJS.Timeout | undefined;
  let restsUntil = 0;
  let ending: { resolve(status: Promise<number>): void; reject(error: unknown): void };

  const terminal = new Terminal(process, mouse, {
    input: (inputs) => controller.input(inputs),
    resize: redraw,
    pause: () => session.pause(),
    continued() {
      session.game?.continueAfterStop();
      redraw();
    },
  });
  const display = new Display(
    terminal.window,
    capabilities,
    openPictures(join(__dirname, '..', 'pictures')),
    write,
  );
  const controller = new Controller(
    session,
    opening,
    {
      capabilities,
      window: () => terminal.window,
      now: () => world.now(),
      keepsUp: () => world.now() >= restsUntil,
      changed: draw,
      copy: (text) => terminal.copy(text),
      redraw: () => display.reset(terminal.window),
      suspend: () => terminal.suspend(),
      exit: (status) => ending.resolve(leave(status)),
      fail: (error) => ending.reject(error),
    },
    animation,
  );

  function write(text: string): void {
    const start = world.now();
    terminal.write(text);
    if (world.now() - start > SLOW_WRITE_MS) restsUntil = start + REST_MS;
  }

  function draw(): void {
    const { scene, wakeIn } = controller.frame();
    clearTimeout(timer);
    // Set before drawing, so that the time to draw is part of the wait.
    if (wakeIn < Infinity) timer = setTimeout(() => controller.tick(), wakeIn);
    display.show(scene);
  }

  function redraw(): void {
    display.reset(terminal.window);
    controller.tick();
  }

  async function leave(status: number): Promise<number> {
    clearTimeout(timer);
    controller.stop();
    await terminal.close();
    for (const notice of session.takeNotices()) output.warn(notice);
    const lines = controller.partingLines();
    if (lines.length > 0) output.print(lines);
    return status;
  }

  return new Promise((resolve, reject) => {
    ending = { resolve, reject };
    terminal.open();
    controller.start();
    setImmediate(() => session.store.removeDrafts());
  });
}
