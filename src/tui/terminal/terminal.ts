import type { Extent } from '../../app/layout';
import type { Input } from '../../app/model';
import { InputReader } from './input';

/** The alternate screen, bracketed paste, and the mouse in its SGR form. */
const MODES = { always: [1049, 2004], mouse: [1000, 1006] };
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** For a terminal that does not know its size, as on a serial line. */
const USUAL_WINDOW: Extent = { width: 80, height: 24 };

export interface Listener {
  /** Everything that one read held. */
  input(inputs: readonly Input[]): void;
  /** The window has a new size, or has to be drawn anew. */
  resize(): void;
  /** The game is about to stop or to end: the last chance to save. */
  pause(): void;
  awake(): void;
}

/** Takes the terminal over, and gives it back on every way out. */
export class Terminal {
  private readonly modes: readonly number[];
  private readonly reader = new InputReader();
  private patience: NodeJS.Timeout | undefined;
  private entered = false;

  constructor(
    mouse: boolean,
    private readonly listener: Listener,
  ) {
    this.modes = mouse ? [...MODES.always, ...MODES.mouse] : MODES.always;
  }

  get window(): Extent {
    const { columns, rows } = process.stdout;
    return columns > 0 && rows > 0 ? { width: columns, height: rows } : USUAL_WINDOW;
  }

  open(): void {
    const { stdin, stdout } = process;
    this.catchSignals('on');
    process.on('SIGCONT', this.wake);
    // Node prints a crash after this event, so its message lands on the main screen.
    process.on('exit', () => this.leave());
    for (const stream of [stdin, stdout]) stream.on('error', () => this.dieOf('SIGHUP'));
    stdin.on('end', () => this.dieOf('SIGHUP'));
    stdout.on('resize', () => this.listener.resize());
    this.enter();
    stdin.on('data', (bytes: Buffer) => this.receive(this.reader.read(bytes)));
  }

  write(text: string): void {
    if (this.entered) process.stdout.write(text);
  }

  leave(): void {
    if (!this.entered) return;
    // Where there is no alternate screen, as on the Linux console, the game must not stay behind.
    const off = this.modes.toReversed().map((mode) => `\x1b[?${mode}l`);
    this.write(`\x1b[m\x1b[H\x1b[J\x1b[?25h${off.join('')}`);
    this.entered = false;
    process.stdin.setRawMode(false);
  }

  /** Stops the whole job, as the terminal would if it were not in raw mode. Returns after `fg`. */
  readonly suspend = (): void => {
    this.listener.pause();
    this.leave();
    // All is saved and restored, so meanwhile `kill %1` may simply end the process.
    this.catchSignals('off');
    process.kill(0, 'SIGTSTP');
    this.catchSignals('on');
    this.wake();
  };

  private readonly wake = (): void => {
    this.enter();
    this.listener.awake();
    // A stopped process hears of no resize. This makes Node read the size again.
    process.kill(process.pid, 'SIGWINCH');
  };

  private catchSignals(how: 'on' | 'off'): void {
    for (const signal of ENDING_SIGNALS) process[how](signal, this.dieOf);
    process[how]('SIGTSTP', this.suspend);
  }

  private enter(): void {
    if (this.entered) return;
    process.stdin.setRawMode(true);
    this.entered = true;
    this.write(`${this.modes.map((mode) => `\x1b[?${mode}h`).join('')}\x1b[?25l`);
  }

  /** Ends by the signal itself, so that the shell learns the true cause. */
  private readonly dieOf = (signal: NodeJS.Signals): void => {
    this.listener.pause();
    this.leave();
    this.catchSignals('off');
    process.kill(process.pid, signal);
  };

  private receive(inputs: readonly Input[]): void {
    clearTimeout(this.patience);
    if (inputs.length > 0) this.listener.input(inputs);
    const wait = this.reader.patienceMs;
    if (wait !== null) this.patience = setTimeout(() => this.receive(this.reader.giveUp()), wait);
  }
}
