import type { Answer } from '../records/answer';
import { isFinished, type FinishedRecord, type GameRecord } from '../records/record';
import { DEFAULT_SETTINGS, type Settings } from '../records/settings';
import { answersPath, loadAnswers } from './answers';
import { Disk } from './disk';
import { writeFields } from './fields';
import { appendLine, removeFile, syncToDisk } from './files';
import { writeRecord } from './format';
import { findInHistory, historyPath, loadHistory } from './history';
import { removeDrafts } from './replace';
import { discardSave, loadSaves, savesFolder, writeClock, writeSave, type Save } from './saves';
import { isMarked, markSeen, mayBeOwnMark, seenFolder } from './seen';
import { changeSettings, loadSettings } from './settings';

/** All that the game keeps on disk. docs/formats.md says what holds between windows and after a kill. */
export class Store extends Disk {
  /** `overtaken`: another window has moved this game on. Undefined if nothing could be written. */
  save(record: GameRecord, known: Save | null): Save | 'overtaken' | undefined {
    return this.write((folder) => writeSave(folder, record, known) ?? 'overtaken');
  }

  /** For a pause or an exit: adds the time since the last pick, and syncs. */
  saveClock(known: Save, elapsedMs: number): void {
    if (!this.canSave) return;
    this.write(() => writeClock(known, elapsedMs));
    this.writeLater(() => syncToDisk(known.path));
  }

  discard(known: Save): void {
    this.write(() => discardSave(known));
  }

  /**
   * Moves a finished game from its save to the history. The save goes last, so that a kill or a
   * power cut at any point leaves the game in one of the two.
   */
  archive(record: FinishedRecord, save: Save | null, mayBeThere: boolean): void {
    const append = (folder: string) => {
      appendLine(historyPath(folder), writeRecord(record));
      return true;
    };
    // Searching a long history takes a moment, so that waits until the win has been drawn.
    const appended = !mayBeThere && this.write(append);
    this.writeLater(async (folder) => {
      if (!appended && findInHistory(folder, 'id', record.id).length === 0) append(folder);
      await syncToDisk(historyPath(folder));
      if (save) removeFile(save.path);
    });
  }

  /** The unfinished games, the one played last first. */
  *saves(): Generator<Save> {
    for (const save of this.read(loadSaves)) if (!isFinished(save.record)) yield save;
  }

  /** The finished games, oldest first, with any that a killed window left in their saves. */
  async history(): Promise<Iterable<FinishedRecord>> {
    await this.idle();
    for (const save of this.quietly('read', (folder) => [...loadSaves(folder, [])]) ?? []) {
      if (isFinished(save.record)) this.archive(save.record, save, true);
    }
    await this.idle();
    return this.read(loadHistory);
  }

  /** Whether a card of this chosen seed's deal has been shown before. */
  hasSeen(record: GameRecord): boolean {
    return this.quietly('read', (folder) => isMarked(folder, record)) ?? false;
  }

  /** Whether a random game that the player finished had this chosen seed, and so these cards. */
  hasDrawn({ seed, faces }: GameRecord): boolean {
    const games = this.quietly('read', (folder) => findInHistory(folder, 'drawnSeed', seed ?? ''));
    return games?.some((game) => game.faces.length === faces.length) ?? false;
  }

  /** Marks a chosen seed's deal as seen. True if this game is the first to show a card of it. */
  claimDeal(record: GameRecord, resumed: boolean): boolean {
    const isFirst = this.write((folder) => markSeen(folder, record)) ?? !this.hasSeen(record);
    if (isFirst || !resumed) return isFirst;
    return this.quietly('read', (folder) => mayBeOwnMark(folder, record)) ?? false;
  }

  answers(): Iterable<Answer> {
    return this.read(loadAnswers);
  }

  addAnswer(answer: Answer): void {
    this.write((folder) => appendLine(answersPath(folder), writeFields(answer)));
    if (this.canSave) this.writeLater((folder) => syncToDisk(answersPath(folder)));
  }

  settings(): Settings {
    return this.quietly('read', loadSettings) ?? DEFAULT_SETTINGS;
  }

  changeSettings(change: (settings: Settings) => Settings): void {
    this.quietly('write', (folder) => changeSettings(folder, change));
  }

  /** Clears away what killed windows left half written. */
  removeDrafts(): void {
    for (const place of [(folder: string) => folder, savesFolder, seenFolder]) {
      this.quietly('write', (folder) => removeDrafts(place(folder)));
    }
  }
}
