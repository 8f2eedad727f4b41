// The photos of a table. Its games are dealt from these alone, which the host sees in the lobby, and
// under names that tell guests nothing.
import { existsSync } from 'node:fs';
import { makeDeck, withoutFaces, type Deck, type Pair } from '../engine/deck';
import { accept, refuse, type Result } from '../engine/result';
import { pairsInPlay } from '../records/record';
import type { Setup } from '../records/setup';
import type { Session } from '../session/session';
import { clean } from '../text/clean';

type Files = ReadonlyMap<string, { readonly path: string; readonly way: string }>;

export class TablePhotos {
  private pairs: readonly Pair[] = [];
  private files: Files = new Map();
  private readonly swappedOut = new Set<string>();
  /** The same chance each time, so that leaving one photo out draws only one other. */
  private readonly dealer;

  private constructor(
    private readonly session: Session,
    private readonly setup: Setup,
  ) {
    this.dealer = session.dealer();
  }

  /** Null for a deck without photos. */
  static async draw(session: Session, setup: Setup): Promise<Result<TablePhotos | null>> {
    if (!session.photos.areIn(setup)) return accept(null);
    const photos = new TablePhotos(session, setup);
    const drawn = await photos.drawWithout(new Set());
    return drawn.ok ? accept(photos) : drawn;
  }

  /** For the host's eyes only. */
  get paths(): string[] {
    return this.photoFaces.map((face) => this.files.get(face)?.path ?? '');
  }

  /** Why no game can be dealt from them now, or null. */
  get objection(): string | null {
    const gone = this.paths.find((path) => !existsSync(path));
    return gone ? `A photo of this table has gone: ${clean(gone)}` : null;
  }

  get deck(): Deck {
    const faces = this.photoFaces;
    const nameOf = (face: string) =>
      faces.includes(face) ? `Photo ${faces.indexOf(face) + 1}` : face;
    return {
      ...makeDeck(
        this.setup.deck.name,
        this.pairs.map(([front, back]) => [nameOf(front), nameOf(back)]),
      ),
      photos: new Map(faces.map((face) => [nameOf(face), this.files.get(face)?.way ?? ''])),
    };
  }

  /** Puts another in the place of one of `paths`. */
  async swap(place: number): Promise<Result<unknown>> {
    const face = this.photoFaces[place];
    if (face === undefined) return accept(null);
    const drawn = await this.drawWithout(new Set([...this.swappedOut, face]));
    if (drawn.ok) this.swappedOut.add(face);
    return drawn;
  }

  private get photoFaces(): string[] {
    return [...new Set(this.pairs.flat())].filter((face) => this.files.has(face));
  }

  private async drawWithout(faces: ReadonlySet<string>): Promise<Result<unknown>> {
    const { session, setup, pairs: before } = this;
    const deck = withoutFaces(setup.deck, faces);
    if (deck.fair.length < before.length) return refuse(NO_OTHER);
    const dealt = await session.photos.deal({ ...setup, deck }, this.dealer);
    if (!dealt.ok) return dealt;
    const pairs = pairsInPlay(dealt.value);
    if (pairs.length < before.length) return refuse(NO_OTHER);
    const isAmong = (some: readonly Pair[]) => (pair: Pair) =>
      some.some((other) => other.includes(pair[0]));
    const fresh = pairs.filter((pair) => !isAmong(before)(pair));
    const files = session.photos.filesOf(dealt.value);
    await session.photos.preview(
      [...files.values()].map(({ path }) => path),
      'table',
    );
    // The others keep their places.
    this.pairs =
      before.length === 0
        ? pairs
        : before.map((pair) => (isAmong(pairs)(pair) ? pair : (fresh.pop() ?? pair)));
    this.files = files;
    return dealt;
  }
}

const NO_OTHER = 'There is no other photo to put in its place.';
