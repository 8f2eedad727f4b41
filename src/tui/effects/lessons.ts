// Runs a lesson, and reads a list's progress. The scheduler is loaded when it is first needed.
import type { Deck } from '../../engine/deck';
import { accept, refuse, type Result } from '../../engine/result';
import type { OpenDeck } from '../../decks/open';
import type { Learner } from '../../learning/learner';
import type { Lesson } from '../../learning/lesson';
import { dueNow } from '../../records/progress';
import type { LessonRequest } from '../../session/opening';
import type { ChooseShape, Session } from '../../session/session';
import type { Answer, LessonState } from '../message';
import { openedChoice, type DeckChoice } from '../plan';
import { openChoice, takeIntoUse } from './lists';

interface Running {
  readonly learner: Learner;
  readonly lesson: Lesson;
  readonly deck: Deck;
}

export class LessonEffects {
  private learner: Learner | null = null;
  private running: Running | null = null;

  constructor(
    private readonly session: Session,
    private readonly usualWish: LessonRequest,
    private readonly chooseShape: ChooseShape,
    private readonly notify: (notice: string) => void,
  ) {}

  async progress(choice: DeckChoice): Promise<Answer> {
    const opened = await this.open(choice);
    if (!opened.ok) return { type: 'refused', reason: opened.error };
    const learner = await this.loadLearner();
    return {
      type: 'progress',
      deck: openedChoice(opened.value),
      progress: learner.progress(opened.value.deck),
    };
  }

  /** A list that cannot be read has no count, and says why only when it is chosen. */
  async countDue(choice: DeckChoice): Promise<Answer | undefined> {
    const answer = await this.progress(choice);
    return answer.type === 'progress'
      ? { type: 'due', key: choice.key, words: dueNow(answer.progress) }
      : undefined;
  }

  async start(choice: DeckChoice, wish: Partial<LessonRequest> = {}): Promise<Answer> {
    const opened = await this.open(choice);
    if (!opened.ok) return { type: 'refused', reason: opened.error };
    const { deck } = opened.value;
    takeIntoUse(this.session, opened.value, this.notify);

    const learner = await this.loadLearner();
    const { seed, ...amount } = { ...this.usualWish, ...wish };
    const lesson = learner.lesson(learner.progress(deck), {
      ...amount,
      seed: seed ?? this.session.world.noise(),
    });
    this.running = { learner, lesson, deck };
    return {
      type: 'lesson-started',
      deck: openedChoice(opened.value),
      lesson: stateOf(this.running),
    };
  }

  answer(index: number | null): Answer | undefined {
    if (!this.running) return undefined;
    const verdict = this.running.lesson.answer(index);
    return { type: 'lesson-changed', verdict, lesson: stateOf(this.running) };
  }

  dealGame(): Answer | undefined {
    if (!this.running) return undefined;
    const game = this.session.startUnrecorded(this.running.lesson.dealGame(), this.chooseShape);
    return { type: 'lesson-game', view: game.view };
  }

  endGame(): Answer | undefined {
    if (!this.running) return undefined;
    this.running.lesson.endGame();
    return { type: 'lesson-changed', verdict: null, lesson: stateOf(this.running) };
  }

  private async open(choice: DeckChoice): Promise<Result<OpenDeck>> {
    const opened = await openChoice(this.session, choice);
    if (!opened.ok) return opened;
    const objection = this.session.objectionToLesson(opened.value.deck);
    return objection ? refuse(objection) : accept(opened.value);
  }

  private async loadLearner(): Promise<Learner> {
    const { Learner } = await import('../../learning/learner');
    return (this.learner ??= new Learner(this.session.store, () => this.session.world.today()));
  }
}

const stateOf = ({ learner, lesson: { view }, deck }: Running): LessonState => ({
  view,
  progress: view.step.kind === 'done' ? learner.progress(deck) : null,
});
