import type { Verdict } from '../../../learning/verdict';
import type { Question } from '../../../learning/question';
import type { LessonOptions, Progress } from '../../../records/progress';
import type { DeckInfo } from '../../../records/setup';
import { fieldOf, type Field } from '../../kit/field';
import { present, type Context, type Step } from '../../screen';

/** The lesson itself is the session's, and comes with the context. */
export interface State {
  readonly deck: DeckInfo;
  readonly options: LessonOptions;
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
}

/** An answer that was not quite right stays on the screen until the learner goes on. */
export const isHeld = ({ verdict }: State): boolean => verdict !== null && !verdict.right;

export const isWritten = (question: Question | null): boolean => question?.answers.length === 0;

export function shownQuestion(state: State, { lesson }: Context): Question | null {
  const { step } = present(lesson);
  if (isHeld(state)) return state.asked;
  return step.kind === 'check' ? step.question : null;
}

export const NOT_TYPING = { isTyping: false, quitAt: null } as const;

export const withoutAnswer = (state: State): State => ({
  ...state,
  ...NOT_TYPING,
  verdict: null,
  field: fieldOf(),
});

export const goOn = (state: State): Step<State> => ({ state: withoutAnswer(state), focus: 0 });

/** `given` is a choice from 0, a written answer, or null for "I do not know". */
export const answer = (
  state: State,
  asked: Question,
  given: number | string | null,
): Step<State> => ({
  state: { ...withoutAnswer(state), asked },
  effects: [{ type: 'answer', given }],
});
