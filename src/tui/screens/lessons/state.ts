import type { Verdict } from '../../../learning/verdict';
import type { Question } from '../../../learning/question';
import type { LessonOptions, Progress } from '../../../records/progress';
import type { DeckInfo } from '../../../records/setup';
import { present, type Context } from '../../screen';
import type { Field } from '../field';

/** The lesson itself is the session's, and comes with the context. */
export interface State {
  readonly deck: DeckInfo;
  readonly options: LessonOptions;
  /** An answer, or one past the last for "I do not know". At a written question, a button. */
  readonly cursor: number;
  readonly field: Field;
  /** The question that was answered last, and how that went. */
  readonly asked: Question | null;
  readonly verdict: Verdict | null;
  /** Known once the lesson is done, with the number of answers that could not be saved. */
  readonly summary: { readonly progress: Progress; readonly unsaved: number } | null;
  /** A letter that is no key was typed, so all characters are text until Enter or Esc. */
  readonly isTyping: boolean;
  /** When a `q` quits, unless more is typed. */
  readonly quitAt: number | null;
  readonly error: string | null;
}

/** An answer that was not quite right stays on the screen until the learner goes on. */
export const isHeld = ({ verdict }: State): boolean => verdict !== null && !verdict.right;

export const isWritten = (question: Question | null): boolean => question?.answers.length === 0;

export function shownQuestion(state: State, { lesson }: Context): Question | null {
  const { step } = present(lesson);
  if (isHeld(state)) return state.asked;
  return step.kind === 'check' ? step.question : null;
}
