// Looking for a word list among the player's files.
import { existsSync, readdirSync, statSync, type Stats } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, extname, join, resolve } from 'node:path';
import { accept, refuse, type Result } from '../engine/result';
import { causeOf } from '../stdio/system-errors';
import { homeFolder } from '../storage/folder';

export interface Entry {
  readonly name: string;
  readonly path: string;
  readonly kind: 'folder' | 'list' | 'other';
}

export interface Folder {
  readonly path: string;
  /** The folder above, then folders, likely lists and other files. */
  readonly entries: readonly Entry[];
}

const LIST_ENDINGS = ['.csv', '.tsv', '.txt', '.md', '.json', '.xlsx', '.apkg'];
const ORDER = ['folder', 'list', 'other'];

function infoOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    // Whoever goes on to open it will say why it cannot be.
    return undefined;
  }
}

export const isFile = (path: string): boolean => infoOf(path)?.isFile() ?? false;

const isFolder = (path: string): boolean => infoOf(path)?.isDirectory() ?? false;

export function readFolder(path: string): Result<Folder> {
  try {
    const entries = readdirSync(path, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.'))
      .map((entry): Entry => {
        const { name } = entry;
        const leadsToFolder = entry.isSymbolicLink()
          ? isFolder(join(path, name))
          : entry.isDirectory();
        const isList = LIST_ENDINGS.includes(extname(name).toLowerCase());
        return {
          name,
          path: join(path, name),
          kind: leadsToFolder ? 'folder' : isList ? 'list' : 'other',
        };
      })
      .sort(
        (a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) || a.name.localeCompare(b.name),
      );
    const above: Entry[] =
      dirname(path) === path ? [] : [{ name: '..', path: dirname(path), kind: 'folder' }];
    return accept({ path, entries: [...above, ...entries] });
  } catch (error) {
    return refuse(`${path} cannot be opened: ${causeOf(error)}.`);
  }
}

/** A path as it is typed, or as terminals quote a file that is dropped on them. */
export function resolveTyped(typed: string, folder: string): string {
  const text = typed.trim();
  const unquoted = /^(['"]).*\1$/.test(text)
    ? text.slice(1, -1).replaceAll("'\\''", "'")
    : text.replace(/\\(.)/g, '$1');
  const readings = [text, fromUrl(text) ?? unquoted].map((path) =>
    resolve(
      folder,
      path.replace(/^~(?=$|[\\/])/, () => homeFolder(homedir) ?? '~'),
    ),
  );
  return readings.find((path) => existsSync(path)) ?? readings.at(-1) ?? folder;
}

function fromUrl(text: string): string | null {
  try {
    return text.startsWith('file://') ? decodeURIComponent(new URL(text).pathname) : null;
  } catch {
    return null;
  }
}
