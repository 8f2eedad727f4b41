// Opening decks, and remembering which lists were used and how they are to be read.
import { statSync } from 'node:fs';
import { builtInDeck } from '../decks/built-in';
import { objectionToOptions, openDeck, type OpenDeck } from '../decks/open';
import { absolutePath, isFolder } from '../decks/paths';
import type { Preview } from '../decks/preview';
import { cardsIn, makeDeck, type Deck } from '../engine/deck';
import { accept, refuse, type Result } from '../engine/result';
import { listHasMoved, optionsDropped, optionsFail } from '../messages/notices';
import { hasOptions, type ListOptions, type ListSource } from '../records/list-source';
import { pairsInPlay, type GameRecord } from '../records/record';
import type { RecentList } from '../records/settings';
import { deckInfoOf, type DeckInfo } from '../records/setup';
import type { Store } from '../storage/store';
import type { Albums } from './albums';
import { outlineOf, reopenChanged, reopenWithFewer } from './remembered-options';

const REMEMBERED_LISTS = 100;
const OFFERED_LISTS = 6;

export class DeckLibrary {
  /** The lists that this window has read, by their keys. */
  private readonly cache = new Map<string, { opened: OpenDeck; entry: RecentList }>();
  /** The paths of the lists that the command line says how to read. */
  private readonly settled = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly albums: Albums,
    private readonly notify: (notice: string) => void,
  ) {}

  /** Without `options`, a list is read as it was last time. It is read again only if it has changed. */
  async open(key: string, options?: ListOptions): Promise<Result<OpenDeck>> {
    if (isAlbum(key)) return this.openAlbum(key, options);
    const stamp = stampOf(key);
    const cached = options ? undefined : this.cache.get(key);
    if (cached && (!cached.opened.source || cached.entry.stamp === stamp))
      return accept(cached.opened);

    const known = options ? undefined : (cached?.entry ?? this.stored(absolutePath(key)));
    const result = await (known ? this.reopen(key, known, stamp) : openDeck(key, options));

    if (result.ok && result.value.list) {
      const entry = entryOf(result.value, stamp);
      this.cache.set(entry.path, { opened: result.value, entry });
    }
    return result;
  }

  /** With the options that were given, or else those of last time. */
  albumSource(key: string, options?: ListOptions): ListSource {
    const path = absolutePath(key);
    const { subfolders } =
      options ?? (this.cache.get(path)?.entry ?? this.stored(path))?.options ?? {};
    return { path, options: subfolders ? { subfolders } : {} };
  }

  private async openAlbum(key: string, options?: ListOptions): Promise<Result<OpenDeck>> {
    const objection = objectionToOptions(
      { ...options, subfolders: undefined },
      `${key} is a folder`,
    );
    if (objection) return refuse(objection);
    const opened = await this.albums.open(this.albumSource(key, options));
    if (!opened.ok) return refuse(`${key}: ${opened.error}`);
    const entry = entryOf(opened.value, stampOf(key));
    this.cache.set(entry.path, { opened: opened.value, entry });
    return opened;
  }

  /** How a file reads. Without `options`, that is with the ones that `open` would use. */
  async preview(
    path: string,
    given?: ListOptions,
  ): Promise<{ options: ListOptions; preview: Result<Preview> }> {
    const opened =
      given || !(this.cache.has(path) || this.stored(path)) ? null : await this.open(path);
    const options = given ?? (opened?.ok ? opened.value.source?.options : null) ?? {};
    const { previewList } = await import('../decks/reader');
    return { options, preview: await previewList(path, options) };
  }

  /** Flags or a challenge have said how this list is read, so nobody needs to check that. */
  settle({ deck, source }: OpenDeck): void {
    this.settled.add(source?.path ?? deck.name);
  }

  /** Whether a list is read in a way that the player has not seen yet: it is new, or its form has changed. */
  isUnchecked(opened: OpenDeck): boolean {
    const { deck, list, source, album } = opened;
    if (album) return album.needsChoice;
    if (!list || this.settled.has(source?.path ?? deck.name)) return false;
    const known = source && this.stored(source.path);
    return !known || (known.form !== undefined && known.form !== formOf(opened));
  }

  /** Puts a list first among the recent ones, and accepts the way in which it was read. */
  remember({ source, album }: OpenDeck): void {
    const entry = source && this.cache.get(source.path)?.entry;
    // Another profile's album must go from here once it is no longer shared.
    if (!entry || this.albums.isBorrowed(entry.path)) return;
    if (album && !album.needsChoice) this.albums.accept(entry.path);
    this.setOffHome(entry.path, false);
    this.changeLists((lists) => {
      const due = lists.find((list) => isSameList(list, entry))?.due;
      const others = lists.filter(({ path }) => path !== entry.path);
      return [{ ...entry, due }, ...others].slice(0, REMEMBERED_LISTS);
    });
  }

  /** All that is known of it stays, for when it is opened again. */
  setOffHome(path: string, isOff: boolean): void {
    if (this.store.settings().offHome.includes(path) === isOff) return;
    this.store.changeSettings((settings) => ({
      ...settings,
      offHome: [...settings.offHome.filter((other) => other !== path), ...(isOff ? [path] : [])],
    }));
  }

  /** Keeps how many words fall due on each date, so that the home screen need not read the list. */
  noteDue({ source }: OpenDeck, due: RecentList['due']): void {
    const entry = source && this.cache.get(source.path)?.entry;
    const isIt = (list: RecentList) => entry && isSameList(list, entry);
    if (this.store.settings().lists.some(isIt))
      this.changeLists((lists) =>
        lists.map((list) => (isIt(list) ? { ...list, ...entry, form: list.form, due } : list)),
      );
  }

  /** The paths of the lists on the home screen that have been saved since their due words were counted. */
  listsToRecount(): string[] {
    return this.offered(this.known())
      .filter(
        ({ path, stamp, due = {} }) =>
          Object.keys(due).length > 0 && ![stamp, undefined].includes(stampOf(path)),
      )
      .map(({ path }) => path);
  }

  recentLists(today: string): DeckInfo[] {
    const own = this.offered(this.known());
    const shared = this.offered(
      this.albums.shared().filter(({ path }) => !own.some((list) => list.path === path)),
    );
    return [...own, ...shared].map(({ path, name, cards, stamp, due = {} }) => {
      const [isPiped, now] = [this.cache.get(path)?.opened.source === null, stampOf(path)];
      const counts = now === stamp ? Object.entries(due).filter(([date]) => date <= today) : [];
      const words = counts.reduce((sum, [, count]) => sum + count, 0);
      return {
        key: path,
        name,
        cards,
        isAlbum: isFolder(path),
        moved: now === undefined && !isPiped,
        due: words,
      };
    });
  }

  /** The deck for another game like this one. If its list is gone, the pairs on the board serve. */
  async deckOf(record: GameRecord): Promise<Deck> {
    const { list, deck: name, faces } = record;
    if (list && !this.cache.has(list.path)) await this.open(list.path, list.options);
    const reopened = this.cache.has(list?.path ?? name) && (await this.open(list?.path ?? name));
    const opened = reopened && reopened.ok ? reopened.value : null;
    // No new photo comes from an album that its owner has never been asked about.
    const isUnasked =
      opened?.album?.needsChoice && !this.albums.choiceFor(list?.path ?? '').folders;
    const deck = opened && !isUnasked ? opened.deck : list ? undefined : builtInDeck(name);
    // An album that has shrunk gives a smaller board, and never the photos that were taken out.
    const isEnough = deck && (deck.photos !== undefined || cardsIn(deck) >= faces.length);
    return isEnough ? deck : { ...makeDeck(name, pairsInPlay(record)), photos: record.photos };
  }

  /** The most cards that the deck of this game is known to fill. */
  mostCardsFor({ list, deck, faces }: GameRecord): number {
    const builtIn = list ? undefined : builtInDeck(deck);
    const known = this.known().find(({ path }) => path === (list?.path ?? deck));
    return builtIn ? cardsIn(builtIn) : (known?.cards ?? faces.length);
  }

  private async reopen(
    key: string,
    known: RecentList,
    stamp: string | undefined,
  ): Promise<Result<OpenDeck>> {
    if (key === known.path && stamp === undefined) return refuse(listHasMoved(known));
    const plain = () => openDeck(key);
    if (!hasOptions(known.options) || builtInDeck(key)) return plain();
    const asBefore = await (known.stamp === stamp
      ? openDeck(key, known.options)
      : reopenChanged(key, known.options, known.outline));
    if (!asBefore) {
      this.notify(optionsDropped(known, process.platform));
      return plain();
    }
    const mended = asBefore.ok ? null : await reopenWithFewer(key, known.options);
    if (mended) this.notify(optionsFail(known.name, mended.dropped, process.platform));
    return mended?.opened ?? asBefore;
  }

  private stored(path: string): RecentList | undefined {
    return this.store.settings().lists.find((list) => list.path === path);
  }

  private offered(lists: readonly RecentList[]): RecentList[] {
    const { offHome } = this.store.settings();
    return lists.filter(({ path }) => !offHome.includes(path)).slice(0, OFFERED_LISTS);
  }

  /** A list from a pipe, and one that was named but not yet used, are only in the cache. */
  private known(): RecentList[] {
    const { lists } = this.store.settings();
    const cached = [...this.cache.values()].map(({ entry }) => entry);
    return [...cached.filter(({ path }) => !lists.some((list) => list.path === path)), ...lists];
  }

  private changeLists(change: (lists: readonly RecentList[]) => RecentList[]): void {
    this.store.changeSettings((settings) => ({ ...settings, lists: change(settings.lists) }));
  }
}

/** A built-in deck goes before a folder of its name. */
export const isAlbum = (key: string): boolean => !builtInDeck(key) && isFolder(key);

/** Differs once the file has been saved again. Undefined if there is no such file. */
function stampOf(path: string): string | undefined {
  try {
    const { size, mtimeMs } = statSync(path);
    return `${size} ${mtimeMs}`;
  } catch {
    return undefined;
  }
}

function entryOf(opened: OpenDeck, stamp: string | undefined): RecentList {
  const { key: path, name, cards } = deckInfoOf(opened.deck, opened.source);
  const options = opened.source?.options ?? {};
  const outline = hasOptions(options) ? outlineOf(opened) : undefined;
  return { path, options, name, cards, stamp, outline, form: formOf(opened) };
}

const formOf = ({ list }: OpenDeck) => JSON.stringify([list?.reading, list?.columns]);

const isSameList = (a: RecentList, b: RecentList) =>
  a.path === b.path && JSON.stringify(a.options) === JSON.stringify(b.options);
