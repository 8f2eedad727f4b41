import { learnablePairs, type Deck, type Pair } from '../engine/deck';
import { makeRandom } from '../engine/random';
import type { Answer } from '../records/answer';
import { addDays } from '../records/dates';
import {
  progressOf,
  type LessonOptions,
  type Progress,
  type WordProgress,
} from '../records/progress';
import { forEachInSlices } from '../stdio/slices';
import type { Store } from '../storage/store';
import { pairOf, wordsForLesson, wordsForPractice } from './choose-words';
import { Lesson, type LessonMaterial } from './lesson';
import { Schedule } from './schedule';

const ITEMS_IN_A_SLICE = 5000;

/** A learner on one day, with the log of all their answers. */
export class Learner {
  /** How many answers are dated after tomorrow, by a clock that was wrong. They are set aside. */
  fromTheFuture = 0;
  private readonly schedule = new Schedule();

  private constructor(
    private readonly store: Store,
    private readonly today: string,
    private readonly lessonId: string,
  ) {}

  static async load(store: Store, today: string, lessonId: string): Promise<Learner> {
    const learner = new Learner(store, today, lessonId);
    const tomorrow = addDays(today, 1);
    await forEachInSlices(store.answers(), ITEMS_IN_A_SLICE, (answer) => {
      if (answer.date > tomorrow) learner.fromTheFuture += 1;
      else learner.schedule.add(answer);
    });
    return learner;
  }

  async progress(deck: Deck, reverse = false): Promise<Progress> {
    const learnable = learnablePairs(deck);
    const pairs = reverse ? learnable.map(([front, back]): Pair => [back, front]) : learnable;
    let listed: Set<string> | undefined;
    const isListed = (pair: Pair) =>
      (listed ??= new Set(pairs.map((one) => one.join('\n')))).has(pair.join('\n'));
    const words: WordProgress[] = [];
    await forEachInSlices(pairs, ITEMS_IN_A_SLICE, (pair) =>
      words.push(this.schedule.progressOf(pair, isListed)),
    );
    return progressOf(deck.name, words, this.today);
  }

  /** Practice takes its words from `toPractise`, and stores no answer. */
  lesson(
    progress: Progress,
    { newWords, quiz, write, practice, seed }: LessonOptions,
    pronunciationOf: LessonMaterial['pronunciationOf'] = () => null,
    toPractise = progress.words,
  ): Lesson {
    const { deck, words } = progress;
    const random = makeRandom(seed ?? '');
    return new Lesson({
      deck,
      list: words.map(pairOf),
      metBefore: words.filter(({ answers }) => answers > 0).map(pairOf),
      words: practice
        ? wordsForPractice(toPractise, random)
        : wordsForLesson(progress, newWords, random),
      quiz: quiz || practice,
      write,
      practice,
      random,
      pronunciationOf,
      log: (answer) =>
        practice ? undefined : this.log({ date: this.today, ...answer, lesson: this.lessonId }),
    });
  }

  private log(answer: Answer): void {
    this.store.addAnswer(answer);
    this.schedule.add(answer);
  }
}
