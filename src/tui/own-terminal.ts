// The full screen on the process's own terminal, with its signals and its exit status.
import { unsavedLine } from '../messages/notices';
import { warnOfNotices, type Session } from '../session/session';
import type { Startup } from '../session/startup';
import type { Output } from '../stdio/output';
import { EndingSignals, hasSignals, type SignalProcess } from '../stdio/signals';
import { FullScreen } from './full-screen';
import type { FullScreenOptions } from './options';

/** Some terminals name their colours in this variable, the background last. 7 and 15 are white. */
const LIGHT_COLORFGBG = /;(7|15)$/;

/** Resolves with the exit status. Every way out gives the terminal back and saves the game. */
export function runFullScreen(
  firstSession: Session,
  startup: Startup,
  options: FullScreenOptions,
  output: Output,
  system: SignalProcess & Pick<NodeJS.Process, 'stdin' | 'stdout' | 'stderr'> = process,
): Promise<number> {
  const { stdin, stdout, stderr } = system;
  return new Promise((resolve, fail) => {
    const exit = (status: number) => resolve(quit(status));
    const owner = { suspend, exit, fail };
    const screen = new FullScreen(
      firstSession,
      startup,
      { input: stdin, output: stdout },
      options,
      owner,
    );
    const signals = new EndingSignals(system, close);

    async function close(): Promise<void> {
      screen.controller.stop();
      await Promise.all([screen.terminal.prepareToLeave(), screen.controller.table?.leave()]);
      screen.close();
      const { session } = screen.controller;
      session.listen(warnOfNotices(output));
      await session.pause();
      const unsaved = unsavedLine(session.store.unsaved);
      if (unsaved) output.warn(unsaved);
    }

    async function quit(status: number): Promise<number> {
      await close();
      await signals.yieldToSignal();
      const { session } = screen.controller;
      const isSaved = session.game?.isWorthKeeping && session.store.canSave;
      const lines = [...screen.controller.parting, ...(isSaved ? [session.savedLine] : [])];
      if (lines.length > 0) output.print(lines);
      return status;
    }

    /** Stops the whole job, as the terminal would if it were not in raw mode. */
    function suspend(): void {
      if (!hasSignals(system)) return;
      void screen.terminal.prepareToLeave().then(async () => {
        screen.leave();
        await screen.controller.session.pause();
        // All is saved and restored, so meanwhile `kill %1` may simply end the process.
        catchSignals('off');
        system.kill(0, 'SIGTSTP');
        catchSignals('on');
        continueAfterStop();
      });
    }

    function continueAfterStop(): void {
      // A terminal that is closed sends SIGCONT too.
      if (signals.isEnding) return;
      screen.terminal.enter();
      screen.controller.session.game?.continueAfterStop();
      screen.redraw();
      // A stopped process hears of no resize. This makes Node read the size again.
      system.kill(system.pid, 'SIGWINCH');
    }

    function catchSignals(how: 'on' | 'off'): void {
      signals.listen(how);
      if (hasSignals(system)) system[how]('SIGTSTP', suspend);
    }

    catchSignals('on');
    if (hasSignals(system)) system.on('SIGCONT', continueAfterStop);
    // Node prints a crash after this event, so its message lands on the main screen.
    system.on('exit', () => screen.leave());
    const { hangUp } = signals;
    // Reading its size fails once the terminal is closed. Any other failure there ends no game.
    stderr.on('error', () => undefined);
    stdin.on('error', hangUp).on('end', hangUp);
    stdout.on('error', hangUp).on('resize', () => screen.resize());
    const { COLORFGBG = '', TERM = '' } = process.env;
    if (LIGHT_COLORFGBG.test(COLORFGBG)) screen.terminal.facts = { background: 'light' };
    screen.open();
    // The Linux console would print the questions.
    if (options.capabilities.colours > 0 && !TERM.startsWith('linux')) screen.terminal.ask();
    setImmediate(() => firstSession.store.removeDrafts());
  });
}
