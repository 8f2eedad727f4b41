// The photos that are in play: those of the game or lesson, and those of a game under review.
import { isFolder } from '../decks/paths';
import { cardsIn, withoutFaces } from '../engine/deck';
import { accept, refuse, type Result } from '../engine/result';
import { sizeFor } from '../engine/size';
import { tooShort } from '../messages/game';
import type { Bitmap } from '../photos/bitmap';
import type { ListSource } from '../records/list-source';
import type { GameRecord } from '../records/record';
import type { Setup } from '../records/setup';
import { Album } from './album';
import type { World } from './world';

export type { Bitmap };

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

/** A bar that came sooner would only flicker. */
const PROGRESS_AFTER_MS = 250;
const MAX_NOTICES = 3;

export class Photos {
  private inPlay = new Album(null, false);
  private gameInPlay: string | null = null;
  private reviewed: Album | null = null;
  /** The albums that dealing has loaded, by the faces of their games. */
  private readonly dealt = new WeakMap<GameRecord['faces'], Album>();

  constructor(private readonly around: PhotoSurroundings) {}

  /** Whether this face is drawn as a photo. */
  has(face: string): boolean {
    return this.around.areDrawn && this.albumOf(face).has(face);
  }

  /** Null until it is loaded. Asking for one starts that, and `photos-loaded` follows. */
  bitmapOf(face: string): Bitmap | null {
    const album = this.albumOf(face);
    this.loadSoon(album, [face]);
    return album.bitmapOf(face);
  }

  /**
   * Deals, and waits for the photos. One of a folder that cannot be used gives way to the next in
   * the shuffle. Every deal finds that out anew, so a seed does not depend on what is known.
   */
  async deal(setup: Setup, deal: (setup: Setup) => GameRecord): Promise<Result<GameRecord>> {
    const { world, areDrawn } = this.around;
    const isOfFolder = setup.list !== null && isFolder(setup.list.path);
    if (!isOfFolder && !areDrawn) return accept(deal(setup));

    const album = this.albumFor(setup.list);
    const began = world.now();
    const onProgress = (done: number, total: number) => {
      if (world.now() - began >= PROGRESS_AFTER_MS)
        this.around.tell({ type: 'photos-progress', done, total });
    };
    const skipped = new Map<string, string>();
    for (let { deck, size } = setup; ;) {
      const record = deal({ ...setup, deck, size });
      const loaded = await album.load(record.faces, onProgress);
      if (!loaded.ok && isOfFolder) return loaded;
      if (!loaded.ok) this.around.notify(loaded.error);
      const unusable = [
        ...album.faults(record.faces),
        ...(isOfFolder ? album.repeats(record.faces) : []),
      ];
      for (const [face, sentence] of unusable) skipped.set(face, sentence);
      const shortage = tooShort(deck, setup.size);
      // A list keeps its pair, and shows the image's name.
      if (unusable.length === 0 || !isOfFolder) {
        this.tellSkipped([...skipped.values()]);
        if (shortage) this.around.notify(shortage);
        if (loaded.ok) this.dealt.set(record.faces, album);
        else this.dealt.set(record.faces, this.albumFor(null));
        return accept(record);
      }

      deck = withoutFaces(setup.deck, new Set(skipped.keys()));
      const objection = tooShort(deck, size);
      if (objection && (setup.deal !== null || cardsIn(deck) === 0))
        return refuse([objection, ...[...skipped.values()].slice(0, MAX_NOTICES)].join(' '));
      if (objection) size = sizeFor(cardsIn(deck));
    }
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

  private withPhotos(record: GameRecord, album: Album): GameRecord {
    if (!this.around.areDrawn) return record;
    this.loadSoon(album, record.faces);
    const photoFaces = [...new Set(record.faces)].filter((face) => album.has(face)).sort();
    return photoFaces.length > 0 ? { ...record, photoFaces } : record;
  }

  private loadSoon(album: Album, faces: readonly string[]): void {
    if (!this.around.areDrawn || album.unloaded(faces).length === 0) return;
    void album.load(faces).then((loaded) => {
      if (!loaded.ok) this.around.notify(loaded.error);
      this.tellSkipped(album.faults(faces).map(([, sentence]) => sentence));
      this.around.tell({ type: 'photos-loaded' });
    });
  }

  private tellSkipped(sentences: readonly string[]): void {
    for (const sentence of sentences.slice(0, MAX_NOTICES)) this.around.notify(sentence);
    if (sentences.length > MAX_NOTICES)
      this.around.notify(`So are ${sentences.length - MAX_NOTICES} more.`);
  }

  private albumOf(face: string): Album {
    return this.reviewed?.has(face) ? this.reviewed : this.inPlay;
  }

  private albumFor(list: ListSource | null): Album {
    return new Album(list, this.around.mayCache());
  }
}
