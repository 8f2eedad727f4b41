import { learnablePairs, type Deck, type Pair } from '../engine/deck';
import { makeRandom } from '../engine/random';
import { metToday, progressOf, type Progress, type WordProgress } from '../records/progress';
import type { Store } from '../storage/store';
import { Lesson } from './lesson';
import { Schedule } from './schedule';

export interface LessonOptions {
  /** How many new words a day may bring. */
  readonly newWords: number;
  readonly quiz: boolean;
  readonly seed: string;
}

/** A learner with the log of all their answers. */
export class Learner {
  private readonly schedule: Schedule;

  constructor(
    private readonly store: Store,
    private readonly today: () => string,
  ) {
    this.schedule = new Schedule(store.answers());
  }

  progress(deck: Deck): Progress {
    const words = learnablePairs(deck).map((pair) => this.schedule.progressOf(pair));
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
      random: makeRandom(seed),
      onAnswer: ({ word: [front, back], right }) => {
        const answer = { date: this.today(), front, back, right };
        this.store.addAnswer(answer);
        this.schedule.add(answer);
      },
    });
  }
}

const pairOf = ({ front, back }: WordProgress): Pair => [front, back];
