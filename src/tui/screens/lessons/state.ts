import type { Verdict } from '../../../learning/lesson';
import type { Question } from '../../../learning/question';
import type { LessonState } from '../../message';
import type { DeckChoice } from '../../plan';

export interface State extends LessonState {
  readonly deck: DeckChoice;
  /** An answer, or one past the last for "I do not know". */
  readonly cursor: number;
  /** The question that was answered last, and how that went. */
  readonly answered: { readonly question: Question; readonly verdict: Verdict } | null;
  readonly error: string | null;
}

/** A wrong answer stays on the screen, with the right one marked, until the learner goes on. */
export const isHeld = ({ answered }: State): boolean => answered?.verdict.right === false;

export function shownQuestion(state: State): Question | null {
  const { step } = state.view;
  if (isHeld(state)) return state.answered?.question ?? null;
  return step.kind === 'check' ? step.question : null;
}
