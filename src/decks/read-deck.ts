import { makeDeck, type Deck } from '../engine/deck';
import { accept, type Result } from '../engine/result';
import type { ListOptions } from '../records/list-source';
import { withInput } from './import/input';
import { readWordList, type WordList } from './import/word-list';

/** A list, with all of its deck that takes long to work out. */
export interface DeckInFile extends WordList, Omit<Deck, 'name'> {
  readonly isFile: boolean;
}

export const readDeck = (path: string, options: ListOptions): Promise<Result<DeckInFile>> =>
  withInput(path, async (input) => {
    const list = await readWordList(input, path, options);
    if (!list.ok) return list;
    const { fair, faceNumbers } = makeDeck(path, list.value.pairs);
    return accept({ ...list.value, fair, faceNumbers, isFile: input.isFile });
  });
