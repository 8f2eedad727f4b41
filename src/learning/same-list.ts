// Which answers were given to a list. An answer names its list by an id that is made of the file's
// path, so a file that has moved has to be recognised by its words.
import { createHash } from 'node:crypto';
import type { OpenDeck } from '../decks/open';
import { infoOf } from '../decks/paths';
import type { Pair } from '../engine/deck';
import { getOrMake, type AnswerLog, type AskedWord } from './answer-log';
import { correctionsOf, type Correction } from './corrections';

/**
 * The id for new answers, and that of the same questions with the columns swapped. Other columns or
 * another sheet of the same file make another list.
 */
export function listIds(
  { deck, list, source }: OpenDeck,
  reverse: boolean,
  path = source?.path ?? deck.name,
): [string, string] {
  const { columns, sheet } = list?.reading ?? {};
  const idOf = (...parts: unknown[]) =>
    createHash('sha256').update(parts.join('\n')).digest('hex').slice(0, 8);
  const swapped = columns?.split(',').reverse().join(',');
  return [idOf(path, columns, sheet, reverse), idOf(path, swapped, sheet, columns && !reverse)];
}

/** Of the paths of other lists, those that this file may have had: they are gone, or lead to it. */
export function formerPaths({ source }: OpenDeck, paths: readonly string[]): string[] {
  const own = source && infoOf(source.path);
  return paths.filter((path) => {
    const other = infoOf(path);
    return (
      own && path !== source.path && (!other || (other.ino === own.ino && other.dev === own.dev))
    );
  });
}

/** The words that were asked under one id. */
interface Asked {
  readonly words: Set<AskedWord>;
  firstDay: number;
  lastDay: number;
}

/** The oldest answers name no list, so their day stands for it. */
function byList(log: AnswerLog): Map<string | number, Asked> {
  const lists = new Map<string | number, Asked>();
  for (const word of log.all())
    for (const { day, answers } of word.days)
      for (const { list = day } of answers) {
        const none = (): Asked => ({ words: new Set(), firstDay: day, lastDay: day });
        const asked = getOrMake(lists, list, none);
        asked.words.add(word);
        asked.firstDay = Math.min(asked.firstDay, day);
        asked.lastDay = Math.max(asked.lastDay, day);
      }
  return lists;
}

/** The share of its words that a list may lose on the way, and still be recognised. */
const MOST_LOST = 0.2;
/** One or two words of a day would fit many a list. */
const FEWEST_WORDS_OF_A_DAY = 3;

/** What has become of the words that this list once asked, and no longer holds. */
export function correctionsIn(
  pairs: readonly Pair[],
  log: AnswerLog,
  ids: { readonly own: readonly string[]; readonly former: readonly string[] },
): Correction[] {
  const listed = new Set(pairs.map((pair) => log.find(pair)));
  const otherWay = new Set(pairs.map(([front, back]) => log.find([back, front])));
  if (log.all().every((word) => listed.has(word) || otherWay.has(word))) return [];
  const lists = byList(log);
  const missingIn = ({ words }: Asked) => [...words].filter((word) => !listed.has(word));
  const firstOwnDay = Math.min(...ids.own.map((id) => lists.get(id)?.firstDay ?? Infinity));
  // A list that was still in use after this one began stood beside it.
  const candidates = [...lists].filter(
    ([id, { lastDay }]) =>
      typeof id === 'number' ||
      ids.own.includes(id) ||
      (ids.former.includes(id) && lastDay <= firstOwnDay),
  );
  const missing = new Set(candidates.flatMap(([, asked]) => missingIn(asked)));
  const corrections = correctionsOf([...missing], pairs, log);
  const corrected = new Set(corrections.map(({ word }) => word));

  /** Most of its words are here as they were, or else nearly all, with corrections. */
  function isThisList(id: string | number, asked: Asked): boolean {
    const changed = missingIn(asked);
    if (ids.own.some((own) => own === id) || changed.length < asked.words.size / 2) return true;
    const isEnough = typeof id === 'string' || asked.words.size >= FEWEST_WORDS_OF_A_DAY;
    return (
      isEnough &&
      changed.filter((word) => !corrected.has(word)).length <= asked.words.size * MOST_LOST
    );
  }
  const wordsOf = (some: typeof candidates) => new Set(some.flatMap(([, { words }]) => [...words]));
  const own = wordsOf(candidates.filter(([id, asked]) => isThisList(id, asked)));
  // The oldest answers were stored for a word in any case, and for every list.
  const oldest = wordsOf(candidates.filter(([id]) => typeof id === 'number'));
  return corrections.filter(
    ({ word, isTrivial }) => own.has(word) || (isTrivial && oldest.has(word)),
  );
}
