// Puts a lesson together: its words, what is right for them, and where its answers go.
import type { OpenDeck } from '../decks/open';
import type { Pair } from '../engine/deck';
import { makeRandom } from '../engine/random';
import { hasLesson, type LessonOptions, type Progress } from '../records/progress';
import { pairOf, wordsForLesson, wordsForPractice } from './choose-words';
import type { Learner } from './learner';
import { Lesson } from './lesson';
import type { Practice } from './practice';

export function startLesson(
  learner: Learner,
  practised: Practice,
  progress: Progress,
  options: LessonOptions,
  id: string,
): Lesson {
  const { deck, words } = progress;
  const { newWords, quiz, write, seed, orPractice = false } = options;
  const practice = options.practice || (orPractice && !hasLesson(progress, newWords));
  const random = makeRandom(seed ?? id);
  return new Lesson({
    deck,
    list: words.map(pairOf),
    metBefore: words.filter(({ answers }) => answers > 0).map(pairOf),
    words: practice
      ? wordsForPractice(practised.wordsLeft(words), random)
      : wordsForLesson(progress, newWords, random),
    quiz: quiz || practice,
    write,
    practice,
    random,
    pronunciationOf: (word) => pronunciationOf(word, learner.opened, learner.reverse),
    acceptedFor: (word) => [...learner.acceptedFor(word), ...practised.acceptedFor(word)],
    log: (answer) => (practice ? practised : learner).record({ ...answer, lesson: id }),
  });
}

/** What the list has for a word and left out of its faces, such as its kana. */
function pronunciationOf(word: Pair, { deck, list }: OpenDeck, reverse: boolean): string | null {
  if (!list?.pronunciations?.length) return null;
  const [front, back] = reverse ? word.toReversed() : word;
  const row = deck.pairs.findIndex((pair) => pair[0] === front && pair[1] === back);
  return list.pronunciations[row] || null;
}
