// A write stays in the queue until it has worked, so a failure stops no game and loses nothing.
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
  /** The quick step. The queue removes it once it has worked. */
  now?: ((folder: string) => void) | undefined;
  /** The slow step, such as a sync. It runs after the frame that is being drawn. */
  readonly later?: (folder: string) => Promise<void>;

  // What is being written, so that it can be read while it waits.
  readonly save?: Save;
  readonly answer?: Answer;
  readonly change?: (settings: Settings) => Settings;
}

interface Queued extends Write {
  hasFailed?: boolean;
  isRunning?: boolean;
}

export class WriteQueue {
  private writes: Queued[] = [];
  /** The warnings given since each subject was last written without a failure. */
  private readonly warned = new Map<Subject, readonly string[]>();
  private background = Promise.resolve();

  constructor(
    private readonly folder: string | null,
    private readonly mayWrite: boolean,
    private readonly warn: (warning: string) => void,
  ) {}

  /** The writes whose quick step is still to do, oldest first. */
  get unwritten(): Write[] {
    return this.writes.filter(({ now }) => now);
  }

  /** The writes that wait because of a failure, oldest first. */
  get failed(): Write[] {
    return this.writes.filter(({ hasFailed }) => hasFailed);
  }

  isFailing(subject: Subject): boolean {
    return this.warned.has(subject);
  }

  add(write: Write): void {
    // With --no-save, answers and settings hold until the exit, and games leave no trace.
    if (this.mayWrite || write.subject !== 'Games') this.writes.push(write);
    this.flush();
  }

  remove(matches: (write: Write) => boolean): void {
    this.writes = this.writes.filter((write) => !matches(write));
  }

  flush(): void {
    const { folder } = this;
    if (!this.mayWrite) return;
    const failingFiles = new Set<string>();
    for (const write of this.writes) {
      if (write.isRunning) continue;
      if (folder === null)
        this.fail(write, ', as there is no home folder. Set HOME or XDG_STATE_HOME.');
      else if (failingFiles.has(write.file)) write.hasFailed = true;
      else if (!this.attempt(write, folder)) failingFiles.add(write.file);
    }
  }

  /** Resolves once all slow steps begun so far have ended. */
  idle(): Promise<void> {
    return this.background;
  }

  private attempt(write: Queued, folder: string): boolean {
    const fail = (error: unknown) => this.fail(write, ` (${causeOf(error)}) in ${folder}`);
    const { now, later } = write;
    try {
      now?.(folder);
    } catch (error) {
      fail(error);
      return false;
    }
    write.now = undefined;
    if (!later) {
      this.finish(write);
      return true;
    }
    if (now) this.succeed(write);
    write.isRunning = true;
    this.background = this.background
      .then(() => new Promise((resolve) => setImmediate(resolve)))
      .then(() => later(folder))
      .then(() => this.finish(write), fail);
    return true;
  }

  private finish(write: Queued): void {
    this.remove((other) => other === write);
    if (write.hasFailed || !write.later) this.succeed(write);
  }

  private succeed(write: Queued): void {
    write.hasFailed = false;
    const stillFails = this.failed.some(({ subject }) => subject === write.subject);
    if (!stillFails) this.warned.delete(write.subject);
  }

  private fail(write: Queued, why: string): void {
    write.hasFailed = true;
    write.isRunning = false;
    const warning = `${write.subject} cannot be saved${why}`;
    const warned = this.warned.get(write.subject) ?? [];
    if (warned.includes(warning)) return;
    this.warned.set(write.subject, [...warned, warning]);
    this.warn(warning);
  }
}
