import { basename } from 'node:path';
import { makeDeck, type Deck } from '../engine/deck';
import { accept, refuse, type Result } from '../engine/result';
import { clean } from '../text/clean';
import { BUILT_IN_DECKS, builtInDeck } from './built-in';
import { readBytes } from './import/bytes';
import type { WordList } from './import/word-list';

export interface OpenDeck {
  readonly deck: Deck;
  /** How the file was read. A built-in deck has none. */
  readonly list: WordList | null;
}

/** Opens a built-in deck by its name, or a word list by its path. */
export async function openDeck(nameOrPath: string): Promise<Result<OpenDeck>> {
  const builtIn = builtInDeck(nameOrPath);
  if (builtIn) return accept({ deck: builtIn, list: null });

  const bytes = readBytes(nameOrPath);
  if (!bytes.ok) {
    const names = BUILT_IN_DECKS.map(({ name }) => name).join(', ');
    const hint = /[./]/.test(nameOrPath) ? '' : ` The built-in decks are ${names}.`;
    return refuse(`${nameOrPath}: ${bytes.error}${hint}`);
  }
  const { readWordList } = await import('./import/word-list');
  const list = await readWordList(bytes.value, nameOrPath);
  if (!list.ok) return refuse(`${nameOrPath}: ${list.error}`);

  const fileName = clean(basename(nameOrPath)) || 'deck';
  const name = builtInDeck(fileName) ? `./${fileName}` : fileName;
  return accept({ deck: makeDeck(name, list.value.pairs), list: list.value });
}
