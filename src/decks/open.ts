// This is loaded before the first frame, so the readers are imported only when a file is opened.
import { basename } from 'node:path';
import { makeDeck, type Deck } from '../engine/deck';
import { accept, refuse, type Result } from '../engine/result';
import type { ListOptions, ListSource } from '../records/list-source';
import { clean } from '../text/clean';
import { BUILT_IN_DECKS, builtInDeck } from './built-in';
import type { WordList } from './import/word-list';
import { absolutePath, isFile, isFolder, isMisnamed, MISNAMED } from './paths';
import { listFolder } from './photo-folder';
import type { DeckInFile } from './read-deck';

export interface OpenDeck {
  readonly deck: Deck;
  /** How the file was read. A built-in deck has none. */
  readonly list: WordList | null;
  /** Null for a built-in deck, and for a pipe or a device, which cannot be opened again. */
  readonly source: ListSource | null;
  /** It is a folder of photos, and `list` has their names. */
  readonly isFolder?: true;
}

/** These always mean the built-in deck. Later decks yield to a file that players already have. */
const RESERVED = ['letters', 'emoji', 'sums', 'hiragana'];
/** Whatever stands behind these paths, it is another thing in the next process. */
const OWN_STREAM = /^\/(dev\/(stdin$|fd\/)|proc\/)/;

const isReserved = (name: string) => RESERVED.includes(name.toLowerCase());

/** Opens a built-in deck by its name, or a word list or a folder of photos by its path. */
export async function openDeck(
  nameOrPath: string,
  options: ListOptions = {},
): Promise<Result<OpenDeck>> {
  const deck = builtInDeck(nameOrPath);
  if (!deck && isFolder(nameOrPath)) return openFolder(nameOrPath, options);
  if (options.subfolders)
    return refuse(`--subfolders is for a folder of photos, and ${nameOrPath} is none.`);
  if (!deck || (!isReserved(nameOrPath) && isFile(nameOrPath)))
    return openList(nameOrPath, options);

  const objection = objectionToOptions(options, `${deck.name} is a built-in deck`);
  return objection ? refuse(objection) : accept({ deck, list: null, source: null });
}

function objectionToOptions(options: ListOptions, why: string): string | null {
  const [option] = Object.entries(options).find(([, value]) => value !== undefined) ?? [];
  if (option === undefined) return null;
  const flag = options.header === false && option === 'header' ? 'no-header' : option;
  return `--${flag} is for a word list in a file, and ${why}.`;
}

function openFolder(path: string, { subfolders, ...options }: ListOptions): Result<OpenDeck> {
  const objection = objectionToOptions(options, `${path} is a folder`);
  if (objection) return refuse(objection);
  const source = { path: absolutePath(path), options: subfolders ? { subfolders } : {} };
  const list = listFolder(source);
  return list.ok ? accept(folderDeck(source, list.value)) : refuse(`${path}: ${list.error}`);
}

export function folderDeck(source: ListSource, list: WordList): OpenDeck {
  const name = clean(basename(source.path)) || 'photos';
  const deck = makeDeck(builtInDeck(name) ? `./${name}` : name, list.pairs);
  return { deck, list, source, isFolder: true };
}

async function openList(path: string, options: ListOptions): Promise<Result<OpenDeck>> {
  if (isMisnamed(path)) return refuse(`${path}: ${MISNAMED}`);
  const { readDeck, runJob } = await import('./reader');
  const opened = await runJob({ reader: 'readDeck', path, options }, readDeck);
  if (opened.ok) return accept(openedFrom(opened.value, path, options));

  const names = BUILT_IN_DECKS.map(({ name }) => name).join(', ');
  const hint = /[./]/.test(path) || isFile(path) ? '' : ` The built-in decks are ${names}.`;
  return refuse(`${path}: ${opened.error}${hint}`);
}

function openedFrom(read: DeckInFile, path: string, options: ListOptions): OpenDeck {
  const { fair, faceNumbers, isFile: isRegular, ...list } = read;
  const lasts = isRegular && !OWN_STREAM.test(absolutePath(path));
  return {
    deck: { name: deckNameOf(path), pairs: list.pairs, fair, faceNumbers },
    list,
    source: lasts ? { path: absolutePath(path), options } : null,
  };
}

function deckNameOf(path: string): string {
  const fileName = clean(basename(path)) || 'deck';
  return isReserved(fileName) ? `./${fileName}` : fileName;
}
