import { dirname, join } from 'node:path';
import { infoOf, isFolder } from '../decks/paths';
import { imageBelow } from '../decks/photo-files';
import { skippedText } from '../decks/photo-folder';
import { accept, type Result } from '../engine/result';
import { isGarbled } from '../photos/formats';
import type { Photo } from '../records/bitmap';
import type { ListSource } from '../records/list-source';
import { clean } from '../text/clean';

/** Where the faces of a set have their files. */
export interface PhotoPlaces {
  /** An album, or a list that names images beside it. */
  readonly list: ListSource | null;
  readonly wayOf: (face: string) => string | undefined;
  readonly hidden: readonly string[];
}

/** A hidden photo plays on as a card of one colour, which differs from those of the others. */
const COVERS = [
  [95, 135, 175],
  [175, 135, 95],
  [135, 175, 95],
  [175, 95, 135],
  [95, 175, 175],
  [135, 95, 175],
  [128, 128, 128],
];

function coverNumber(at: number): Photo {
  const dim = 1 / (1 + 0.5 * Math.floor(at / COVERS.length));
  const ground = (COVERS[at % COVERS.length] ?? []).map((part) => Math.round(part * dim));
  return { width: 1, height: 1, rgba: Uint8Array.of(...ground, 255), ground };
}

/** The photos of one game, lesson or page, by their faces, as far as they have been loaded. */
export class PhotoSet {
  private readonly paths = new Map<string, string | null>();
  private readonly asked = new Set<string>();
  private readonly outcomes = new Map<string, Result<Photo>>();
  private readonly hidden: Set<string>;
  private readonly covers = new Map<string, Photo>();

  constructor(
    readonly places: PhotoPlaces,
    private readonly mayCache: boolean,
  ) {
    this.hidden = new Set(places.hidden);
  }

  /** A photo counts until it turns out to be unusable. */
  has(face: string): boolean {
    return this.pathOf(face) !== null && this.outcomes.get(face)?.ok !== false;
  }

  photoOf(face: string): Photo | null {
    if (this.isHidden(face)) {
      if (!this.covers.has(face)) this.covers.set(face, coverNumber(this.covers.size));
      return this.covers.get(face) ?? null;
    }
    const outcome = this.outcomes.get(face);
    return outcome?.ok ? outcome.value : null;
  }

  isHidden(face: string): boolean {
    return this.hidden.size > 0 && this.hidden.has(this.places.wayOf(face) ?? '');
  }

  setHidden(way: string, isHidden: boolean): void {
    this.hidden[isHidden ? 'add' : 'delete'](way);
  }

  /** Those of these faces that have a file which nobody has begun to load. */
  unloaded(faces: readonly string[]): string[] {
    return [...new Set(faces)].filter(
      (face) => !this.asked.has(face) && this.pathOf(face) !== null,
    );
  }

  async load(
    faces: readonly string[],
    onProgress?: (done: number, total: number) => void,
  ): Promise<Result<unknown>> {
    const wanted = this.unloaded(faces);
    if (wanted.length === 0) return accept(null);
    for (const face of wanted) this.asked.add(face);
    const { loadPhotos } = await import('../photos/load');
    const paths = wanted.map((face) => this.pathOf(face) ?? '');
    let done = this.asked.size - wanted.length;
    return loadPhotos(paths, this.mayCache, (at, outcome) => {
      this.outcomes.set(wanted[at] ?? '', outcome);
      onProgress?.(++done, this.asked.size);
    });
  }

  /** Frees the pixels of a photo, which can be loaded again. */
  unload(face: string): void {
    this.outcomes.delete(face);
    this.asked.delete(face);
  }

  /** A sentence for each of these faces whose photo could not be loaded. */
  faults(faces: readonly string[]): string[] {
    return [...new Set(faces)].sort().flatMap((face) => {
      const outcome = this.outcomes.get(face);
      const text = clean(this.places.wayOf(face) ?? face);
      return outcome?.ok === false ? skippedText({ text, reason: outcome.error }) : [];
    });
  }

  pathOf(face: string): string | null {
    if (!this.paths.has(face)) this.paths.set(face, this.find(face));
    return this.paths.get(face) ?? null;
  }

  private find(face: string): string | null {
    const [{ list }, way] = [this.places, this.places.wayOf(face)];
    if (way === undefined) return null;
    if (list && !isFolder(list.path)) return imageBelow(dirname(list.path), way);
    const path = join(list?.path ?? '', way);
    return infoOf(path) || isGarbled(way) ? path : null;
  }
}
