import { EndingSignals, hasSignals, type SignalProcess } from '../../stdio/signals';
import type { Extent } from '../scene/geometry';
import { InputReader } from './input';
import type { Input } from './sequences';

/** The alternate screen, bracketed paste, and the mouse in its SGR form. */
const MODES = { always: [1049, 2004], mouse: [1000, 1006] };
/** Some terminals reorder a row that holds right-to-left text, which would move faces between cards. */
const REORDERING = { off: '\x1b[8l', on: '\x1b[8h' };
/** For a terminal that does not know its size, as on a serial line. */
const USUAL_WINDOW: Extent = { width: 80, height: 24 };

export type TerminalProcess = SignalProcess & Pick<NodeJS.Process, 'stdin' | 'stdout'>;

export interface Listener {
  /** Everything that one read held. */
  input(inputs: readonly Input[]): void;
  resize(): void;
  /** The game is about to stop or to end: the last chance to save. */
  pause(): Promise<void>;
  /** The process runs again after it was stopped, and the screen has to be drawn anew. */
  continued(): void;
}

/** Takes the terminal over, and gives it back on every way out. */
export class Terminal {
  private readonly modes: readonly number[];
  private readonly reader = new InputReader();
  private readonly signals: EndingSignals;
  private inputTimer: NodeJS.Timeout | undefined;
  private entered = false;

  constructor(
    private readonly process: TerminalProcess,
    mouse: boolean,
    private readonly listener: Listener,
  ) {
    this.modes = mouse ? [...MODES.always, ...MODES.mouse] : MODES.always;
    this.signals = new EndingSignals(process, () => this.close());
  }

  get window(): Extent {
    const { columns, rows } = this.process.stdout;
    return columns > 0 && rows > 0 ? { width: columns, height: rows } : USUAL_WINDOW;
  }

  open(): void {
    const { stdin, stdout } = this.process;
    this.catchSignals('on');
    if (hasSignals(this.process)) this.process.on('SIGCONT', this.continueAfterStop);
    // Node prints a crash after this event, so its message lands on the main screen.
    this.process.on('exit', () => this.leave());
    const hangUp = () => this.signals.endBy('SIGHUP');
    stdin.on('error', hangUp).on('end', hangUp);
    stdout.on('error', hangUp).on('resize', () => this.listener.resize());
    this.enter();
    stdin.on('data', (bytes: Buffer) => this.receive(this.reader.read(bytes)));
  }

  write(text: string): void {
    if (this.entered) this.process.stdout.write(text);
  }

  /** Asks for a text to be put on the clipboard, with OSC 52. A terminal may ignore it. */
  copy(text: string): void {
    this.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  /** Gives the terminal back, and resolves once the game is saved. */
  async close(): Promise<void> {
    const saved = this.listener.pause();
    this.leave();
    await saved;
  }

  /** Stops the whole job, as the terminal would if it were not in raw mode. */
  readonly suspend = (): void => {
    if (!hasSignals(this.process)) return;
    void this.close().then(() => {
      // All is saved and restored, so meanwhile `kill %1` may simply end the process.
      this.catchSignals('off');
      this.process.kill(0, 'SIGTSTP');
      this.catchSignals('on');
      this.continueAfterStop();
    });
  };

  private readonly continueAfterStop = (): void => {
    // After a SIGSTOP the shell has changed the tty's mode, while Node still takes it to be raw.
    if (this.entered) this.process.stdin.setRawMode(false);
    this.enter();
    this.listener.continued();
    // A stopped process hears of no resize. This makes Node read the size again.
    this.process.kill(this.process.pid, 'SIGWINCH');
  };

  private catchSignals(how: 'on' | 'off'): void {
    this.signals.listen(how);
    if (hasSignals(this.process)) this.process[how]('SIGTSTP', this.suspend);
  }

  private enter(): void {
    this.process.stdin.setRawMode(true);
    this.entered = true;
    this.write(`${this.modes.map((mode) => `\x1b[?${mode}h`).join('')}\x1b[?25l${REORDERING.off}`);
  }

  private leave(): void {
    if (!this.entered) return;
    // Where there is no alternate screen, as on the Linux console, the game must not stay behind.
    const off = this.modes.toReversed().map((mode) => `\x1b[?${mode}l`);
    this.write(`\x1b[m${REORDERING.on}\x1b[H\x1b[J\x1b[?25h${off.join('')}`);
    this.entered = false;
    this.process.stdin.setRawMode(false);
  }

  private receive(inputs: readonly Input[]): void {
    clearTimeout(this.inputTimer);
    if (inputs.length > 0 && this.entered) this.listener.input(inputs);
    const wait = this.reader.timeoutMs;
    if (wait !== null)
      this.inputTimer = setTimeout(() => this.receive(this.reader.timeOut()), wait);
  }
}
