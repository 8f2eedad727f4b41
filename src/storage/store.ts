import { join } from 'node:path';
import type { Answer } from '../records/answer';
import { freeAnimal, visitor, type Family, type Player } from '../records/person';
import { dealKindOf, isFinished, type FinishedRecord, type GameRecord } from '../records/record';
import { DEFAULT_SETTINGS, type Settings } from '../records/settings';
import { causeOf, codeOf, systemError } from '../stdio/system-errors';
import { DEFAULT_PROFILE } from '../text/profile-name';
import { answersPath, loadAnswers, writeAnswer } from './answers';
import { appendLine, readSmallFile, removeFile, syncFile, syncFolder } from './files';
import { writeRecord } from './format';
import { findInHistory, historyPath, loadHistory, withoutRepeats } from './history';
import { addTold, fingerprint, loadTold, type Problem } from './problems';
import {
  findProfile,
  hasFiles,
  loadLastPlayer,
  loadProfiles,
  profileText,
  removedElsewhere,
  writeLastPlayer,
  writeProfile,
  type Profile,
  type ProfileFields,
} from './profiles';
import { changeFile, removeDrafts } from './replace';
import {
  discardSave,
  loadSaves,
  samePicks,
  savePath,
  savesFolder,
  writeSave,
  type Save,
} from './saves';
import { isMarked, markName, markSeen, mayBeOwnMark, seenFolder } from './seen';
import { changeSettings, loadSettings } from './settings';
import { WriteQueue } from './write-queue';

type Subject = 'Games' | 'Answers' | 'Settings';

/** A write, with what it holds, so that this can be read while it waits. */
interface Pending {
  /** What a warning says cannot be saved. */
  readonly subject: Subject;
  readonly file: string;
  readonly save?: Save;
  readonly answer?: Answer;
  readonly change?: (settings: Settings) => Settings;
  readonly triesOf?: Pick<Player, 'id' | 'tries'>;
}

/** Stands in where there is no home folder. */
const withoutFolder = (name: string | null): Profile => ({
  player: { ...visitor(name ?? '', 0), id: DEFAULT_PROFILE, animal: freeAnimal([]) },
  folder: '',
  isRemoved: false,
  isFirst: name === null,
  stored: null,
});

/** All that the game keeps on disk. docs/formats.md says what holds between windows and after a kill. */
export class Store {
  /** Hears what the player has to be told. */
  onWarning: (warning: string) => void = () => undefined;
  readonly folder: string | null;
  private readonly queue = new WriteQueue<Pending & { run(): unknown }>(({ subject }, error) =>
    this.noteTry(subject, error),
  );
  /** The warnings given since each subject was last written without a failure. */
  private readonly warned = new Map<Subject, readonly string[]>();
  /** Whose games these are, and the text of their file when it was last looked at. */
  private owner: Profile;
  private ownerText: string | null;
  /** The damage that the player has been told of. */
  private readonly told = new Set<string>();

  constructor(
    private readonly root: string | null,
    private readonly mayWrite: boolean,
    profile: Profile | string | null = null,
  ) {
    const find = (name: string | null) => (root ? findProfile(root, name) : withoutFolder(name));
    this.owner = typeof profile === 'string' || !profile ? find(profile) : profile;
    this.folder = root && this.owner.folder;
    this.ownerText = this.folder && profileText(this.folder);
  }

  /** The owner, as last seen. */
  get player(): Player {
    return this.withNewTries(this.owner.player);
  }

  /** As it stands on the disk now, since another window may have changed it. */
  get profile(): Profile {
    this.followOwner();
    return this.owner;
  }

  /** False with --no-save, and while games or answers fail to be written. */
  get canSave(): boolean {
    return this.mayWrite && this.folder !== null && !this.isFailing;
  }

  /** Resolves once all that waits now has been written, or has failed again. */
  flush(): Promise<void> {
    return this.mayWrite ? this.queue.flush() : Promise.resolve();
  }

  /** By name, which may be a new one. Null is the first profile. */
  forProfile(name: string | null, mayWrite = this.mayWrite): Store {
    return new Store(this.root, mayWrite, name);
  }

  forPlayer(id: string, mayWrite = this.mayWrite): Store {
    const profile = this.profiles().find(({ player }) => player.id === id);
    return new Store(this.root, mayWrite, profile ?? this.owner);
  }

