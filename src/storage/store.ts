import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isSolo } from '../engine/game';
import type { FinishedRecord, GameRecord } from '../records/record';
import { bestOf, statsOf, type Best, type Stats } from '../records/stats';
import { causeOf } from '../stdio/system-errors';
import { replaceFile } from './files';
import { VERSION } from './format';
import { loadHistory, appendRecord } from './history';
import { fingerprint, loadTold, saveTold, type Problem } from './problems';
import { discard, loadSaves, save } from './saves';

/** All that the game keeps on disk. Nothing that goes wrong there stops a game. */
export class Store {
  /** Whether a game left now could be resumed. */
  canSave: boolean;
  private warnings: string[] = [];
  private warnedOfWriting = false;
  private readonly told = new Set<string>();
  private readonly resumable = new Set<string>();

  constructor(
    private readonly folder: string,
    private readonly mayWrite: boolean,
  ) {
    this.canSave = mayWrite;
  }

  /** What the player has yet to be told. */
  takeWarnings(): string[] {
    return this.warnings.splice(0);
  }

  save(record: GameRecord): void {
    this.write(() => {
      save(this.folder, record);
      const mark = record.game.picks.length === 1 ? this.seenMark(record) : null;
      if (mark && !existsSync(mark)) replaceFile(mark, `${JSON.stringify({ version: VERSION })}\n`);
    });
  }

  discard(record: GameRecord): void {
    this.write(() => {
      discard(this.folder, record.id);
    });
  }

  /** Records first and discards after, so that a kill in between loses nothing. */
  finish(record: FinishedRecord): void {
    this.write(() => {
      if (!this.isRecorded(record)) appendRecord(this.folder, record);
      discard(this.folder, record.id);
    });
  }

  /** Whether a card of this seed's deal has been turned before. */
  hasSeen(record: GameRecord): boolean {
    const mark = this.seenMark(record);
    return mark !== null && existsSync(mark);
  }

  saves(): GameRecord[] {
    const records = this.read((problems) => loadSaves(this.folder, problems)) ?? [];
    for (const { id } of records) this.resumable.add(id);
    return records;
  }

  stats(today: string): Stats {
    return this.overHistory((records) => statsOf(records, today));
  }

  /** Compares a finished game with all the others. */
  best(record: GameRecord, today: string): Best | null {
    function* others(records: Iterable<FinishedRecord>) {
      for (const other of records) if (other.id !== record.id) yield other;
    }
    const best = this.overHistory((records) => bestOf(record, statsOf(others(records), today)));
    return best === 'first' && !this.canSave ? null : best;
  }

  lastSoloGame(): FinishedRecord | null {
    return this.overHistory((records) => {
      let last = null;
      for (const record of records) if (isSolo(record.game)) last = record;
      return last;
    });
  }

  /** The places of the cards follow from the seed and their number alone. */
  private seenMark({ seed, faces }: GameRecord): string | null {
    if (seed === null) return null;
    return join(this.folder, 'seen', `${fingerprint(`${faces.length} ${seed}`)}.json`);
  }

  /** After a kill between recording and discarding, the last pick is played a second time. */
  private isRecorded({ id, game }: GameRecord): boolean {
    if (!this.resumable.has(id)) return false;
    for (const other of loadHistory(this.folder, [])) {
      if (other.id === id && other.game.picks.join() === game.picks.join()) return true;
    }
    return false;
  }

  private overHistory<T>(fold: (records: Iterable<FinishedRecord>) => T): T {
    return this.read((problems) => fold(loadHistory(this.folder, problems))) ?? fold([]);
  }

  private write(change: () => void): void {
    if (!this.mayWrite) return;
    try {
      change();
      this.canSave = true;
    } catch (error) {
      this.canSave = false;
      const warning = `Games cannot be saved (${causeOf(error)}) in ${this.folder}`;
      if (!this.warnedOfWriting) this.warnings.push(warning);
      this.warnedOfWriting = true;
    }
  }

  private read<T>(load: (problems: Problem[]) => T): T | undefined {
    const problems: Problem[] = [];
    try {
      const value = load(problems);
      if (problems.length > 0) this.tellOnce(problems);
      return value;
    } catch (error) {
      const message = `Games cannot be read (${causeOf(error)}) in ${this.folder}`;
      if (!this.told.has(message) && !this.warnedOfWriting) this.warnings.push(message);
      this.told.add(message);
      return undefined;
    }
  }

  private tellOnce(problems: readonly Problem[]): void {
    const told = loadTold(this.folder);
    const news = problems
      .map(({ key, message }) => ({ print: fingerprint(key), message }))
      .filter(({ print }) => !told?.has(print) && !this.told.has(print));
    if (!news[0]) return;
    this.warnings.push(news[0].message + (news.length > 1 ? ` (and ${news.length - 1} more)` : ''));
    for (const { print } of news) {
      this.told.add(print);
      told?.add(print);
    }
    if (!told) return;
    this.write(() => {
      saveTold(this.folder, told);
    });
  }
}
