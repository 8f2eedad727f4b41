import { inputOf } from '../../src/decks/import/input';
import { readWordList } from '../../src/decks/import/word-list';
import './json-parser';

export const read = (content, name = 'list.txt', options = {}) =>
  readWordList(inputOf(Buffer.from(content)), name, options);

/** The pairs as `front=back`, or the refusal, so that a failure shows either. */
export async function pairsOf(content, name = 'list.txt', options = {}) {
  const list = await read(content, name, options);
  return list.ok ? list.value.pairs.map((pair) => pair.join('=')) : list.error;
}