  /** A first profile that nobody has used gives way to two others. */
  family(): Family {
    const all = this.profiles().map((one) => ({ ...one, player: this.withNewTries(one.player) }));
    const present = all.filter(({ isRemoved }) => !isRemoved);
    const isShown = ({ player, folder }: Profile) =>
      player.name !== '' || present.length < 3 || hasFiles(folder);
    const inOrder = (profiles: readonly Profile[]) =>
      profiles
        .map(({ player }) => player)
        .sort((a, b) => Number(!a.name) - Number(!b.name) || a.name.localeCompare(b.name));
    return {
      own: this.player,
      players: inOrder(present.filter(isShown)),
      removed: inOrder(all.filter(({ isRemoved }) => isRemoved)),
    };
  }

  lastPlayer(): string {
    return this.root ? loadLastPlayer(this.root) : this.player.id;
  }

  /** Throws the system's error if it cannot be done, and then nothing has changed. */
  changeProfile(change: ProfileFields): Promise<void> {
    return writeProfile(this.owner, change);
  }

  /** Unlike other changes to a player, this holds at once, and also with --no-save. */
  changeTries(id: string, tries: number): void {
    const run = () => this.forPlayer(id).changeProfile({ tries });
    this.add({ subject: 'Settings', file: 'profile', triesOf: { id, tries }, run });
  }

  /** Makes the colours and animals that stored profiles got on first sight theirs for good. */
  keepLooks(): void {
    for (const profile of this.profiles()) {
      const { name, colour, animal } = profile.stored ?? {};
      if (name && (colour === undefined || !animal))
        this.addQuietly('profile', () => writeProfile(profile));
    }
  }

  /** Puts this profile among those that are offered, as the one that played last. */
  keepProfile(): void {
    const { root, owner } = this;
    if (!root) return;
    this.keepLooks();
    if (this.lastPlayer() !== owner.player.id)
      this.addQuietly('last-player', () => writeLastPlayer(root, owner.player.id));
    if (owner.folder !== root)
      this.add({ subject: 'Settings', file: 'profile', run: () => writeProfile(owner) });
  }

  /** How much waits to be written because of a failure. */
  get unsaved(): { games: number; answers: number } {
    return {
      games: savesIn(this.queue.failed).filter(({ isDiscarded }) => !isDiscarded).length,
      answers: this.queue.failed.filter(({ answer }) => answer).length,
    };
  }

  /** `branchOff` is called if another window has moved the game on, and gives a new id. */
  save(save: Save, record: GameRecord, branchOff: () => string): void {
    // A save that waited may have branched off since the caller took its record.
    const { id, isUnranked } = save.record;
    save.record = { ...record, id, isUnranked: isUnranked || record.isUnranked };
    this.cancelWrites(save);
    this.add({
      subject: 'Games',
      file: save.name,
      save,
      run: (folder) => writeSave(folder, save, branchOff),
    });
  }

  discard(save: Save): void {
    save.isDiscarded = true;
    this.cancelWrites(save);
    this.add({
      subject: 'Games',
      file: save.name,
      save,
      run: (folder) => discardSave(folder, save),
    });
  }

  /**
   * Moves a finished game from its save to the history of everyone who played it. The save is removed
   * last, so that after a kill at any point the next start can finish the work.
   */
  archive(save: Save, mayBeInHistory: boolean, saveFolder = this.folder): void {
    const appended = new Set<string>();
    this.add({
      subject: 'Games',
      file: 'history',
      save,
      run: async (own) => {
        const folder = saveFolder ?? own;
        for (const place of new Set([folder, ...this.foldersOfPlayersIn(save.record)])) {
          const isThere =
            appended.has(place) ||
            (mayBeInHistory && findInHistory(place, 'id', save.record.id).length > 0);
          if (!isThere) appendLine(historyPath(place), writeRecord(save.record));
          appended.add(place);
          await syncFile(historyPath(place));
          await syncFolder(place);
        }
        if (save.stored) removeFile(savePath(folder, save));
        this.cancelWrites(save);
      },
    });
  }

