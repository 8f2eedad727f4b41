// A lesson's frame, around the page of its step.
import type { Pair } from '../../../engine/deck';
import type { LessonStep } from '../../../learning/lesson';
import { withReading, wordLine } from '../../../messages/lesson';
import { meter } from '../../scene/charts';
import { clamp } from '../../scene/geometry';
import { cutLine } from '../../scene/lines';
import { hintBar, textWidth, title, titleBar, type Hint } from '../../scene/page';
import { type Line, type Scene, type Span } from '../../scene/scene';
import { present, type Context } from '../../screen';
import { checkScene } from './check-view';
import { doneScene } from './done-view';
import { meetScene } from './meet-view';
import { isHeld, isWritten, shownQuestion, type State } from './state';
import { writeScene } from './write-view';

const wordsToMeet = ({ words, pronunciations }: Extract<LessonStep, { kind: 'meet' }>): Pair[] =>
  words.map((word, index) => withReading(word, pronunciations[index]));

export function stepScene(state: State, context: Context): Scene {
  const { step } = present(context.lesson);
  const question = shownQuestion(state, context);
  if (question) return (isWritten(question) ? writeScene : checkScene)(state, question, context);
  return step.kind === 'meet' ? meetScene(wordsToMeet(step), context) : doneScene(state, context);
}

/** The list's own words on the page, uncut. */
export function wholeText(state: State, context: Context): Span[] {
  const { step, missed } = present(context.lesson);
  const question = shownQuestion(state, context);
  if (!question)
    return (step.kind === 'meet' ? wordsToMeet(step) : missed).map((word) => ({
      text: wordLine(word),
    }));
  const verdict = isHeld(state) ? state.verdict : null;
  const answer = verdict && withReading(verdict.word, verdict.pronunciation)[1];
  return [
    { text: question.word, tone: 'strong' },
    ...(verdict?.typed ? [{ text: `You wrote: ${verdict.typed}` }] : []),
    ...(answer ? [{ text: `Answer: ${answer}` }] : []),
    ...question.answers.map((text, index) => ({ text: `${index + 1}. ${text}` })),
  ];
}

export function lessonFrame(state: State, hints: readonly Hint[], context: Context): Scene {
  const { window, glyphs } = context;
  const { deck, step, finished, total, practice } = present(context.lesson);
  const width = clamp(Math.floor(window.width / 4), 8, 50);
  const bar: Line =
    total === 0
      ? []
      : [
          ...meter(finished, total, width, glyphs),
          { text: ` ${finished}/${total}`, tone: 'quiet' },
        ];
  const isAgain = step.kind === 'check' && step.again && !isHeld(state);
  const heading = title(
    practice ? 'Practice' : 'Lesson',
    isAgain ? [deck, 'once more'] : [deck],
    glyphs,
  );
  return {
    labels: [
      ...titleBar(context, cutLine(heading, textWidth(window) - width - 10, glyphs.cut), bar),
      ...hintBar(hints, window),
    ],
  };
}
