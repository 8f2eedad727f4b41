// A lesson: check, meet, play and check again. The steps themselves are in the learning layer.
import type { Pair } from '../../../engine/deck';
import type { LessonStep } from '../../../learning/lesson';
import { withPronunciation, wordLine } from '../../../messages/lesson';
import type { LessonOptions } from '../../../records/progress';
import type { DeckInfo } from '../../../records/setup';
import { fieldOf } from '../../kit/field';
import { hinted } from '../../kit/keys';
import { page } from '../../kit/page';
import type { Parts } from '../../kit/part';
import type { Message } from '../../message';
import { meter } from '../../scene/charts';
import { clamp } from '../../scene/geometry';
import type { Line, Span } from '../../scene/scene';
import {
  ask,
  present,
  type Binding,
  type Context,
  type OpenScreen,
  type Screen,
  type Step,
  type View,
} from '../../screen';
import { checkParts } from './check-view';
import { doneParts } from './done-view';
import { LESSON_HELP } from './help';
import { meetParts } from './meet-view';
import { isHeld, isWritten, NOT_TYPING, shownQuestion, withoutAnswer, type State } from './state';
import { afterText, afterTick, clearKey, msUntilQuit, slowQuitKey } from './typing';
import { writeParts } from './write-view';

/** Not a letter, since any letter can be the start of an answer. */
const undoKey = (state: State): Binding<State> =>
  hinted(
    'ctrl-r',
    'undo',
    () => ({
      state: { ...withoutAnswer(state), summary: null },
      focus: 0,
      effects: [{ type: 'undo' }],
    }),
    'take back the last answer',
  );

function update(state: State, message: Message, context: Context): Step<State> {
  const effects = context.lesson?.step.kind === 'done' ? [ask('lessonSummary')] : [];
  switch (message.type) {
    case 'shown':
      return { effects };
    case 'answered': {
      const { verdict } = message;
      return { state: { ...state, verdict }, focus: verdict.right ? 0 : context.focus, effects };
    }
    case 'lessonSummary':
      return { state: { ...state, summary: message.value } };
    case 'tick':
      return afterTick(state, context);
    default:
      return {};
  }
}

const wordsToMeet = ({ words, pronunciations }: Extract<LessonStep, { kind: 'meet' }>): Pair[] =>
  words.map((word, index) => withPronunciation(word, pronunciations[index]));

function stepParts(state: State, context: Context): Parts<State> {
  const { step } = present(context.lesson);
  const question = shownQuestion(state, context);
  if (question) return (isWritten(question) ? writeParts : checkParts)(state, question, context);
  return step.kind === 'meet' ? meetParts(wordsToMeet(step), context) : doneParts(state, context);
}

/** The list's own words on the page, uncut. */
function wholeText(state: State, context: Context): Span[] {
  const { step, missed } = present(context.lesson);
  const question = shownQuestion(state, context);
  if (!question)
    return (step.kind === 'meet' ? wordsToMeet(step) : missed).map((word) => ({
      text: wordLine(word),
    }));
  const verdict = isHeld(state) ? state.verdict : null;
  const answer = verdict && withPronunciation(verdict.word, verdict.pronunciation)[1];
  return [
    { text: question.word, tone: 'strong' },
    ...(verdict?.typed ? [{ text: `You wrote: ${verdict.typed}` }] : []),
    ...(answer ? [{ text: `Answer: ${answer}` }] : []),
    ...question.answers.map((text, index) => ({ text: `${index + 1}. ${text}` })),
  ];
}

function progressBar({ lesson, window, glyphs }: Context): Line {
  const { finished, total } = present(lesson);
  const width = clamp(Math.floor(window.width / 4), 8, 50);
  return total === 0
    ? []
    : [...meter(finished, total, width, glyphs), { text: ` ${finished}/${total}`, tone: 'quiet' }];
}

function view(state: State, context: Context): View<State> {
  const { deck, step, last, practice } = present(context.lesson);
  const question = shownQuestion(state, context);
  const isWriting = !isHeld(state) && isWritten(question);
  const isAgain = step.kind === 'check' && step.again && !isHeld(state);
  // Every answer is already stored, so leaving needs no question.
  const leave = hinted('esc', 'home', () => ({ close: true }), 'leave the lesson');
  const shown = page(
    context,
    {
      title: practice ? 'Practice' : 'Lesson',
      details: isAgain ? [deck, 'once more'] : [deck],
      corner: progressBar(context),
      widest: 160,
      keys: [state.isTyping && state.quitAt === null && clearKey(state), last && undoKey(state)],
      back: { ...leave, keys: question ? ['escape'] : ['escape', 'n'] },
      quit: question ? slowQuitKey(state) : undefined,
      help: LESSON_HELP,
      whole: ['tab', wholeText(state, context)],
    },
    stepParts(state, context),
  );
  if (isWriting || !question) return shown;
  const onText = (text: string) => afterText(state, text);
  return state.isTyping
    ? { ...shown, keys: [clearKey(state)], takesText: () => true, onText }
    : { ...shown, onText };
}

const screen: Screen<State> = {
  name: 'lesson',
  update,
  view,
  needs: () => ({ width: 40, height: 12 }),
  wakeIn: msUntilQuit,
};

export function openLesson(deck: DeckInfo, options: LessonOptions): OpenScreen {
  const state: State = {
    deck,
    options,
    field: fieldOf(),
    asked: null,
    verdict: null,
    summary: null,
    ...NOT_TYPING,
  };
  return { screen, state };
}
