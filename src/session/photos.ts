// The photos that are in play: those of the game or lesson, and those of a game under review.
import { isFolder } from '../decks/paths';
import { usablePhotosIn } from '../decks/photo-files';
import { firstFew } from '../decks/photo-folder';
import { cardsIn, withoutFaces } from '../engine/deck';
import { accept, refuse, type Result } from '../engine/result';
import { sizeFor } from '../engine/size';
import { tooShort } from '../messages/game';
import type { Bitmap } from '../records/bitmap';
import type { ListSource } from '../records/list-source';
import { allFacesOf, type GameRecord } from '../records/record';
import type { Setup } from '../records/setup';
import { Album } from './album';
import { drawOrder } from './draw-order';
import type { World } from './world';

export type PhotoChange =
  | { readonly type: 'photos-loaded' }
  | { readonly type: 'photos-progress'; readonly done: number; readonly total: number };

export interface PhotoSurroundings {
  readonly world: World;
  /** False in a dialogue, which shows a photo's name. */
  readonly areDrawn: boolean;
  mayCache(): boolean;
  tell(change: PhotoChange): void;
  notify(notice: string): void;
}

export type Dealer = (setup: Setup) => GameRecord;

/** A bar that came sooner would only flicker. */
const PROGRESS_AFTER_MS = 250;
const SAMPLE_PHOTOS = 3;

export class Photos {
  private inPlay = new Album(null, false);
  private gameInPlay: string | null = null;
  private reviewed: Album | null = null;
  /** The albums that dealing has loaded, by the faces of their games. */
  private readonly dealt = new WeakMap<GameRecord['faces'], Album>();

  /** The photos that the home screen shows. They go by their paths, which no game has as faces. */
  private readonly samples = new Map<string, Bitmap>();

  constructor(private readonly around: PhotoSurroundings) {}

  /** Whether this face is drawn as a photo. */
  has(face: string): boolean {
    return this.around.areDrawn && this.albumOf(face).has(face);
  }

  /** Null until it is loaded. Asking for one starts that, and `photos-loaded` follows. */
  bitmapOf(face: string): Bitmap | null {
    const sample = this.samples.get(face);
    if (sample) return sample;
    const album = this.albumOf(face);
    this.loadSoon(album, [face]);
    return album.bitmapOf(face);
  }

  /** Loads a few photos from all over a folder, and gives the faces under which they are drawn. */
  async sampleOf(folder: ListSource): Promise<string[]> {
    const usable = usablePhotosIn(folder);
    const step = Math.ceil(usable.length / SAMPLE_PHOTOS);
    const paths = usable.filter((_, at) => at % step === 0).map(({ path }) => path);
    const { loadPhotos } = await import('../photos/load');
    await loadPhotos(paths, this.around.mayCache(), (path, copy) => {
      if (copy.ok) this.samples.set(path, copy.value);
    });
    return paths.filter((path) => this.samples.has(path));
  }

  /** Deals, and waits for the photos that are dealt. */
  async deal(setup: Setup, dealer: Dealer): Promise<Result<GameRecord>> {
    if (setup.list && isFolder(setup.list.path)) return this.dealFromFolder(setup, dealer);
    const record = dealer(setup);
    if (!this.around.areDrawn) return accept(record);

    // A list keeps a pair whose image cannot be used, and shows the image's name.
    const album = this.albumFor(setup.list);
    const loaded = await album.load(allFacesOf(record), this.progressTeller());
    this.tellOutcome(loaded, album, allFacesOf(record));
    this.dealt.set(record.faces, loaded.ok ? album : this.albumFor(null));
    return accept(record);
  }

  /** Puts a game's photos in play, and notes in its record which faces they are. */
  forGame(record: GameRecord): GameRecord {
    // A lesson's game has no list of its own, and goes on with the lesson's photos.
    if (!record.sides) this.inPlay = this.dealt.get(record.faces) ?? this.albumFor(record.list);
    [this.gameInPlay, this.reviewed] = [record.id, null];
    return this.withPhotos(record, this.inPlay);
  }

