// This is loaded before the first frame, so the readers are imported only when a file is opened.
import { basename } from 'node:path';
import type { Deck } from '../engine/deck';
import { accept, refuse, type Result } from '../engine/result';
import type { ListOptions, ListSource } from '../records/list-source';
import { clean } from '../text/clean';
import { BUILT_IN_DECKS, builtInDeck } from './built-in';
import type { WordList } from './import/word-list';
import { absolutePath, isFile, isMisnamed, MISNAMED } from './paths';
import type { Album } from './photo-folder';
import type { DeckInFile } from './read-deck';

export interface OpenDeck {
  readonly deck: Deck;
  /** How the file was read. A built-in deck has none. */
  readonly list: WordList | null;
  /** Null for a built-in deck, and for a pipe or a device, which cannot be opened again. */
  readonly source: ListSource | null;
  /** For a folder of photos, whose names are in `list`. */
  readonly album?: Album;
}

/** These always mean the built-in deck. Later decks yield to a file that players already have. */
const RESERVED = ['letters', 'emoji', 'sums', 'hiragana'];
/** Whatever stands behind these paths, it is another thing in the next process. */
const OWN_STREAM = /^\/(dev\/(stdin$|fd\/)|proc\/)/;

const isReserved = (name: string) => RESERVED.includes(name.toLowerCase());

/** Opens a built-in deck by its name, or a word list by its path. */
export async function openDeck(
  nameOrPath: string,
  options: ListOptions = {},
): Promise<Result<OpenDeck>> {
  const deck = builtInDeck(nameOrPath);
  if (options.subfolders)
    return refuse(`--subfolders is for a folder of photos, and ${nameOrPath} is none.`);
  if (!deck || (!isReserved(nameOrPath) && isFile(nameOrPath)))
    return openList(nameOrPath, options);

  const objection = objectionToOptions(options, `${deck.name} is a built-in deck`);
  return objection ? refuse(objection) : accept({ deck, list: null, source: null });
}

export function objectionToOptions(options: ListOptions, why: string): string | null {
  const [option] = Object.entries(options).find(([, value]) => value !== undefined) ?? [];
  if (option === undefined) return null;
  const flag = options.header === false && option === 'header' ? 'no-header' : option;
  return `--${flag} is for a word list in a file, and ${why}.`;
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
