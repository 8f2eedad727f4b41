// Which files are photos, going by their names. Nothing here opens one.
import { readdirSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, parse, relative, sep } from 'node:path';
import { accept, refuse, type Result } from '../engine/result';
import { IS_HEIC, isGarbled, NOT_UTF8 } from '../photos/reasons';
import { causeOf } from '../stdio/system-errors';
import { clean } from '../text/clean';
import { infoOf, isFolder } from './paths';

const PHOTO_ENDING = /\.(jpe?g|png|webp|gif)$/i;
const HEIC_ENDING = /\.hei[cf]$/i;

export interface PhotoFile {
  readonly name: string;
  readonly path: string;
  readonly face: string;
  /** Why it is skipped, if its name tells that already. */
  readonly fault: string | null;
}

/** The file of a face, or null if that face is no photo. */
export type FindPhoto = (face: string) => string | null;

/** HEIC counts, so that a folder from an iPhone is told what to do. */
export const isImageName = (name: string): boolean =>
  !name.startsWith('.') && (PHOTO_ENDING.test(name) || HEIC_ENDING.test(name));

/** The images of a folder, in an order that is the same on every system, since seeds depend on it. */
export function photosIn(folder: string): Result<PhotoFile[]> {
  let names: string[];
  try {
    names = readdirSync(folder, { withFileTypes: true })
      .filter((entry) => isImageName(entry.name) && !entry.isDirectory())
      .map(({ name }) => name);
  } catch (error) {
    return refuse(`It cannot be opened: ${causeOf(error)}.`);
  }

  const firstOfFace = new Map<string, string>();
  function faultOf(name: string, face: string): string | null {
    if (HEIC_ENDING.test(name)) return IS_HEIC;
    if (face === '') return 'its name is blank';
    const first = firstOfFace.get(face.toLowerCase());
    if (first) return isGarbled(name) ? NOT_UTF8 : `it has the same name as ${clean(first)}`;
    firstOfFace.set(face.toLowerCase(), name);
    return null;
  }
  return accept(
    names
      .map((name) => ({ name, path: join(folder, name), face: clean(parse(name).name) }))
      .sort((a, b) => compare(a.face, b.face) || compare(a.name, b.name))
      .map((photo) => ({ ...photo, fault: faultOf(photo.name, photo.face) })),
  );
}

const compare = (a: string, b: string) => Number(a > b) - Number(a < b);

/** Finds the photos of a deck, whether `path` is a folder of them or a list that names some. */
export function photoFinder(path: string): FindPhoto {
  if (!isFolder(path)) return (face) => imageBelow(dirname(path), face);
  const photos = photosIn(path);
  const usable = photos.ok ? photos.value.filter(({ fault }) => fault === null) : [];
  const paths = new Map(usable.map((photo) => [photo.face, photo.path]));
  return (face) => paths.get(face) ?? null;
}

/** A list may come from a stranger, so it can show no image from outside its own folder. */
function imageBelow(folder: string, face: string): string | null {
  if (!PHOTO_ENDING.test(face) || isAbsolute(face) || face.split(/[\\/]/).includes('..'))
    return null;
  if (!infoOf(join(folder, face))?.isFile()) return null;
  const path = realpathSync(join(folder, face));
  const way = relative(realpathSync(folder), path);
  return isAbsolute(way) || way.split(sep)[0] === '..' ? null : path;
}
