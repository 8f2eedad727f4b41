/** While the board is in view, a front end reads the clock at least this often. */
export const READ_CLOCK_MS = 1000;

/** After a longer silence, the process must have been stopped or the machine asleep. */
const LONGEST_SILENCE_MS = 1.5 * READ_CLOCK_MS;

/** Counts the time in which the player could see the board. */
export class Clock {
  private lastRead: number | null = null;

  constructor(
    private readonly now: () => number,
    private elapsedMs: number,
  ) {}

  read(): number {
    if (this.lastRead !== null) {
      const now = this.now();
      if (now - this.lastRead <= LONGEST_SILENCE_MS) this.elapsedMs += now - this.lastRead;
      this.lastRead = now;
    }
    return this.elapsedMs;
  }

  run(running: boolean): void {
    this.read();
    this.lastRead = running ? (this.lastRead ?? this.now()) : null;
  }

  /** Drops the time since the last reading. */
  skip(): void {
    if (this.lastRead !== null) this.lastRead = this.now();
  }
}
