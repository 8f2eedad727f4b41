import { flagOf } from '../../src/decks/import/findings';
import { inputOf } from '../../src/decks/import/input';
import { readWordList } from '../../src/decks/import/word-list';
import './json-parser';

/** Each doubt gets the flag that a player is told. */
export async function read(content, name = 'list.txt', options = {}) {
  const list = await readWordList(inputOf(Buffer.from(content)), name, options);
  for (const doubt of list.value?.doubts ?? []) doubt.flag = flagOf(doubt, 'linux');
  return list;
}

/** The pairs as `front=back`, or the refusal, so that a failure shows either. */
export async function pairsOf(content, name = 'list.txt', options = {}) {
  const list = await read(content, name, options);
  return list.ok ? list.value.pairs.map((pair) => pair.join('=')) : list.error;
}
