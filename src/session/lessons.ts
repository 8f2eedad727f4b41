import type { OpenDeck } from '../decks/open';
import type { Pair } from '../engine/deck';
import type { Learner } from '../learning/learner';
import type { Lesson } from '../learning/lesson';
import type { Verdict } from '../learning/verdict';
import { setAsideLine } from '../messages/lesson';
import {
  dueDatesOf,
  hasLesson,
  USUAL_STYLE,
  type LessonOptions,
  type LessonStyle,
  type Progress,
  type WordProgress,
} from '../records/progress';
import type { Store } from '../storage/store';
import type { DeckLibrary } from './deck-library';
import type { Photos } from './photos';
import type { World } from './world';

/** The lesson under way, and the progress with any list. The scheduler is loaded at first use. */
export class Lessons {
  private running: { lesson: Lesson; learner: Learner; opened: OpenDeck; reverse: boolean } | null =
    null;
  /** The last answer that the noted due dates include. */
  private noted: Verdict | null = null;
  /** The words that were right in this window's practice, which the next round leaves out. */
  private readonly practised = new Set<string>();
  private hasToldOfFuture = false;

  constructor(
    private readonly store: Store,
    private readonly world: World,
    private readonly decks: DeckLibrary,
    private readonly photos: Photos,
    private readonly notify: (notice: string) => void,
  ) {}

  get current(): Lesson | null {
    return this.running?.lesson ?? null;
  }

  styleOf(key: string): LessonStyle {
    return this.store.settings().styles[key] ?? USUAL_STYLE;
  }

  changeStyle(key: string, change: Partial<LessonStyle>): void {
    const style = { ...this.styleOf(key), ...change };
    this.store.changeSettings((old) => ({ ...old, styles: { ...old.styles, [key]: style } }));
  }

  async progressWith(opened: OpenDeck, reverse = false): Promise<Progress> {
    return this.measure(await this.loadLearner(), opened, reverse);
  }

  async start(opened: OpenDeck, options: LessonOptions): Promise<Lesson> {
    const { reverse, seed } = options;
    this.decks.remember(opened);
    const learner = await this.loadLearner();
    const progress = await this.measure(learner, opened, reverse);
    const practice =
      options.practice || (Boolean(options.orPractice) && !hasLesson(progress, options.newWords));
    const lesson = learner.lesson(
      progress,
      { ...options, practice, seed: seed ?? this.world.noise() },
      pronunciationsOf(opened, reverse),
      this.unpractised(progress),
    );
    this.photos.forLesson(opened.source);
    [this.running, this.noted] = [{ lesson, learner, opened, reverse }, null];
    return lesson;
  }

  /** With the list of the current lesson, its answers so far included. */
  async progress(): Promise<Progress> {
    const { running } = this;
    if (!running) throw new Error('No lesson has been started.');
    this.noted = running.lesson.view.last;
    return this.measure(running.learner, running.opened, running.reverse);
  }

  /** Brings the home screen's count of due words up to date with a lesson that is left unfinished. */
  async noteDue(): Promise<void> {
    if (this.noted !== (this.current?.view.last ?? null)) await this.progress();
  }

  /** Once every word has been right, practice starts over. */
  private unpractised({ words }: Progress): readonly WordProgress[] {
    for (const [front] of this.current?.view.practice ? this.current.rightAtOnce : [])
      this.practised.add(front);
    const left = words.filter(({ front }) => !this.practised.has(front));
    if (left.length === 0) this.practised.clear();
    return left.length > 0 ? left : words;
  }

  private async measure(learner: Learner, opened: OpenDeck, reverse: boolean): Promise<Progress> {
    const progress = await learner.progress(opened.deck, reverse);
    // The home screen counts the direction that the list's page will open with.
    if (reverse === this.styleOf(opened.source?.path ?? '').reverse)
      this.decks.noteDue(opened, dueDatesOf(progress));
    return progress;
  }

  /** From the log as it is now, since another window may have added to it. */
  private async loadLearner(): Promise<Learner> {
    const { Learner } = await import('../learning/learner');
    const learner = await Learner.load(this.store, this.world.lessonDay(), this.world.noise());
    if (learner.fromTheFuture > 0 && !this.hasToldOfFuture)
      this.notify(setAsideLine(learner.fromTheFuture));
    this.hasToldOfFuture ||= learner.fromTheFuture > 0;
    return learner;
  }
}

/** The reading that the list has for a word and left out of its faces, such as its kana. */
function pronunciationsOf(
  { deck, list }: OpenDeck,
  reverse: boolean,
): (word: Pair) => string | null {
  return (word) => {
    if (!list?.pronunciations?.length) return null;
    const [front, back] = reverse ? word.toReversed() : word;
    return (
      list.pronunciations[deck.pairs.findIndex((pair) => pair[0] === front && pair[1] === back)] ||
      null
    );
  };
}
