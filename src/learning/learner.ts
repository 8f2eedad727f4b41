import { learnablePairs, type Deck, type Pair } from '../engine/deck';
import { makeRandom } from '../engine/random';
import { metToday, progressOf, type Progress, type WordProgress } from '../records/progress';
import { forEachInSlices } from '../stdio/slices';
import type { Store } from '../storage/store';
import { Lesson } from './lesson';
import { Schedule } from './schedule';

export interface LessonOptions {
  /** How many new words a day may bring. */
  readonly newWords: number;
  readonly quiz: boolean;
  /** Null for questions that differ each time. */
  readonly seed: string | null;
}

const ITEMS_IN_A_SLICE = 5000;

/** A learner with the log of all their answers. */
export class Learner {
  private readonly schedule = new Schedule();

  private constructor(
    private readonly store: Store,
    private readonly today: () => string,
  ) {}

  static async load(store: Store, today: () => string): Promise<Learner> {
    const learner = new Learner(store, today);
    await forEachInSlices(store.answers(), ITEMS_IN_A_SLICE, (one) => learner.schedule.add(one));
    return learner;
  }

  async progress(deck: Deck): Promise<Progress> {
    const words: WordProgress[] = [];
    await forEachInSlices(learnablePairs(deck), ITEMS_IN_A_SLICE, (pair) =>
      words.push(this.schedule.progressOf(pair)),
    );
    return progressOf(deck.name, words, this.today());
  }

  /** The words that are due, the longest overdue first, and then new ones in the list's order. */
  lesson(progress: Progress, { newWords, quiz, seed }: LessonOptions): Lesson {
    const { deck, words, today } = progress;
    const due = words
      .filter((word) => word.due !== null && word.due <= today)
      .sort((a, b) => ((a.due ?? '') < (b.due ?? '') ? -1 : Number(a.due !== b.due)));
    const room = Math.max(0, newWords - metToday(progress));
    const fresh = words.filter((word) => word.due === null).slice(0, room);
    return new Lesson({
      deck,
      list: words.map(pairOf),
      words: [...due, ...fresh].map(pairOf),
      quiz,
      random: makeRandom(seed ?? ''),
      onAnswer: ({ word: [front, back], right }) => {
        const answer = { date: this.today(), front, back, right };
        this.store.addAnswer(answer);
        this.schedule.add(answer);
      },
    });
  }
}

const pairOf = ({ front, back }: WordProgress): Pair => [front, back];
