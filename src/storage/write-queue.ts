// Writes run one at a time, after the frame that is being drawn. Each stays in the queue until it
// has worked, so a failure stops no game and loses nothing.

export interface Write {
  /** Writes to one file keep their order. A file that fails holds up no other. */
  readonly file: string;
  run(): unknown;
}

export class WriteQueue<Item extends Write> {
  /** Oldest first, and true for those that have failed. */
  private readonly writes = new Map<Item, boolean>();
  private running = Promise.resolve();
  private isRunDue = false;

  /** `onTried` hears of each try: with its error, or with none if it worked. */
  constructor(private readonly onTried: (write: Item, error?: unknown) => void) {}

  get waiting(): Item[] {
    return [...this.writes.keys()];
  }

  get failed(): Item[] {
    return this.waiting.filter((write) => this.writes.get(write));
  }

  /** It waits for the next `flush`. */
  add(write: Item): void {
    this.writes.set(write, false);
  }

  remove(matches: (write: Item) => boolean): void {
    for (const write of this.waiting.filter(matches)) this.writes.delete(write);
  }

  /** Resolves once all that waits now has been written, or has failed again. */
  flush(): Promise<void> {
    if (!this.isRunDue && this.writes.size > 0) {
      this.isRunDue = true;
      this.running = this.running.then(() => this.runAll());
    }
    return this.running;
  }

  private async runAll(): Promise<void> {
    await new Promise((resolve) => setImmediate(resolve));
    this.isRunDue = false;
    const failingFiles = new Set<string>();
    for (const write of this.waiting) {
      // It may have been removed while an earlier one ran, or while it ran itself.
      if (!this.writes.has(write)) continue;
      if (failingFiles.has(write.file) || !(await this.attempt(write)))
        failingFiles.add(write.file);
      if (this.writes.has(write)) this.writes.set(write, true);
    }
  }

  private async attempt(write: Item): Promise<boolean> {
    try {
      await write.run();
    } catch (error) {
      this.onTried(write, error);
      return false;
    }
    this.writes.delete(write);
    this.onTried(write);
    return true;
  }
}
