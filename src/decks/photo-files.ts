// Which files are photos, going by their names. Nothing here opens one.
import { lstatSync, readdirSync, realpathSync, type Dirent } from 'node:fs';
import { basename, isAbsolute, join, relative, sep } from 'node:path';
import { accept, refuse, type Result } from '../engine/result';
import { isGarbled, isImageName, NOT_UTF8, otherFormat, rankOf } from '../photos/formats';
import {
  EXPORT_ADVICE,
  kindOfFile,
  kindOfFolder,
  type KeptKind,
  type LeftOut,
} from '../photos/left-out';
import { causeOf } from '../stdio/system-errors';
import { clean } from '../text/clean';
import { infoOf } from './paths';

const MOST_FILES = 500_000;
const DEEPEST = 20;

export interface PhotoFile {
  /** Its path from the album's folder, with `/` on every system. That is what a photo is known by. */
  readonly way: string;
  readonly face: string;
  /** Why it is skipped, if that is known without opening it. */
  readonly fault: string | null;
}

export interface PhotoFolder {
  /** Empty for the album's own folder. Any other ends in `/`. */
  readonly way: string;
  readonly changedAt: number | undefined;
  readonly photos: readonly PhotoFile[];
}

/** What one walk through a folder has found. */
export interface Listing {
  readonly root: string;
  /** The folders inside it were walked too. */
  readonly isDeep: boolean;
  /** Level by level, and by name within each. */
  readonly folders: readonly PhotoFolder[];
  readonly leftOut: LeftOut;
}

const compare = (a: string, b: string) => Number(a > b) - Number(a < b);

/** The images among the names of one folder. Seeds depend on their order, so it is the same on every system. */
export function imagesAmong(names: readonly string[], folder = ''): PhotoFile[] {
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
    .map(({ name, face }) => ({ way: folder + name, face, fault: faultOf(name, face) }));
}

/** The names in a folder, without hidden ones. Only at the top does a link to a file count. */
function namesIn(folder: string, isTop: boolean): { files: string[]; folders: string[] } {
  // OneDrive's placeholders are listed as links, and are none.
  const kindOf = (entry: Dirent) =>
    (entry.isSymbolicLink() && lstatSync(join(folder, entry.name), { throwIfNoEntry: false })) ||
    entry;
  const [files, folders]: [string[], string[]] = [[], []];
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const kind = kindOf(entry);
    if (entry.name.startsWith('.') || (kind.isSymbolicLink() && !isTop)) continue;
    (kind.isDirectory() ? folders : files).push(entry.name);
  }
  return { files, folders: folders.sort(compare) };
}

/** `enters` says which folders inside it are walked. */
export function walk(root: string, enters: (name: string) => boolean): Result<PhotoFolder[]> {
  const found: PhotoFolder[] = [];
  const waiting = [''];
  let entries = 0;
  for (const way of waiting) {
    if (way.split('/').length > DEEPEST + 1)
      return refuse(`Its folders lie over ${DEEPEST} deep. Choose one inside it.`);
    const changedAt = infoOf(join(root, way))?.mtimeMs;
    try {
      const { files, folders } = namesIn(join(root, way), way === '');
      entries += files.length + folders.length;
      if (entries > MOST_FILES)
        return refuse('It holds over 500,000 files. Choose a folder inside it.');
      found.push({ way, changedAt, photos: imagesAmong(files, way) });
      for (const name of folders.filter(enters)) waiting.push(`${way}${name}/`);
    } catch (error) {
      if (way === '') return refuse(`It cannot be opened: ${causeOf(error)}.`);
      const fault = `it cannot be opened: ${causeOf(error)}`;
      found.push({ way, changedAt, photos: [{ way, face: '', fault }] });
    }
  }
  return accept(found);
}

/** Lists a folder without what programs keep for themselves. Screenshots stay if there is nothing else. */
export function listPhotos(root: string, isDeep: boolean): Result<Listing> {
  if (root.split(sep).some((name) => kindOfFolder(name) === 'bundles'))
    return refuse(`It is a program's own library. ${EXPORT_ADVICE}`);
  const leftOut: LeftOut = {};
  function leaveOut(kind: KeptKind | undefined): boolean {
    if (kind) leftOut[kind] = (leftOut[kind] ?? 0) + 1;
    return kind !== undefined;
  }
  const walked = walk(root, (name) => {
    const kind = kindOfFolder(name);
    return isDeep && (kind === 'screenshots' || !leaveOut(kind));
  });
  if (!walked.ok) return walked;

  const kinds = walked.value.map(({ way, photos }) => {
    const holdsScreenshots = way.split('/').some((name) => kindOfFolder(name) === 'screenshots');
    return photos.map((photo) =>
      holdsScreenshots ? 'screenshots' : kindOfFile(photo.way.slice(way.length)),
    );
  });
  const hasOthers = walked.value.some(({ photos }, folder) =>
    photos.some(({ fault }, at) => !fault && !kinds[folder]?.[at]),
  );
  const wanted = hasOthers ? kindOfFolder(basename(root)) : 'screenshots';
  const stays = (kind: KeptKind | undefined) => kind === wanted || !leaveOut(kind);
  const folders = walked.value.map((folder, index) => ({
    ...folder,
    photos: folder.photos.filter((_, at) => stays(kinds[index]?.[at])),
  }));
  return accept({ root, isDeep, folders, leftOut });
}

/** A folder's time of change moves whenever a file comes or goes, so this is much quicker than a walk. */
export const isUpToDate = ({ root, folders }: Listing): boolean =>
  folders.every(({ way, changedAt }) => infoOf(join(root, way))?.mtimeMs === changedAt);

/** A name that an earlier folder has too gets a number. */
export function withOwnFaces(photos: readonly PhotoFile[]): PhotoFile[] {
  const uses = new Map<string, number>();
  function unused(face: string): string {
    const count = (uses.get(face.toLowerCase()) ?? 0) + 1;
    uses.set(face.toLowerCase(), count);
    return count === 1 ? face : unused(`${face} ${count}`);
  }
  return photos.map((photo) => (photo.fault ? photo : { ...photo, face: unused(photo.face) }));
}

/** A file that a cloud drive has yet to download has a size, and takes no room. So has a very small one. */
export function isInCloud(path: string): boolean {
  const info = infoOf(path);
  return info?.blocks === 0 && info.size > 4096;
}

/** A list may come from a stranger, so it can show no image from outside its own folder. */
export function imageBelow(folder: string, face: string): string | null {
  if (rankOf(face) < 0 || isAbsolute(face) || face.split(/[\\/]/).includes('..')) return null;
  if (!infoOf(join(folder, face))?.isFile()) return null;
  const way = relative(realpathSync(folder), realpathSync(join(folder, face)));
  return isAbsolute(way) || way.split(sep)[0] === '..' ? null : join(folder, face);
}
