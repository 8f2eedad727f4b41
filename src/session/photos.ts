// The photos that are in play: those of the game or lesson, of a game under review, and of a page.
import { isFolder } from '../decks/paths';
import { isInCloud, walk, withOwnFaces } from '../decks/photo-files';
import { firstFew } from '../decks/photo-folder';
import { shuffleDeal } from '../engine/deal';
import { cardsIn, withoutFaces, type Deck } from '../engine/deck';
import { makeRandom, shuffled } from '../engine/random';
import { accept, refuse, type Result } from '../engine/result';
import { sizeFor } from '../engine/size';
import { tooShort } from '../messages/game';
import { photoHidden } from '../messages/notices';
import { firstBoardOf } from '../modes/deal';
import { isImageName } from '../photos/formats';
import type { Photo } from '../records/bitmap';
import type { ListSource } from '../records/list-source';
import { allFacesOf, seedOf, type GameRecord } from '../records/record';
import type { Setup } from '../records/setup';
import type { Albums } from './albums';
import { PhotoSet, type PhotoPlaces } from './photo-set';
import { pickPhotos } from './pick-photos';
import type { World } from './world';

export type PhotoChange =
  | { readonly type: 'photos-loaded' }
  | { readonly type: 'photos-progress'; readonly done: number; readonly total: number };

export interface PhotoSurroundings {
  readonly world: World;
  readonly albums: Albums;
  /** False in a dialogue, which shows a photo's name. */
  readonly areDrawn: boolean;
  mayCache(): boolean;
  tell(change: PhotoChange): void;
  notify(notice: string): void;
}

export type Dealer = (setup: Setup) => GameRecord;

/** A bar that came sooner would only flicker. */
const PROGRESS_AFTER_MS = 250;
/** More than a page shows at once. */
const MOST_PREVIEWS = 60;

const BESIDE_WHOLE_PHOTO = [48, 48, 48];

const NO_PHOTOS: PhotoPlaces = { list: null, wayOf: () => undefined, hidden: [] };

export class Photos {
  private inPlay = new PhotoSet(NO_PHOTOS, false);
  private gameInPlay: string | null = null;
  private reviewed: PhotoSet | null = null;
  /** What dealing has loaded, by the faces of its games. */
  private readonly dealt = new WeakMap<GameRecord['faces'], PhotoSet>();
  /** The photos that pages show, the oldest first. They go by their paths, which no game has as faces. */
  private readonly previews = new Map<string, Photo>();

  constructor(private readonly around: PhotoSurroundings) {}

  /** Whether this face is drawn as a photo. */
  has(face: string): boolean {
    return this.around.areDrawn && this.setWith(face).has(face);
  }

  /** Null until it is loaded. Asking for one starts that, and `photos-loaded` follows. */
  bitmapOf(face: string): Photo | null {
    const preview = this.previews.get(face);
    if (preview) return preview;
    const set = this.setWith(face);
    this.loadSoon(set, [face]);
    return set.photoOf(face);
  }

  /**
   * Loads photos for a page, and gives the paths that can be drawn. Those that are on `offer` have not
   * been chosen, so they are neither cached nor downloaded. Only a `cover` is cropped, since the others
   * are shown to be checked.
   */
  async preview(paths: readonly string[], use: 'offer' | 'table' | 'cover'): Promise<string[]> {
    const areChosen = use !== 'offer';
    const set = new PhotoSet(
      { ...NO_PHOTOS, wayOf: (path) => path },
      areChosen && this.around.mayCache(),
    );
    await set.load(
      paths.filter((path) => !this.previews.has(path) && (areChosen || !isInCloud(path))),
    );
    for (const path of paths) {
      const photo = this.previews.get(path) ?? set.photoOf(path);
      this.previews.delete(path);
      if (photo)
        this.previews.set(
          path,
          use === 'cover' || photo.ground ? photo : { ...photo, ground: BESIDE_WHOLE_PHOTO },
        );
    }
    for (const old of [...this.previews.keys()].slice(0, -MOST_PREVIEWS)) this.previews.delete(old);
    return paths.filter((path) => this.previews.has(path));
  }

  /** Deals, and waits for the photos that are dealt. */
  async deal(setup: Setup, dealer: Dealer): Promise<Result<GameRecord>> {
    const { list, deck } = setup;
    if (list && isFolder(list.path)) return this.dealFromAlbum(setup, dealer);
    const record = dealer(setup);
    if (!this.around.areDrawn) return accept(record);

    // A list keeps a pair whose image cannot be used, and shows the image's name.
    const set = this.setFor(list, (face) => deck.photos?.get(face) ?? face);
    const loaded = await set.load(allFacesOf(record), this.progressTeller());
    this.tellOutcome(loaded, set, allFacesOf(record));
    this.dealt.set(record.faces, loaded.ok ? set : this.setFor(null));
    return accept(record);
  }

  /** Whether any face of this deck is a photo. */
  areIn({ list, deck }: Setup): boolean {
    const set = this.setFor(list);
    return (
      deck.photos !== undefined ||
      deck.pairs.some((pair) => pair.some((face) => isImageName(face) && set.has(face)))
    );
  }

  /** The files of those faces of a game that are photos. */
  filesOf(record: GameRecord): Map<string, { path: string; way: string }> {
    const set = this.dealt.get(record.faces) ?? this.setOfGame(record);
    const faces = allFacesOf(record).filter((face) => set.has(face));
    return new Map(
      faces.map((face) => [
        face,
        { path: set.pathOf(face) ?? '', way: set.places.wayOf(face) ?? '' },
      ]),
    );
  }

