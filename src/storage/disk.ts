import { causeOf, codeOf } from '../stdio/system-errors';
import { addTold, fingerprint, loadTold, type Problem } from './problems';
import { WriteQueue } from './write-queue';

/** Access to the state folder that turns every failure into a warning, so that none stops a game. */
export class Disk {
  /** Hears what the player has to be told. */
  onWarning: (warning: string) => void = () => undefined;
  protected readonly queue: WriteQueue;
  private readonly told = new Set<string>();

  constructor(
    private readonly folder: string | null,
    protected readonly mayWrite: boolean,
  ) {
    this.queue = new WriteQueue(folder, mayWrite, (warning) => this.onWarning(warning));
  }

  /** False with --no-save, and while games or answers fail to be written. */
  get canSave(): boolean {
    return this.mayWrite && this.folder !== null && !this.isFailing;
  }

  private get isFailing(): boolean {
    return this.queue.isFailing('Games') || this.queue.isFailing('Answers');
  }

  /** Resolves once all that waits has been written, or has failed again. */
  flush(): Promise<void> {
    return this.queue.flush();
  }

  /** For work whose failure needs no warning. Gives undefined if it fails. */
  protected quietly<T>(access: 'read' | 'write', use: (folder: string) => T): T | undefined {
    if (this.folder === null || (access === 'write' && !this.mayWrite)) return undefined;
    try {
      return use(this.folder);
    } catch (error) {
      if (codeOf(error) === undefined) throw error;
      return undefined;
    }
  }

  /** For a write that is not worth a warning, or a second try. */
  protected writeQuietly(file: string, write: (folder: string) => Promise<unknown>): void {
    if (this.folder === null) return;
    this.queue.add({ subject: 'Settings', file, run: (folder) => write(folder).catch(causeOf) });
  }

  /** Gives all that can be read, and warns of the rest. */
  protected *read<T>(load: (folder: string, problems: Problem[]) => Iterable<T>): Generator<T> {
    if (this.folder === null) return;
    const problems: Problem[] = [];
    try {
      yield* load(this.folder, problems);
    } catch (error) {
      const warning = `Games cannot be read (${causeOf(error)}) in ${this.folder}`;
      if (!this.told.has(warning) && !this.isFailing) this.onWarning(warning);
      this.told.add(warning);
    } finally {
      if (problems.length > 0) this.tellOnce(problems);
    }
  }

  private tellOnce(problems: readonly Problem[]): void {
    for (const known of this.quietly('read', loadTold) ?? []) this.told.add(known);
    const news = problems
      .map(({ key, message }) => ({ key: fingerprint(key), message }))
      .filter(({ key }) => !this.told.has(key));
    if (!news[0]) return;
    this.onWarning(news[0].message + (news.length > 1 ? ` (and ${news.length - 1} more)` : ''));
    const keys = news.map(({ key }) => key);
    for (const key of keys) this.told.add(key);
    this.writeQuietly('told', (folder) => addTold(folder, keys));
  }
}
