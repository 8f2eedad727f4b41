import { causeOf, codeOf } from '../stdio/system-errors';
import { addTold, fingerprint, loadTold, type Problem } from './problems';

const NO_HOME = 'Games cannot be saved, as there is no home folder. Set HOME or XDG_STATE_HOME.';

/** Access to the state folder that turns every failure into a warning, so that none stops a game. */
export class Disk {
  /** Whether a game left now could be resumed. */
  canSave: boolean;
  private readonly warnings: string[] = [];
  private readonly told = new Set<string>();
  private warnedOfWriting = false;
  private background = Promise.resolve();

  constructor(
    private readonly folder: string | null,
    private readonly mayWrite: boolean,
  ) {
    this.canSave = mayWrite && folder !== null;
  }

  /** What the player has yet to be told. */
  takeWarnings(): string[] {
    return this.warnings.splice(0);
  }

  /** Undefined if nothing could be written. */
  write<T>(change: (folder: string) => T): T | undefined {
    if (!this.mayWrite) return undefined;
    try {
      const result = this.folder === null ? undefined : change(this.folder);
      if (this.folder === null) this.failToWrite(NO_HOME);
      else this.canSave = true;
      return result;
    } catch (error) {
      this.failToWrite(this.cannot('saved', error));
      return undefined;
    }
  }

  /** Runs after the frame that is being drawn, and after all work that was queued before. */
  writeLater(change: (folder: string) => Promise<void> | void): void {
    const { folder } = this;
    if (!this.mayWrite || folder === null) return;
    this.background = this.background
      .then(() => new Promise((resolve) => setImmediate(resolve)))
      .then(() => change(folder))
      .catch((error: unknown) => this.failToWrite(this.cannot('saved', error)));
  }

  /** Resolves once all work queued so far is done. */
  idle(): Promise<void> {
    return this.background;
  }

  /** For what is not worth a warning, such as a convenience that failed. */
  quietly<T>(access: 'read' | 'write', use: (folder: string) => T): T | undefined {
    if (this.folder === null || (access === 'write' && !this.mayWrite)) return undefined;
    try {
      return use(this.folder);
    } catch (error) {
      if (codeOf(error) === undefined) throw error;
      return undefined;
    }
  }

  /** Gives all that can be read, and warns of the rest. */
  *read<T>(load: (folder: string, problems: Problem[]) => Iterable<T>): Generator<T> {
    if (this.folder === null) return;
    const problems: Problem[] = [];
    try {
      yield* load(this.folder, problems);
    } catch (error) {
      const warning = this.cannot('read', error);
      if (!this.told.has(warning) && !this.warnedOfWriting) this.warnings.push(warning);
      this.told.add(warning);
    } finally {
      if (problems.length > 0) this.tellOnce(problems);
    }
  }

  private cannot(what: 'saved' | 'read', error: unknown): string {
    return `Games cannot be ${what} (${causeOf(error)}) in ${this.folder ?? ''}`;
  }

  private failToWrite(warning: string): void {
    this.canSave = false;
    if (!this.warnedOfWriting) this.warnings.push(warning);
    this.warnedOfWriting = true;
  }

  private tellOnce(problems: readonly Problem[]): void {
    for (const known of this.quietly('read', loadTold) ?? []) this.told.add(known);
    const news = problems
      .map(({ key, message }) => ({ key: fingerprint(key), message }))
      .filter(({ key }) => !this.told.has(key));
    if (!news[0]) return;
    this.warnings.push(news[0].message + (news.length > 1 ? ` (and ${news.length - 1} more)` : ''));
    const keys = news.map(({ key }) => key);
    for (const key of keys) this.told.add(key);
    this.quietly('write', (folder) => addTold(folder, keys));
  }
}
