// Writes run one at a time, after the frame that is being drawn. Each stays in the queue until it
// has worked, so a failure stops no game and loses nothing.
import type { Answer } from '../records/answer';
import type { Settings } from '../records/settings';
import { causeOf } from '../stdio/system-errors';
import type { Save } from './saves';

type Subject = 'Games' | 'Answers' | 'Settings';

export interface Write {
  /** What a warning says cannot be saved. */
  readonly subject: Subject;
  /** Writes to one file keep their order. A file that fails holds up no other. */
  readonly file: string;
  readonly run: (folder: string) => unknown;

  // What is being written, so that it can be read while it waits.
  readonly save?: Save;
  readonly answer?: Answer;
  readonly change?: (settings: Settings) => Settings;
}

export class WriteQueue {
  /** Hears what the player has to be told. */
  onWarning: (warning: string) => void = () => undefined;
  /** Oldest first, and true for those that have failed. */
  private readonly writes = new Map<Write, boolean>();
  /** The warnings given since each subject was last written without a failure. */
  private readonly warned = new Map<Subject, readonly string[]>();
  private running = Promise.resolve();
  private isRunDue = false;

  constructor(
    readonly folder: string | null,
    readonly mayWrite: boolean,
  ) {}

  get waiting(): Write[] {
    return [...this.writes.keys()];
  }

  get failed(): Write[] {
    return this.waiting.filter((write) => this.writes.get(write));
  }

  get isFailing(): boolean {
    return this.warned.has('Games') || this.warned.has('Answers');
  }

  /** False with --no-save, and while games or answers fail to be written. */
  get canSave(): boolean {
    return this.mayWrite && this.folder !== null && !this.isFailing;
  }

  add(write: Write): void {
    // With --no-save, answers and settings hold until the exit, and games leave no trace.
    if (this.mayWrite || write.subject !== 'Games') this.writes.set(write, false);
    void this.flush();
  }

  /** For a write that is not worth a warning, or a second try. */
  addQuietly(file: string, write: (folder: string) => Promise<unknown>): void {
    if (this.folder === null) return;
    this.add({ subject: 'Settings', file, run: (folder) => write(folder).catch(causeOf) });
  }

  remove(matches: (write: Write) => boolean): void {
    for (const write of this.waiting.filter(matches)) this.writes.delete(write);
  }

  /** Resolves once all that waits now has been written, or has failed again. */
  flush(): Promise<void> {
    if (this.mayWrite && !this.isRunDue && this.writes.size > 0) {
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
      const works = !failingFiles.has(write.file) && (await this.attempt(write));
      if (works) this.succeed(write);
      else failingFiles.add(write.file);
      if (this.writes.has(write)) this.writes.set(write, true);
    }
  }

  private async attempt({ subject, run }: Write): Promise<boolean> {
    const { folder } = this;
    if (folder === null) {
      this.warnOnce(subject, ', as there is no home folder. Set HOME or XDG_STATE_HOME.');
      return false;
    }
    try {
      await run(folder);
      return true;
    } catch (error) {
      this.warnOnce(subject, ` (${causeOf(error)}) in ${folder}`);
      return false;
    }
  }

  private succeed(write: Write): void {
    this.writes.delete(write);
    const stillFails = this.failed.some(({ subject }) => subject === write.subject);
    if (!stillFails) this.warned.delete(write.subject);
  }

  private warnOnce(subject: Subject, why: string): void {
    const warning = `${subject} cannot be saved${why}`;
    const warned = this.warned.get(subject) ?? [];
    if (warned.includes(warning)) return;
    this.warned.set(subject, [...warned, warning]);
    this.onWarning(warning);
  }
}