  /** The unfinished games, the one played last first. */
  *saves(): Generator<Save> {
    const waiting = savesIn(this.queue.waiting).reverse();
    const changed = waiting.filter((own) => own.isDiscarded || !samePicks(own.record, own.stored));
    yield* changed.filter(({ record, isDiscarded }) => !isFinished(record) && !isDiscarded);
    for (const save of this.read(loadSaves)) {
      const own = waiting.find(({ name }) => name === save.name);
      if (isFinished(save.record) || (own && changed.includes(own))) continue;
      // Only its clock waits to be written, unless another window has played on.
      yield own && samePicks(own.record, save.record) ? own : save;
    }
  }

  /** Archives the finished games that a killed window left in its saves, in any profile. */
  async archiveLeftovers(): Promise<void> {
    await this.flush();
    for (const { folder } of this.profiles()) {
      for (const save of this.quietly('read', () => [...loadSaves(folder, [])]) ?? []) {
        const isWaiting = savesIn(this.queue.waiting).some(({ name }) => name === save.name);
        const isOurs = folder === this.folder || save.record.people.length > 1;
        if (isFinished(save.record) && isOurs && !isWaiting) this.archive(save, true, folder);
      }
    }
    await this.flush();
  }

  /** The finished games, oldest first. */
  async history(): Promise<Iterable<FinishedRecord>> {
    if (this.mayWrite) await this.archiveLeftovers();
    const waiting = savesIn(this.queue.waiting).map(({ record }) => record);
    return withoutRepeats(this.read(loadHistory), waiting.filter(isFinished));
  }

  /** Whether a card of this chosen seed's deal has been shown before. */
  hasSeen(record: GameRecord): boolean {
    if (this.queue.waiting.some(({ file }) => file === markName(record))) return true;
    return this.quietly('read', (folder) => isMarked(folder, record)) ?? false;
  }

  /** Whether a random game that the player finished had this chosen seed, and so these cards. */
  hasDrawn(record: GameRecord): boolean {
    const { seed } = record;
    const games = this.quietly('read', (folder) => findInHistory(folder, 'drawnSeed', seed ?? ''));
    return games?.some((game) => dealKindOf(game) === dealKindOf(record)) ?? false;
  }

  /** Marks a chosen seed's deal as seen. True if this game is the first to show a card of it. */
  claimDeal(record: GameRecord, resumed: boolean): boolean {
    const run = (folder: string) => markSeen(folder, record);
    // Not queued, since another window may set the mark between the look and the write.
    const marked = !this.hasSeen(record) && this.quietly('write', run);
    if (marked === undefined) this.add({ subject: 'Games', file: markName(record), run });
    const isFirst = marked ?? true;
    if (isFirst || !resumed) return isFirst;
    return this.quietly('read', (folder) => mayBeOwnMark(folder, record)) ?? false;
  }

  /** Oldest first, with those that are not written yet. */
  *answers(): Generator<Answer> {
    // Taken first, since they may be written while the file is being read.
    const waiting = this.queue.waiting.flatMap(({ answer }) => answer ?? []);
    yield* this.read(loadAnswers);
    yield* waiting;
  }

  addAnswer(answer: Answer): void {
    this.add({
      subject: 'Answers',
      file: 'answers',
      answer,
      run: (folder) => appendLine(answersPath(folder), writeAnswer(answer)),
    });
    // Apart, so that an answer is not appended again if only the sync fails.
    this.add({
      subject: 'Answers',
      file: 'sync',
      run: (folder) => syncFile(answersPath(folder)).then(() => syncFolder(folder)),
    });
  }

  /** With the changes that are not written yet. */
  settings(): Settings {
    return this.queue.waiting.reduce(
      (settings, { change }) => change?.(settings) ?? settings,
      this.quietly('read', loadSettings) ?? DEFAULT_SETTINGS,
    );
  }

  /** Those of the other profiles, as far as they can be read. */
  othersSettings(): Settings[] {
    return this.profiles()
      .filter(({ folder, isRemoved }) => folder !== this.folder && !isRemoved)
      .flatMap(({ folder }) => this.quietly('read', () => loadSettings(folder)) ?? []);
  }

  changeSettings(change: (settings: Settings) => Settings): void {
    this.add({
      subject: 'Settings',
      file: 'settings',
      change,
      run: async (folder) => {
        const copy = await changeSettings(folder, change);
        if (copy) this.onWarning(`The settings were damaged; the old file is kept: ${copy}`);
      },
    });
  }

