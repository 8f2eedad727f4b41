import type { OpenDeck } from '../decks/open';
import type { Learner, LessonOptions } from '../learning/learner';
import type { Lesson } from '../learning/lesson';
import { dueDatesOf, type Progress } from '../records/progress';
import type { Store } from '../storage/store';
import type { DeckLibrary } from './deck-library';
import type { Photos } from './photos';
import type { World } from './world';

/** The lesson under way, and the progress with any list. The scheduler is loaded at first use. */
export class Lessons {
  private running: { lesson: Lesson; learner: Learner; opened: OpenDeck } | null = null;
  /** How many words had been asked when the due dates were last noted. */
  private noted = 0;

  constructor(
    private readonly store: Store,
    private readonly world: World,
    private readonly decks: DeckLibrary,
    private readonly photos: Photos,
  ) {}

  get current(): Lesson | null {
    return this.running?.lesson ?? null;
  }

  async progressWith(opened: OpenDeck): Promise<Progress> {
    return this.measure(await this.loadLearner(), opened);
  }

  async start(opened: OpenDeck, options: LessonOptions): Promise<Lesson> {
    this.decks.remember(opened);
    const learner = await this.loadLearner();
    const progress = await this.measure(learner, opened);
    const lesson = learner.lesson(progress, {
      ...options,
      seed: options.seed ?? this.world.noise(),
    });
    this.photos.forLesson(opened.source);
    [this.running, this.noted] = [{ lesson, learner, opened }, 0];
    return lesson;
  }

  /** With the list of the current lesson, its answers so far included. */
  async progress(): Promise<Progress> {
    const { running } = this;
    if (!running) throw new Error('No lesson has been started.');
    this.noted = running.lesson.view.asked;
    return this.measure(running.learner, running.opened);
  }

  /** Brings the home screen's count of due words up to date with a lesson that is left unfinished. */
  async noteDue(): Promise<void> {
    if (this.noted < (this.current?.view.asked ?? 0)) await this.progress();
  }

  private async measure(learner: Learner, opened: OpenDeck): Promise<Progress> {
    const progress = await learner.progress(opened.deck);
    this.decks.noteDue(opened, dueDatesOf(progress));
    return progress;
  }

  /** From the log as it is now, since another window may have added to it. */
  private async loadLearner(): Promise<Learner> {
    const { Learner } = await import('../learning/learner');
    return Learner.load(this.store, () => this.world.today());
  }
}
