// The albums of this profile, and those that others share: listed once, and opened as their owner chose.
import { isAbsolute, join, relative, sep } from 'node:path';
import type { OpenDeck } from '../decks/open';
import { infoOf, isFolder } from '../decks/paths';
import { isUpToDate, listPhotos, type Listing } from '../decks/photo-files';
import { albumDeck, checkAlbum, leftOutLines, type Album } from '../decks/photo-folder';
import { accept, refuse, type Result } from '../engine/result';
import { soundsPrivate } from '../photos/left-out';
import {
  folderAbove,
  nameOfWay,
  NO_CHOICE,
  type AlbumChoice,
  type AlbumOutline,
} from '../records/album';
import type { ListSource } from '../records/list-source';
import type { RecentList } from '../records/settings';
import type { Store } from '../storage/store';
import { sum } from '../text/numbers';

/** With fewer photos of its own than fill the usual board, a folder's subfolders are offered. */
const FULL_BOARD = 8;

export class Albums {
  private readonly listings = new Map<string, Listing>();
  /** The deck that was last made of each listing, and the choice that it was made for. */
  private readonly decks = new WeakMap<Listing, { choice: string; opened: Result<OpenDeck> }>();

  constructor(
    private readonly store: Store,
    /** Whether the front end has the page on which photos are chosen. */
    private readonly canAsk: boolean,
  ) {}

  async open(source: ListSource): Promise<Result<OpenDeck>> {
    const choice = this.choiceFor(source.path);
    const listing = this.listingFor(source, choice);
    if (!listing.ok) return listing;
    const isUnseen = this.isUnseen(source.path);
    const key = JSON.stringify([choice, source, isUnseen]);
    const known = this.decks.get(listing.value);
    if (known?.choice === key && known.opened.ok) return known.opened;

    const album = this.albumOf(listing.value, source, choice, isUnseen);
    // A folder without one usable photo is refused. But no photo is opened before its owner is asked.
    const enough = album.needsChoice && this.canAsk ? 0 : 1;
    const checked = await checkAlbum(source, album, { enough, mayCache: this.store.canSave });
    if (!checked.ok) return checked;
    // Each deal finds the faults anew, so that a seed does not depend on what is known.
    const isUsable = checked.value.photos.some(({ fault }) => !fault);
    const opened = albumDeck(source, isUsable ? album : checked.value);
    this.decks.set(listing.value, { choice: key, opened });
    return opened;
  }

  /** For the page on which photos are chosen. */
  outline(source: ListSource): Result<AlbumOutline> {
    if (this.isBorrowed(source.path))
      return refuse('This album is shared with you. Its owner chooses the photos.');
    const choice = this.choiceFor(source.path);
    const listing = this.list(source.path, true);
    if (!listing.ok) return listing;
    const isChosen = this.ticks(listing.value, source, choice);
    const { folders, leftOut } = listing.value;
    const filled = new Set(
      folders.filter(hasPhotos).flatMap(({ way }) => [way, ...foldersAbove(way)]),
    );
    const offered = folders
      .filter(({ way }) => filled.has(way))
      .map(({ way, photos }) => ({
        way,
        photos: photos.filter(({ fault }) => !fault).map((photo) => photo.way),
        isChosen: isChosen(way),
        isNew: choice.folders !== null && folderAbove(way) === null && !(way in choice.folders),
        soundsPrivate: soundsPrivate(nameOfWay(way)),
      }))
      .sort((a, b) => (a.way.toLowerCase() < b.way.toLowerCase() ? -1 : 1));
    return accept({
      ...choice,
      path: source.path,
      folders: offered,
      leftOut: leftOutLines(leftOut),
    });
  }

  /** Keeps only the ticks that do not follow from the folder above. */
  choose(path: string, ticks: Readonly<Record<string, boolean>>, isShared: boolean): void {
    const needed = Object.entries(ticks).filter(([way, isChosen]) => {
      const above = folderAbove(way);
      return above === null || isChosen !== (ticks[above] && !soundsPrivate(nameOfWay(way)));
    });
    this.change(path, () => ({ folders: Object.fromEntries(needed), isShared }));
  }

  /** Notes that a folder which needed no choice has been played. */
  accept(path: string): void {
    this.change(path, () => ({}));
  }

  setHidden(path: string, way: string, isHidden: boolean): void {
    // It may have been hidden in an album above this one, or inside it.
    for (const other of isHidden ? [] : Object.keys(this.store.settings().albums))
      this.change(other, ({ hidden }) => ({
        hidden: hidden.filter((one) => wayFrom(path, other, one) !== way),
      }));
    this.change(path, ({ hidden }) => ({
      hidden: [...hidden.filter((other) => other !== way), ...(isHidden ? [way] : [])],
    }));
  }

  /** The profile's own choice, or else that of the owner who shares the album. Either can hide a photo. */
  choiceFor(path: string): AlbumChoice {
    const { albums } = this.store.settings();
    const hidden = Object.entries(albums).flatMap(([other, choice]) =>
      choice.hidden.flatMap((way) => wayFrom(path, other, way) ?? []),
    );
    const own = { ...(albums[path] ?? NO_CHOICE), hidden: [...new Set(hidden)] };
    const owners = own.folders ? undefined : this.sharedChoice(path);
    return owners ? { ...owners, hidden: [...owners.hidden, ...own.hidden] } : own;
  }

