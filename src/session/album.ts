import { basename } from 'node:path';
import { photoFinder, type FindPhoto } from '../decks/photo-files';
import { repeatReason, skippedText } from '../decks/photo-folder';
import { accept, refuse, type Result } from '../engine/result';
import { looksAlike } from '../photos/alike';
import type { Bitmap } from '../records/bitmap';
import type { ListSource } from '../records/list-source';
import { clean } from '../text/clean';

/** The photos of one game or lesson: where they are, and those that have been loaded. */
export class Album {
  private readonly find: FindPhoto;
  private readonly paths = new Map<string, string | null>();
  private readonly asked = new Set<string>();
  private readonly outcomes = new Map<string, Result<Bitmap>>();

  constructor(
    list: ListSource | null,
    private readonly mayCache: boolean,
  ) {
    this.find = list ? photoFinder(list) : () => null;
  }

  /** A photo counts until it turns out to be unusable. */
  has(face: string): boolean {
    return this.pathOf(face) !== null && this.outcomeOf(face)?.ok !== false;
  }

  bitmapOf(face: string): Bitmap | null {
    const outcome = this.outcomeOf(face);
    return outcome?.ok ? outcome.value : null;
  }

  /** The files of these faces that nobody has begun to load. */
  unloaded(faces: readonly string[]): string[] {
    const paths = new Set(faces.map((face) => this.pathOf(face)).filter((path) => path !== null));
    return [...paths].filter((path) => !this.asked.has(path));
  }

  async load(
    faces: readonly string[],
    onProgress?: (done: number, total: number) => void,
  ): Promise<Result<null>> {
    const paths = this.unloaded(faces);
    if (paths.length === 0) return accept(null);
    for (const path of paths) this.asked.add(path);
    const { loadPhotos } = await import('../photos/load');
    return loadPhotos(paths, this.mayCache, (path, outcome) => {
      this.outcomes.set(path, outcome);
      onProgress?.(this.outcomes.size, this.asked.size);
    });
  }

  /** A sentence for each of these faces whose photo could not be loaded. */
  faults(faces: readonly string[]): [face: string, sentence: string][] {
    return [...new Set(faces)].sort().flatMap((face) => {
      const outcome = this.outcomeOf(face);
      return outcome?.ok === false ? [this.skipped(face, outcome.error)] : [];
    });
  }

  /** Makes a fault of each photo that looks like an earlier one, which also frees its pixels. */
  refuseRepeats(faces: readonly string[]): void {
    const sorted = [...new Set(faces)].sort();
    for (const [at, face] of sorted.entries()) {
      const [path, bitmap] = [this.pathOf(face), this.bitmapOf(face)];
      if (!path || !bitmap) continue;
      for (const other of sorted.slice(0, at)) {
        const earlier = this.bitmapOf(other);
        if (!earlier || !looksAlike(bitmap, earlier)) continue;
        const isCopy = Buffer.compare(bitmap.rgba, earlier.rgba) === 0;
        this.outcomes.set(
          path,
          refuse(isCopy ? repeatReason(this.nameOf(other)) : `it looks like ${this.nameOf(other)}`),
        );
        break;
      }
    }
  }

  /** A sentence for each of these faces whose file has gone since the folder was read. */
  missing(faces: readonly string[]): [face: string, sentence: string][] {
    const gone = [...new Set(faces)].sort().filter((face) => this.pathOf(face) === null);
    return gone.map((face) => this.skipped(face, 'the file has gone'));
  }

  private skipped(face: string, reason: string): [string, string] {
    return [face, skippedText({ text: this.nameOf(face), reason })];
  }

  private nameOf(face: string): string {
    return clean(basename(this.pathOf(face) ?? face));
  }

  private outcomeOf(face: string): Result<Bitmap> | undefined {
    return this.outcomes.get(this.pathOf(face) ?? '');
  }

  private pathOf(face: string): string | null {
    if (!this.paths.has(face)) this.paths.set(face, this.find(face));
    return this.paths.get(face) ?? null;
  }
}
