import type { OpenDeck } from '../decks/open';
import type { Learner } from '../learning/learner';
import type { Lesson } from '../learning/lesson';
import { Practice } from '../learning/practice';
import type { Verdict } from '../learning/verdict';
import { setAsideLine } from '../messages/notices';
import {
  dueDatesOf,
  USUAL_STYLE,
  type LessonOptions,
  type LessonStyle,
  type Progress,
} from '../records/progress';
import type { Store } from '../storage/store';
import type { DeckLibrary } from './deck-library';
import type { Photos } from './photos';
import type { World } from './world';

/** The lesson under way, and the progress with any list. The scheduler is loaded at first use. */
export class Lessons {
  private running: { lesson: Lesson; learner: Learner } | null = null;
  /** The last answer that the noted due dates include. */
  private noted: Verdict | null = null;
  private readonly practice = new Practice();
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
    return this.measure(await this.loadLearner(opened, reverse));
  }

  async start(opened: OpenDeck, options: LessonOptions): Promise<Lesson> {
    this.decks.remember(opened);
    const learner = await this.loadLearner(opened, options.reverse);
    const progress = await this.measure(learner);
    const { startLesson } = await import('../learning/start');
    const lesson = startLesson(learner, this.practice, progress, options, this.world.noise());
    this.photos.forLesson(opened.source);
    [this.running, this.noted] = [{ lesson, learner }, null];
    return lesson;
  }

  /** With the list of the current lesson, its answers so far included. */
  async progress(): Promise<Progress> {
    const { running } = this;
    if (!running) throw new Error('No lesson has been started.');
    this.noted = running.lesson.view.last;
    return this.measure(running.learner);
  }

  /** Brings the home screen's count of due words up to date with a lesson that is left unfinished. */
  async noteDue(): Promise<void> {
    if (this.noted !== (this.current?.view.last ?? null)) await this.progress();
  }

  /** The same, and counts the due words of lists that have changed. */
  async recountDue(): Promise<void> {
    await this.noteDue();
    for (const path of this.decks.listsToRecount()) {
      const opened = await this.decks.open(path);
      if (opened.ok) await this.progressWith(opened.value);
    }
  }

  private async measure(learner: Learner): Promise<Progress> {
    const progress = await learner.progress();
    this.decks.noteDue(learner.opened, dueDatesOf(progress));
    return progress;
  }

  /** From the log as it is now, since another window may have added to it. */
  private async loadLearner(opened: OpenDeck, reverse: boolean): Promise<Learner> {
    const { Learner } = await import('../learning/learner');
    const learner = await Learner.load(this.store, this.world.lessonDay(), opened, reverse);
    if (learner.fromTheFuture > 0 && !this.hasToldOfFuture)
      this.notify(setAsideLine(learner.fromTheFuture, 'answer'));
    this.hasToldOfFuture ||= learner.fromTheFuture > 0;
    return learner;
  }
}