  /** Whether it is another profile's, and so is played only as that one chose. */
  isBorrowed(path: string): boolean {
    return !this.store.settings().albums[path]?.folders && this.sharedChoice(path) !== undefined;
  }

  /** The albums that the other profiles offer to everyone, each once. */
  shared(): RecentList[] {
    const lists = this.store
      .othersSettings()
      .flatMap(({ lists, albums, offHome }) =>
        lists.filter(({ path }) => albums[path]?.isShared && !offHome.includes(path)),
      );
    return [
      ...new Map(
        lists.filter(({ path }) => isFolder(path)).map((list) => [list.path, list]),
      ).values(),
    ];
  }

  private sharedChoice(path: string): AlbumChoice | undefined {
    return this.store
      .othersSettings()
      .map(({ albums }) => albums[path])
      .find((choice) => choice?.isShared);
  }

  /** It is among the recent ones from a time when nobody was shown what a folder holds. */
  private isUnseen(path: string): boolean {
    const { lists, albums } = this.store.settings();
    return !albums[path] && lists.some((list) => list.path === path);
  }

  private change(path: string, change: (old: AlbumChoice) => Partial<AlbumChoice>): void {
    this.store.changeSettings((settings) => {
      const old = settings.albums[path] ?? NO_CHOICE;
      return { ...settings, albums: { ...settings.albums, [path]: { ...old, ...change(old) } } };
    });
  }

  /** The folders inside are walked only if they may play. */
  private listingFor({ path, options }: ListSource, { folders }: AlbumChoice): Result<Listing> {
    if (options.subfolders) return this.list(path, true, false);
    const top = this.list(path, false);
    return !top.ok || (!folders && ownPhotos(top.value) >= FULL_BOARD)
      ? top
      : this.list(path, true);
  }

  /** With `orTop`, a folder that is too large to walk still gives its own photos. */
  private list(path: string, isDeep: boolean, orTop = true): Result<Listing> {
    const key = `${String(isDeep)} ${path}`;
    const known = this.listings.get(key);
    if (known && isUpToDate(known)) return accept(known);
    const listing = listPhotos(path, isDeep);
    if (listing.ok) this.listings.set(key, listing.value);
    const top = !listing.ok && isDeep && orTop && this.list(path, false);
    return top && top.ok && ownPhotos(top.value) > 0 ? top : listing;
  }

  /** Gives the test for whether a folder plays. Once the owner has chosen, a new one at the top does not. */
  private ticks(
    listing: Listing,
    { options }: ListSource,
    { folders }: AlbumChoice,
  ): (way: string) => boolean {
    const takesSubfolders =
      options.subfolders ?? ownPhotos(listing) < (this.canAsk ? FULL_BOARD : 1);
    // A folder that was ruled out in another album stays so, until it is asked for here.
    const ruledOut = Object.entries(this.store.settings().albums).flatMap(([other, choice]) =>
      Object.entries(choice.folders ?? {}).flatMap(([way, tick]) =>
        tick || way === '' ? [] : `${wayFrom(listing.root, other, way) ?? ''}/`,
      ),
    );
    function isChosen(way: string): boolean {
      const above = folderAbove(way);
      const byAbove = () => (above ? isChosen(above) : !folders && (way === '' || takesSubfolders));
      return (
        folders?.[way] ?? (!soundsPrivate(nameOfWay(way)) && !ruledOut.includes(way) && byAbove())
      );
    }
    return isChosen;
  }

  private albumOf(
    listing: Listing,
    source: ListSource,
    choice: AlbumChoice,
    isUnseen: boolean,
  ): Album {
    const [isChosen, hidden] = [this.ticks(listing, source, choice), new Set(choice.hidden)];
    const chosen = listing.folders
      .filter(({ way }) => isChosen(way))
      .flatMap(({ photos }) => photos);
    const photos = chosen.filter(({ way }) => !hidden.has(way));
    const tops = listing.folders
      .filter(hasPhotos)
      .map(({ way }) => /^[^/]*\/?/.exec(way)?.[0] ?? '');
    const isNew = (top: string) =>
      choice.folders ? choice.folders[top] === undefined : top !== '';
    const unchosen = sum(listing.folders.map((folder) => folder.photos.length)) - chosen.length;
    return {
      photos,
      leftOut: { ...listing.leftOut, unchosen, hidden: chosen.length - photos.length },
      needsChoice: (isUnseen || tops.some(isNew)) && !this.isBorrowed(source.path),
      offersSubfolders:
        !choice.folders && tops.some((top) => !isChosen(top) && !soundsPrivate(top)),
    };
  }
}

/** The way from one album to what lies at `way` in another. Null if that is not inside the first. */
function wayFrom(album: string, other: string, way: string): string | null {
  const steps = relative(album, join(other, way));
  return isAbsolute(steps) || steps.split(sep)[0] === '..' ? null : steps.replaceAll(sep, '/');
}

const hasPhotos = ({ photos }: Listing['folders'][number]) => photos.some(({ fault }) => !fault);

function foldersAbove(way: string): string[] {
  const above = folderAbove(way);
  return above ? [above, ...foldersAbove(above)] : [];
}

/** How many photos lie in the folder itself, up to a full board. An empty file or a broken link is none. */
function ownPhotos({ root, folders: [top] }: Listing): number {
  let found = 0;
  for (const { way, fault } of top?.photos ?? [])
    if (!fault && infoOf(join(root, way))?.size && ++found === FULL_BOARD) break;
  return found;
}
