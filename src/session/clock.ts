import type { World } from './world';

const READ_EVERY_MS = 500;
/** After a longer gap between two readings, the process was stopped or the machine asleep. */
const LONGEST_GAP_MS = 1500;

/** Counts the time in which a player could see the board. */
export class Clock {
  private lastRead: number | null = null;
  private cancelReading?: () => void;

  constructor(
    private readonly world: World,
    private elapsedMs: number,
  ) {}

  read(): number {
    if (this.lastRead !== null) {
      const now = this.world.now();
      if (now - this.lastRead <= LONGEST_GAP_MS) this.elapsedMs += now - this.lastRead;
      this.lastRead = now;
    }
    return this.elapsedMs;
  }

  run(running: boolean): void {
    if (running === (this.lastRead !== null)) return;
    this.read();
    this.lastRead = running ? this.world.now() : null;
    if (running) this.keepReading();
    else this.cancelReading?.();
  }

  /** Drops the time since the last reading. */
  skip(): void {
    if (this.lastRead !== null) this.lastRead = this.world.now();
  }

  private keepReading(): void {
    this.read();
    this.cancelReading = this.world.after(READ_EVERY_MS, () => this.keepReading());
  }
}
