// Which files are photos, going by their names. Nothing here opens one.
import { readdirSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { accept, refuse, type Result } from '../engine/result';
import { isGarbled, isImageName, NOT_UTF8, otherFormat, rankOf } from '../photos/formats';
import type { ListSource } from '../records/list-source';
import { causeOf } from '../stdio/system-errors';
import { clean } from '../text/clean';
import { infoOf, isFolder } from './paths';

const MOST_FILES = 500_000;
const DEEPEST = 20;

export interface PhotoFile {
  /** Its way from the deck's folder. */
  readonly name: string;
  readonly path: string;
  readonly face: string;
  /** Why it is skipped, if its name tells that already. */
  readonly fault: string | null;
}

/** The file of a face, or null if that face is no photo. */
export type FindPhoto = (face: string) => string | null;

const compare = (a: string, b: string) => Number(a > b) - Number(a < b);

/** The images among the names of one folder. Seeds depend on their order, so it is the same on every system. */
export function imagesAmong(names: readonly string[]): Omit<PhotoFile, 'path'>[] {
  const firstOfFace = new Map<string, string>();
  function faultOf(name: string, face: string): string | null {
    if (rankOf(name) < 0) return otherFormat(name);
    if (face === '') return 'its name is blank';
    const first = firstOfFace.get(face.toLowerCase());
    if (first) return isGarbled(name) ? NOT_UTF8 : `it has the same name as ${clean(first)}`;
    firstOfFace.set(face.toLowerCase(), name);
    return null;
  }
  return names
    .filter(isImageName)
    .map((name) => ({ name, face: clean(name.slice(0, name.lastIndexOf('.'))) }))
    .sort(
      (a, b) =>
        compare(a.face, b.face) || rankOf(a.name) - rankOf(b.name) || compare(a.name, b.name),
    )
    .map(({ name, face }) => ({ name, face, fault: faultOf(name, face) }));
}

/** The images of a folder. Those of the folders inside it count if asked for, or if it has none of its own. */
export function photosIn({ path: root, options }: ListSource): Result<PhotoFile[]> {
  const photos: PhotoFile[] = [];
  const waiting = [{ way: '', depth: 0 }];
  let files = 0;
  for (const { way, depth } of waiting) {
    const folder = join(root, way);
    let entries;
    try {
      entries = readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      if (depth === 0) return refuse(`It cannot be opened: ${causeOf(error)}.`);
      photos.push({
        name: way,
        path: folder,
        face: '',
        fault: `it cannot be opened: ${causeOf(error)}`,
      });
      continue;
    }
    files += entries.length;
    if (files > MOST_FILES)
      return refuse('It holds over 500,000 files. Choose a folder inside it.');
    if (depth > DEEPEST)
      return refuse(`Its folders lie over ${DEEPEST} deep. Choose one inside it.`);

    // Below the top no link is followed: it leads out, or to what is found anyway.
    const shown = entries.filter(
      (entry) => !entry.name.startsWith('.') && !(depth > 0 && entry.isSymbolicLink()),
    );
    const namesOf = (areFolders: boolean) =>
      shown.filter((entry) => entry.isDirectory() === areFolders).map(({ name }) => name);
    for (const { name, face, fault } of imagesAmong(namesOf(false)))
      photos.push({
        name: way + name,
        path: folder + (folder.endsWith(sep) ? '' : sep) + name,
        face,
        fault,
      });
    if (depth === 0 && !options.subfolders && photos.some(({ fault }) => !fault)) break;
    for (const name of namesOf(true).sort(compare))
      waiting.push({ way: way + name + sep, depth: depth + 1 });
  }
  return accept(withOwnFaces(photos));
}

/** A name that an earlier folder has too gets a number. Never the folder's name, since guests see faces. */
function withOwnFaces(photos: readonly PhotoFile[]): PhotoFile[] {
  const uses = new Map<string, number>();
  function unused(face: string): string {
    const count = (uses.get(face.toLowerCase()) ?? 0) + 1;
    uses.set(face.toLowerCase(), count);
    return count === 1 ? face : unused(`${face} ${count}`);
  }
  return photos.map((photo) => (photo.fault ? photo : { ...photo, face: unused(photo.face) }));
}

/** Those that their names do not rule out. A folder that is refused has none. */
export function usablePhotosIn(folder: ListSource): PhotoFile[] {
  const photos = photosIn(folder);
  return photos.ok ? photos.value.filter(({ fault }) => fault === null) : [];
}

/** Finds the photos of a deck, whether it is a folder of them or a list that names some. */
export function photoFinder(source: ListSource): FindPhoto {
  if (!isFolder(source.path)) return (face) => imageBelow(dirname(source.path), face);
  const paths = new Map(usablePhotosIn(source).map((photo) => [photo.face, photo.path]));
  return (face) => paths.get(face) ?? null;
}

/** A list may come from a stranger, so it can show no image from outside its own folder. */
function imageBelow(folder: string, face: string): string | null {
  if (rankOf(face) < 0 || isAbsolute(face) || face.split(/[\\/]/).includes('..')) return null;
  if (!infoOf(join(folder, face))?.isFile()) return null;
  const path = realpathSync(join(folder, face));
  const way = relative(realpathSync(folder), path);
  return isAbsolute(way) || way.split(sep)[0] === '..' ? null : path;
}
