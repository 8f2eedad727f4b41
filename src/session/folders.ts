// Looking for a word list, or a folder of photos, among the player's files.
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, extname, isAbsolute, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { absolutePath, isFolder, isMisnamed, MISNAMED } from '../decks/paths';
import { imagesAmong } from '../decks/photo-files';
import { accept, refuse, type Result } from '../engine/result';
import { causeOf } from '../stdio/system-errors';
import { homeFolder } from '../stdio/folders';

export interface FolderEntry {
  readonly name: string;
  readonly path: string;
  /** `photos` is the row that plays the folder itself. */
  readonly kind: 'photos' | 'folder' | 'list' | 'other';
}

export interface Folder {
  readonly path: string;
  readonly hasImages: boolean;
  /** The folder above, its own photos, then folders, likely lists and other files. */
  readonly entries: readonly FolderEntry[];
}

const LIST_ENDINGS = ['.csv', '.tsv', '.txt', '.md', '.json', '.xlsx', '.ods', '.apkg', '.colpkg'];
const ORDER = ['folder', 'list', 'other'];

export function readFolder(path: string): Result<Folder> {
  if (isMisnamed(path)) return refuse(`${path}: ${MISNAMED}`);
  try {
    const entries = readdirSync(path, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.'))
      .map((entry): FolderEntry => {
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
    const above: FolderEntry[] =
      dirname(path) === path ? [] : [{ name: '..', path: dirname(path), kind: 'folder' }];
    const names = entries.filter(({ kind }) => kind === 'other').map(({ name }) => name);
    const hasImages = imagesAmong(names).length > 0;
    const mayHoldPhotos = hasImages || entries.some(({ kind }) => kind === 'folder');
    const photos: FolderEntry[] = mayHoldPhotos
      ? [{ name: 'Play with the photos here', path, kind: 'photos' }]
      : [];
    return accept({ path, hasImages, entries: [...above, ...photos, ...entries] });
  } catch (error) {
    return refuse(`${path} cannot be opened: ${causeOf(error)}.`);
  }
}

/** A path as it is typed, or as terminals quote a file that is dropped on them. */
export function resolveTyped(typed: string, folder: string): string {
  const text = typed.trim();
  const spellings = [typed, text, fromUrl(text) ?? unquoted(text)]
    .map((path) => path.replace(/^~(?=$|[\\/])/, () => homeFolder(homedir) ?? '~'))
    .map((path) => absolutePath(isAbsolute(path) ? path : join(folder, path)));
  return spellings.find((path) => existsSync(path)) ?? spellings.at(-1) ?? folder;
}

function unquoted(text: string): string {
  // As VS Code drops a path for PowerShell.
  if (/^& '.*'$/.test(text)) return text.slice(3, -1).replaceAll("''", "'");
  if (/^(['"]).*\1$/.test(text)) return text.slice(1, -1).replace(/'\\''|\\'/g, "'");
  return sep === '/' ? text.replace(/\\(.)/g, '$1') : text;
}

function fromUrl(text: string): string | null {
  if (!text.startsWith('file://')) return null;
  try {
    // Some terminals put in this machine's name. Only on Windows does a name mean a server.
    return fileURLToPath(sep === '/' ? text.replace(/^file:\/\/[^/]*/, 'file://') : text);
  } catch {
    return null;
  }
}