  /** Puts a game's photos in play, and notes in its record which faces they are. */
  forGame(stored: GameRecord): GameRecord {
    const record = this.withWays(stored);
    // A lesson's game has no list of its own, and goes on with the lesson's photos.
    if (!record.sides) this.inPlay = this.dealt.get(record.faces) ?? this.setOfGame(record);
    [this.gameInPlay, this.reviewed] = [record.id, null];
    return this.withPhotos(record, this.inPlay);
  }

  forLesson(list: ListSource | null): void {
    [this.inPlay, this.gameInPlay, this.reviewed] = [this.setFor(list), null, null];
  }

  forReview(record: GameRecord): GameRecord {
    this.reviewed = record.id === this.gameInPlay ? null : this.setOfGame(this.withWays(record));
    return this.withPhotos(record, this.reviewed ?? this.inPlay);
  }

  /** Hides a photo of the game for good, or brings a hidden one back. */
  toggleHidden(face: string): void {
    const { list, wayOf } = this.inPlay.places;
    const [way, isHidden] = [wayOf(face), !this.inPlay.isHidden(face)];
    if (!list || way === undefined) return;
    this.around.albums.setHidden(list.path, way, isHidden);
    this.inPlay.setHidden(way, isHidden);
    this.around.notify(photoHidden(isHidden));
    this.around.tell({ type: 'photos-loaded' });
  }

  private async dealFromAlbum(setup: Setup, dealer: Dealer): Promise<Result<GameRecord>> {
    const set = this.setFor(setup.list, (face) => setup.deck.photos?.get(face));
    const first = dealer(setup);
    const shuffle = drawOrder(setup.deck, first);
    const picked = await pickPhotos(
      set,
      shuffle,
      allFacesOf(first).length / 2,
      this.progressTeller(),
    );
    if (!picked.ok) return picked;

    const faults = set.faults(shuffle);
    const others = setup.deck.pairs.flatMap(([face]) => (picked.value.has(face) ? [] : face));
    const deck = withoutFaces(setup.deck, new Set(others));
    const shortage = tooShort(deck, firstBoardOf(setup));
    if (shortage && (setup.deal !== null || first.run || cardsIn(deck) === 0))
      return refuse([`There are too few photos: ${shortage}`, ...firstFew(faults)].join(' '));
    const record = dealer({ ...setup, deck, size: shortage ? sizeFor(cardsIn(deck)) : setup.size });
    for (const fault of firstFew(faults)) this.around.notify(fault);
    if (shortage) this.around.notify(shortage);
    this.dealt.set(record.faces, set);
    return accept(record);
  }

  private progressTeller(): (done: number, total: number) => void {
    const { world } = this.around;
    const began = world.now();
    return (done, total) => {
      if (world.now() - began >= PROGRESS_AFTER_MS)
        this.around.tell({ type: 'photos-progress', done, total });
    };
  }

  private withPhotos(record: GameRecord, set: PhotoSet): GameRecord {
    if (!this.around.areDrawn) return record;
    this.loadSoon(set, allFacesOf(record));
    const photoFaces = [...new Set(allFacesOf(record))].filter((face) => set.has(face)).sort();
    return photoFaces.length > 0 ? { ...record, photoFaces } : record;
  }

  private loadSoon(set: PhotoSet, faces: readonly string[]): void {
    if (!this.around.areDrawn || set.unloaded(faces).length === 0) return;
    void set.load(faces).then((loaded) => {
      this.tellOutcome(loaded, set, faces);
      this.around.tell({ type: 'photos-loaded' });
    });
  }

  private tellOutcome(loaded: Result<unknown>, set: PhotoSet, faces: readonly string[]): void {
    if (!loaded.ok) this.around.notify(loaded.error);
    for (const fault of firstFew(set.faults(faces))) this.around.notify(fault);
  }

  private setWith(face: string): PhotoSet {
    return this.reviewed?.has(face) ? this.reviewed : this.inPlay;
  }

  private setOfGame({ list, photos }: GameRecord): PhotoSet {
    return this.setFor(list, photos && ((face) => photos.get(face)));
  }

  private withWays(record: GameRecord): GameRecord {
    const { list, photos } = record;
    if (photos || !list || !isFolder(list.path)) return record;
    const faces = new Set(allFacesOf(record));
    return {
      ...record,
      photos: new Map([...waysByNames(list)].filter(([face]) => faces.has(face))),
    };
  }

  /** Without `wayOf`, a face is the way to its image, as in a word list. */
  private setFor(list: ListSource | null, wayOf: PhotoPlaces['wayOf'] = (face) => face): PhotoSet {
    const hidden = list ? this.around.albums.choiceFor(list.path).hidden : [];
    return new PhotoSet(list ? { list, wayOf, hidden } : NO_PHOTOS, this.around.mayCache());
  }
}

/** All the photos of an album, in the order in which `dealGame` drew on them for this game. */
function drawOrder(deck: Deck, record: GameRecord): string[] {
  const [faces, seed] = [deck.pairs.map(([face]) => face), seedOf(record)];
  const isIn = (face: string) => !deck.leftOut?.has(face);
  if (record.isUnranked || seed === null) return faces.filter(isIn);
  const random = makeRandom(seed);
  // The cards are shuffled first, from the same seed.
  shuffleDeal(allFacesOf(record).length, random);
  return [...shuffled(faces, random)].filter(isIn);
}

/** A stored game without `photos` has only names, which were numbered over all the folders that it took. */
function waysByNames({ path, options }: ListSource): Map<string, string> {
  const photosOf = (isDeep: boolean) => {
    const folders = walk(path, () => isDeep);
    return (folders.ok ? folders.value : [])
      .flatMap(({ photos }) => photos)
      .filter(({ fault }) => !fault);
  };
  const own = options.subfolders ? [] : photosOf(false);
  return new Map(
    withOwnFaces(own.length > 0 ? own : photosOf(true)).map(({ face, way }) => [face, way]),
  );
}
