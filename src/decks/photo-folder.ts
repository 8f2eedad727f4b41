// A folder of photos as a word list, in which each photo's name is paired with itself.
import type { Pair } from '../engine/deck';
import { accept, refuse, type Result } from '../engine/result';
import { FORMATS } from '../photos/formats';
import type { ListSource } from '../records/list-source';
import { clean } from '../text/clean';
import type { Finding } from './import/findings';
import type { WordList } from './import/word-list';
import { photosIn, type PhotoFile } from './photo-files';

export const repeatReason = (name: string): string => `it is a copy of ${clean(name)}`;

export const skippedText = ({ text, reason }: Pick<Finding, 'text' | 'reason'>): string =>
  `${text} is skipped: ${reason}.`;

/** Goes by the names alone, so a damaged photo is still among its pairs. */
export function listFolder(folder: ListSource): Result<WordList> {
  const photos = photosIn(folder);
  return photos.ok ? listOf(photos.value) : photos;
}

/** Decodes every photo, to list all that a deal would skip. It leaves the cache as it is. */
export async function checkFolder(folder: ListSource): Promise<Result<WordList>> {
  const photos = photosIn(folder);
  if (!photos.ok) return photos;
  const { fingerprintOf, loadPhotos } = await import('../photos/load');
  const prints = new Map<string, Result<string>>();
  const paths = photos.value.filter(({ fault }) => !fault).map(({ path }) => path);
  const loaded = await loadPhotos(paths, false, (path, copy) =>
    prints.set(path, copy.ok ? accept(fingerprintOf(copy.value)) : copy),
  );
  if (!loaded.ok) return loaded;

  const originals = new Map<string, string>();
  function faultOf({ path, name, fault }: PhotoFile): string | null {
    const print = prints.get(path);
    if (!print?.ok) return print?.error ?? fault;
    const original = originals.get(print.value);
    if (original) return repeatReason(original);
    originals.set(print.value, name);
    return null;
  }
  return listOf(photos.value.map((photo) => ({ ...photo, fault: faultOf(photo) })));
}

/** Why no game can be dealt from this folder, or null. It decodes up to the first usable photo. */
export async function objectionToFolder(
  folder: ListSource,
  mayCache: boolean,
): Promise<string | null> {
  const photos = photosIn(folder);
  if (!photos.ok) return photos.error;
  const { loadPhotos } = await import('../photos/load');
  const faults = new Map<string, string>();
  for (const { path, fault } of photos.value) {
    if (fault) continue;
    const loaded = await loadPhotos([path], mayCache, (_, copy) => {
      if (!copy.ok) faults.set(path, copy.error);
    });
    if (!loaded.ok) return loaded.error;
    if (!faults.has(path)) return null;
  }
  return noneUsable(
    skippedOf(photos.value.map((one) => ({ ...one, fault: faults.get(one.path) ?? one.fault }))),
  );
}

function listOf(photos: readonly PhotoFile[]): Result<WordList> {
  const pairs = photos.filter(({ fault }) => !fault).map(({ face }): Pair => [face, face]);
  const skipped = skippedOf(photos);
  if (pairs.length === 0) return refuse(noneUsable(skipped));
  return accept({
    pairs,
    skipped,
    warnings: [],
    origin: 'each a photo with itself',
    columns: [],
    chosen: null,
    doubts: [],
    reading: {},
  });
}

/** A photo's `line` is its place among the folder's images. */
const skippedOf = (photos: readonly PhotoFile[]): Finding[] =>
  photos.flatMap(({ name, fault }, at) =>
    fault ? [{ line: at + 1, text: clean(name), reason: fault, doubtful: true }] : [],
  );

const MAX_NAMED = 3;

/** Shortens a run of sentences from `skippedText`. */
export const firstFew = (sentences: readonly string[]): readonly string[] =>
  sentences.length > MAX_NAMED + 1
    ? [...sentences.slice(0, MAX_NAMED), `So are ${sentences.length - MAX_NAMED} more.`]
    : sentences;

function noneUsable(skipped: readonly Finding[]): string {
  if (skipped.length === 0) return `It is a folder, and holds no ${FORMATS}.`;
  return ['It holds no usable photo.', ...firstFew(skipped.map(skippedText))].join(' ');
}