  /** Clears away what killed windows left half written. */
  removeDrafts(): void {
    for (const place of [(folder: string) => folder, savesFolder, seenFolder]) {
      this.quietly('write', (folder) => removeDrafts(place(folder)));
    }
  }

  /** The key of this computer's ssh server. Where it cannot be kept, `make` gives one for now. */
  hostKey(make: () => string): { text: string; path: string } {
    const path = join(this.root ?? '', 'host-key');
    const stored = this.quietly('read', () => readSmallFile(path));
    const text = stored || make();
    if (!stored) this.addQuietly('host-key', () => changeFile(path, (old) => old || text));
    return { text, path };
  }

  /** All of them, with this one even if it is not on the disk. */
  private profiles(): Profile[] {
    const others = this.root ? loadProfiles(this.root) : [];
    return [this.profile, ...others.filter(({ folder }) => folder !== this.folder)];
  }

  private foldersOfPlayersIn({ people }: GameRecord): string[] {
    return (people.length > 1 ? this.profiles() : [])
      .filter(({ player }) => people.some(({ id }) => id === player.id))
      .map(({ folder }) => folder);
  }

  private withNewTries(player: Player): Player {
    const changes = this.queue.waiting.flatMap(({ triesOf }) => triesOf ?? []);
    return { ...player, ...changes.findLast(({ id }) => id === player.id) };
  }

  private followOwner(): void {
    const { root, folder, owner } = this;
    const text = folder && profileText(folder);
    if (!root || text === this.ownerText) return;
    this.ownerText = text;
    this.owner = loadProfiles(root).find((one) => one.folder === folder) ?? owner;
    if (this.owner.isRemoved && !owner.isRemoved) this.onWarning(removedElsewhere(owner.player));
  }

  private get isFailing(): boolean {
    return this.warned.has('Games') || this.warned.has('Answers');
  }

  private add({ run, ...pending }: Pending & { readonly run: (folder: string) => unknown }): void {
    // With --no-save, answers and settings hold until the exit, and games leave no trace.
    if (!this.mayWrite && pending.subject === 'Games') return;
    const { folder } = this;
    this.queue.add({
      ...pending,
      run: () => (folder === null ? Promise.reject(systemError('ENOENT')) : run(folder)),
    });
    void this.flush();
  }

  /** For a write that is not worth a warning, or a second try. */
  private addQuietly(file: string, write: (folder: string) => Promise<unknown>): void {
    if (this.folder === null) return;
    this.add({ subject: 'Settings', file, run: (folder) => write(folder).catch(causeOf) });
  }

  /** Warns once of each cause for which a subject fails, until all of it has been written again. */
  private noteTry(subject: Subject, error: unknown): void {
    if (error === undefined) {
      this.followOwner();
      if (!this.queue.failed.some((write) => write.subject === subject))
        this.warned.delete(subject);
      return;
    }
    const why =
      this.folder === null
        ? ', as there is no home folder. Set HOME or XDG_STATE_HOME.'
        : ` (${causeOf(error)}) in ${this.folder}`;
    const [warning, warned] = [`${subject} cannot be saved${why}`, this.warned.get(subject) ?? []];
    if (warned.includes(warning)) return;
    this.warned.set(subject, [...warned, warning]);
    this.onWarning(warning);
  }

  /** For work whose failure needs no warning. Gives undefined if it fails. */
  private quietly<T>(access: 'read' | 'write', use: (folder: string) => T): T | undefined {
    if (this.folder === null || (access === 'write' && !this.mayWrite)) return undefined;
    try {
      return use(this.folder);
    } catch (error) {
      if (codeOf(error) === undefined) throw error;
      return undefined;
    }
  }

  /** Gives all that can be read, and warns of the rest. */
  private *read<T>(load: (folder: string, problems: Problem[]) => Iterable<T>): Generator<T> {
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
    this.addQuietly('told', (folder) => addTold(folder, keys));
  }

  private cancelWrites(save: Save): void {
    this.queue.remove((write) => write.save === save);
  }
}

const savesIn = (writes: readonly Pending[]): Save[] => [
  ...new Set(writes.flatMap(({ save }) => save ?? [])),
];
