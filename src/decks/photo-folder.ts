// An album as a deck, in which each photo's name is paired with itself.
import { basename, join } from 'node:path';
import { makeDeck, type Pair } from '../engine/deck';
import { accept, refuse, type Result } from '../engine/result';
import type { Likeness } from '../photos/alike';
import { FORMATS } from '../photos/formats';
import { EXPORT_ADVICE, leftOutList, type LeftOut } from '../photos/left-out';
import type { ListSource } from '../records/list-source';
import { clean } from '../text/clean';
import { builtInDeck } from './built-in';
import type { Finding } from './import/findings';
import type { OpenDeck } from './open';
import { isInCloud, withOwnFaces, type PhotoFile } from './photo-files';

/** The photos of a folder that were chosen, and how many were not. */
export interface Album {
  readonly photos: readonly PhotoFile[];
  readonly leftOut: LeftOut & { readonly unchosen: number; readonly hidden: number };
  /** Its owner has yet to say which of its photos play. */
  readonly needsChoice: boolean;
  /** Folders inside it hold photos that nobody has asked for or ruled out. */
  readonly offersSubfolders: boolean;
}

export const skippedText = ({ text, reason }: Pick<Finding, 'text' | 'reason'>): string =>
  `${text} is skipped: ${reason}.`;

/** Goes by the names alone, so a damaged photo is still among its pairs. */
export function albumDeck(source: ListSource, album: Album): Result<OpenDeck> {
  const usable = withOwnFaces(album.photos).filter(({ fault }) => !fault);
  if (usable.length === 0) return refuse(whyNoPhoto(album));
  const pairs = usable.map(({ face }): Pair => [face, face]);
  const name = clean(basename(source.path)) || 'photos';
  const deck = {
    ...makeDeck(builtInDeck(name) ? `./${name}` : name, pairs),
    photos: new Map(usable.map(({ face, way }) => [face, way])),
  };
  const findings = { skipped: skippedOf(album), warnings: [], doubts: [] };
  const origin = 'each a photo with itself';
  const list = { pairs, ...findings, origin, columns: [], chosen: null, reading: {} };
  return accept({ deck, list, source, album });
}

/**
 * Opens photos until `enough` are usable, and gives the album with a fault on each that no board
 * would get. None is downloaded for this.
 */
export async function checkAlbum(
  { path: root }: ListSource,
  album: Album,
  { enough, mayCache }: { enough: number; mayCache: boolean },
): Promise<Result<Album>> {
  const { isCopy, likenessOf, loadPhotos } = await import('../photos/load');
  const originals: { way: string; likeness: Likeness }[] = [];
  const faults = new Map<string, string>();
  const waiting = album.photos.filter(({ fault }) => !fault);
  for (let next = 0, usable = 0; next < waiting.length && usable < enough;) {
    const batch = waiting.slice(next, next + Math.min(enough - usable, BATCH));
    const ways = batch.map(({ way }) => way).filter((way) => !isInCloud(join(root, way)));
    const loaded = await loadPhotos(
      ways.map((way) => join(root, way)),
      mayCache,
    );
    if (!loaded.ok) return loaded;
    for (const [at, copy] of loaded.value.entries()) {
      const way = ways[at] ?? '';
      const likeness = copy.ok && likenessOf(way, copy.value);
      const original = likeness && originals.find((other) => isCopy(likeness, other.likeness));
      if (!copy.ok) faults.set(way, copy.error);
      else if (original) faults.set(way, `it is a copy of ${clean(original.way)}`);
      else if (likeness) originals.push({ way, likeness });
    }
    next += batch.length;
    usable = next - faults.size;
  }
  const photos = album.photos.map((photo) => ({
    ...photo,
    fault: faults.get(photo.way) ?? photo.fault,
  }));
  return accept({ ...album, photos });
}

/** How many small copies are held at once. */
const BATCH = 32;

/** A photo's `line` is its place among the album's images. */
const skippedOf = ({ photos }: Album): Finding[] =>
  photos.flatMap(({ way, fault }, at) =>
    fault ? [{ line: at + 1, text: clean(way), reason: fault, doubtful: true }] : [],
  );

const MAX_NAMED = 3;

/** Shortens a run of sentences from `skippedText`. */
export const firstFew = (sentences: readonly string[]): readonly string[] =>
  sentences.length > MAX_NAMED + 1
    ? [...sentences.slice(0, MAX_NAMED), `So are ${sentences.length - MAX_NAMED} more.`]
    : sentences;

export const SUBFOLDERS_ADVICE = 'The folders inside it hold photos too, which --subfolders takes.';

/** What was left out and why, and how to get at it. */
export function leftOutLines({
  unchosen = 0,
  hidden = 0,
  ...kept
}: Partial<Album['leftOut']>): string[] {
  const all = [
    ...leftOutList(kept),
    ...(unchosen > 0 ? [`${unchosen} in folders that are not chosen`] : []),
    ...(hidden > 0 ? [`${hidden} hidden`] : []),
  ];
  return [
    ...(all.length > 0 ? [`Left out: ${all.join(', ')}.`] : []),
    ...(kept.bundles ? [EXPORT_ADVICE] : []),
  ];
}

function whyNoPhoto(album: Album): string {
  const reasons = [
    ...firstFew(skippedOf(album).map(skippedText)),
    ...leftOutLines(album.leftOut),
    ...(album.offersSubfolders ? [SUBFOLDERS_ADVICE] : []),
  ];
  return reasons.length === 0
    ? `It is a folder, and holds no ${FORMATS}.`
    : ['It holds no usable photo.', ...reasons].join(' ');
}