  forLesson(list: ListSource | null): void {
    [this.inPlay, this.gameInPlay, this.reviewed] = [this.albumFor(list), null, null];
  }

  forReview(record: GameRecord): GameRecord {
    this.reviewed = record.id === this.gameInPlay ? null : this.albumFor(record.list);
    return this.withPhotos(record, this.reviewed ?? this.inPlay);
  }

  /**
   * A photo that cannot be used gives way to the next in the shuffle. Every deal finds that out
   * anew, so a seed does not depend on what is known.
   */
  private async dealFromFolder(setup: Setup, dealer: Dealer): Promise<Result<GameRecord>> {
    const album = this.albumFor(setup.list);
    const first = dealer(setup);
    const skipped = await this.findUsable(
      album,
      drawOrder(setup.deck, first),
      allFacesOf(first).length / 2,
    );
    if (!skipped.ok) return skipped;

    const sentences = [...skipped.value.values()];
    const deck = withoutFaces(setup.deck, new Set(skipped.value.keys()));
    const shortage = tooShort(deck, setup.size);
    if (shortage && (setup.deal !== null || cardsIn(deck) === 0))
      return refuse([shortage, ...firstFew(sentences)].join(' '));
    const record = dealer({ ...setup, deck, size: shortage ? sizeFor(cardsIn(deck)) : setup.size });
    this.tellSkipped(sentences);
    if (shortage) this.around.notify(shortage);
    this.dealt.set(record.faces, album);
    return accept(record);
  }

  /** Loads photos in order until `count` can share a board. Gives a sentence for each that cannot. */
  private async findUsable(
    album: Album,
    order: readonly string[],
    count: number,
  ): Promise<Result<Map<string, string>>> {
    const onProgress = this.progressTeller();
    const skipped = new Map<string, string>();
    let usable: string[] = [];
    let next = 0;
    while (usable.length < count && next < order.length) {
      const more = order.slice(next, next + count - usable.length);
      next += more.length;
      const loaded = await album.load(more, onProgress);
      if (!loaded.ok) return loaded;
      const faces = [...usable, ...more];
      album.refuseRepeats(faces);
      for (const [face, sentence] of [...album.missing(more), ...album.faults(faces)])
        skipped.set(face, sentence);
      usable = faces.filter((face) => !skipped.has(face));
    }
    return accept(skipped);
  }

  private progressTeller(): (done: number, total: number) => void {
    const { world } = this.around;
    const began = world.now();
    return (done, total) => {
      if (world.now() - began >= PROGRESS_AFTER_MS)
        this.around.tell({ type: 'photos-progress', done, total });
    };
  }

  private withPhotos(record: GameRecord, album: Album): GameRecord {
    if (!this.around.areDrawn) return record;
    this.loadSoon(album, allFacesOf(record));
    const photoFaces = [...new Set(allFacesOf(record))].filter((face) => album.has(face)).sort();
    return photoFaces.length > 0 ? { ...record, photoFaces } : record;
  }

  private loadSoon(album: Album, faces: readonly string[]): void {
    if (!this.around.areDrawn || album.unloaded(faces).length === 0) return;
    void album.load(faces).then((loaded) => {
      this.tellOutcome(loaded, album, faces);
      this.around.tell({ type: 'photos-loaded' });
    });
  }

  private tellOutcome(loaded: Result<null>, album: Album, faces: readonly string[]): void {
    if (!loaded.ok) this.around.notify(loaded.error);
    this.tellSkipped(album.faults(faces).map(([, sentence]) => sentence));
  }

  private tellSkipped(sentences: readonly string[]): void {
    for (const sentence of firstFew(sentences)) this.around.notify(sentence);
  }

  private albumOf(face: string): Album {
    return this.reviewed?.has(face) ? this.reviewed : this.inPlay;
  }

  private albumFor(list: ListSource | null): Album {
    return new Album(list, this.around.mayCache());
  }
}
