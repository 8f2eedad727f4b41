import { isatty } from 'node:tty';

/** The part of `process` that signals need, so that a test can stand in for any platform. */
export type SignalProcess = Pick<
  NodeJS.Process,
  'platform' | 'pid' | 'kill' | 'exit' | 'on' | 'off'
>;

const NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };

export type EndingSignal = keyof typeof NUMBERS;

const statusFor = (signal: EndingSignal): number => 128 + NUMBERS[signal];

/** Windows has no job control, and a process there can send itself no signal but to be killed. */
export const hasSignals = ({ platform }: SignalProcess): boolean => platform !== 'win32';

/** Lets the program put things in order before a signal ends it. */
export class EndingSignals {
  private ending: Promise<void> | null = null;
  private readonly hadTerminal = isatty(0);

  constructor(
    private readonly process: SignalProcess,
    private readonly cleanUp: () => Promise<void>,
  ) {}

  listen(how: 'on' | 'off'): void {
    for (const signal of Object.keys(NUMBERS)) this.process[how](signal, this.endBy);
  }

  get isEnding(): boolean {
    return this.ending !== null;
  }

  readonly hangUp = (): void => this.endBy('SIGHUP');

  /**
   * To be awaited before an ordinary exit, which would abort on a terminal that has been closed:
   * Node cannot restore its modes. The process then ends by the signal instead, and this never returns.
   */
  async yieldToSignal(): Promise<void> {
    if (this.hadTerminal && !isatty(0)) this.hangUp();
    await this.ending;
  }

  /** Ends by the signal itself, so that the shell learns the true cause. */
  readonly endBy = (signal: EndingSignal): void => {
    this.ending ??= this.cleanUp().then(() => {
      this.listen('off');
      if (hasSignals(this.process)) this.process.kill(this.process.pid, signal);
      // Process 1 of a container survives any signal that it does not handle.
      this.process.exit(statusFor(signal));
    });
  };
}
