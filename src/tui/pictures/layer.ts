// The pictures above blessed's cells. It is loaded with the first of them.
import { openDrawings } from '../../decks/drawings';
import type { Bitmap } from '../../records/bitmap';
import { Thread } from '../../stdio/thread';
import { encode, painterFor, type Graphics, type Job } from './encode';
import type { Painter, Placed } from './painter';

export interface PictureSources {
  /** Where the build has put the drawings. */
  readonly folder: string;
  photoOf(face: string): Bitmap | null;
  /** A guest's picture must never hold up the host. */
  readonly isGuest?: boolean;
  /** Asks for another frame, since a picture that the last one lacked is ready. */
  onReady?(): void;
}

/** Two papers for each face of the largest board, and room to spare. */
const MOST_ENCODED = 128;

/** One thread encodes the pictures of all the terminals, so that nobody's key waits for a picture. */
const thread = new Thread<Job, string>('picture-worker.js');

const keyOf = ({ placed: { face, rect, paper } }: Job) =>
  [face, rect.width, rect.height, paper].join();

export class PictureLayer {
  private readonly painter: Painter;
  private readonly drawingOf: (face: string) => Bitmap | null;
  private readonly encoded = new Map<string, { source: Bitmap; codes: string }>();
  private shown = new Map<string, { job: Job; id: number }>();
  private lastId = 0;
  /** What the last frame lacked, and what a later one may need. */
  private missing: Job[] = [];
  private ahead: Job[] = [];
  private isEncoding = false;

  constructor(
    private readonly graphics: Graphics,
    private readonly sources: PictureSources,
  ) {
    this.painter = painterFor(graphics);
    this.drawingOf = openDrawings(sources.folder);
  }

  hasPicture(placed: Placed): boolean {
    return this.jobsFor([placed]).length > 0;
  }

  /** Encodes these ahead of their turn, in place of any that are still waiting. */
  prepare(pictures: readonly Placed[]): void {
    this.ahead = this.jobsFor(pictures);
    void this.encodeWaiting();
  }

  /** Makes these the only pictures. It gives what to send before a frame's text, and after it. */
  replace(pictures: readonly Placed[]): { before: string; after: string } {
    const { painter, shown: old } = this;
    let [before, after] = ['', ''];
    const maySkipThread = !this.sources.isGuest && pictures.length <= old.size + 1;
    [this.shown, this.missing] = [new Map<string, { job: Job; id: number }>(), []];
    for (const job of this.jobsFor(pictures)) {
      const place = JSON.stringify(job.placed);
      const there = old.get(place);
      if (there?.job.source === job.source) {
        this.shown.set(place, there);
        old.delete(place);
        continue;
      }
      // Half blocks are few enough to be made on the spot. So is one picture, while the thread starts.
      const isQuicker = this.graphics.protocol === 'blocks' || (maySkipThread && !thread.isWarm);
      const codes = this.codesOf(job) ?? (isQuicker ? this.keep(job, encode(job)) : null);
      if (codes === null) this.missing.push(job);
      else {
        this.shown.set(place, { job, id: ++this.lastId });
        after += painter.draw(codes, job.placed, this.lastId);
      }
    }
    for (const { job, id } of old.values()) before += painter.erase(job.placed, id);
    void this.encodeWaiting();
    return { before, after };
  }

  private jobsFor(pictures: readonly Placed[]): Job[] {
    return pictures.flatMap((placed) => {
      const photo = this.sources.photoOf(placed.face);
      const source = photo ?? this.drawingOf(placed.face);
      return source ? { graphics: this.graphics, placed, source, isPhoto: photo !== null } : [];
    });
  }

  /** Two folders may each have a photo of one name, so the bitmap must be the same too. */
  private codesOf(job: Job): string | null {
    const known = this.encoded.get(keyOf(job));
    return known?.source === job.source ? known.codes : null;
  }

  private keep(job: Job, codes: string): string {
    if (this.encoded.size >= MOST_ENCODED) this.encoded.clear();
    this.encoded.set(keyOf(job), { source: job.source, codes });
    return codes;
  }

  /** One at a time, so that terminals take turns, and a size that has passed is not worked on. */
  private async encodeWaiting(): Promise<void> {
    if (this.isEncoding) return;
    this.isEncoding = true;
    for (let job; (job = this.missing[0] ?? this.ahead.shift());) {
      const next = job;
      // Node cannot start a thread once the working folder has been removed.
      this.keep(next, this.codesOf(next) ?? (await thread.ask(next).catch(() => encode(next))));
      const lacked = this.missing.length;
      this.missing = this.missing.filter((other) => this.codesOf(other) === null);
      if (this.missing.length < lacked) this.sources.onReady?.();
    }
    this.isEncoding = false;
  }
}
