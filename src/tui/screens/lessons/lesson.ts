// A lesson: check, meet, play and check again. The steps themselves are in the learning layer.
import type { LessonOptions } from '../../../records/progress';
import type { DeckInfo } from '../../../records/setup';
import type { Message } from '../../message';
import {
  present,
  type Binding,
  type Context,
  type OpenScreen,
  type Screen,
  type Step,
} from '../../screen';
import { joinScenes } from '../../scene/scene';
import { EMPTY_FIELD, insert } from '../field';
import { lessonHelpKey } from '../help';
import { quitKey } from '../keys';
import { cutsText, readWholeKey } from '../lists/read-whole';
import { doneKeys } from './done-keys';
import { choose, questionKeys, withoutAnswer } from './question-keys';
import { isHeld, isWritten, shownQuestion, type State } from './state';
import { afterText, afterTick, clearKey, msUntilQuit, NOT_TYPING, slowQuitKey } from './typing';
import { lessonFrame, stepScene, wholeText } from './view';

const playKey: Binding<never> = {
  keys: ['enter', ' '],
  hint: ['enter', 'play'],
  run: () => ({ effects: [{ type: 'deal-lesson-game' }] }),
};

/** Not a letter, since any letter can be the start of an answer. */
const undoKey = (state: State): Binding<State> => ({
  keys: ['ctrl-r'],
  hint: ['ctrl-r', 'undo'],
  help: ['ctrl-r', 'take back the last answer'],
  run: () => ({ state: { ...withoutAnswer(state), summary: null }, effects: [{ type: 'undo' }] }),
});

const isWriting = (state: State, context: Context) =>
  !isHeld(state) && isWritten(shownQuestion(state, context));

function lessonKeys(state: State, context: Context, isCut = false): Binding<State>[] {
  const { step, last } = present(context.lesson);
  const question = shownQuestion(state, context);
  const text = wholeText(state, context);
  const afterQuestions = step.kind === 'meet' ? [playKey] : doneKeys(state, context);
  return [
    ...(question ? questionKeys(state, question, context) : afterQuestions),
    ...(last ? [undoKey(state)] : []),
    ...(text.length > 0 ? [readWholeKey('tab', text, isCut)] : []),
    // Every answer is already stored, so leaving needs no question.
    {
      keys: question ? ['escape'] : ['escape', 'n'],
      hint: ['esc', 'home'],
      help: ['esc', 'leave the lesson'],
      run: () => ({ close: true }),
    },
    ...(isWriting(state, context)
      ? []
      : [lessonHelpKey, question ? slowQuitKey(state, context) : quitKey]),
  ];
}

function update(state: State, message: Message, context: Context): Step<State> {
  const question = shownQuestion(state, context);
  const effects =
    context.lesson?.step.kind === 'done' ? ([{ type: 'sum-up-lesson' }] as const) : [];
  switch (message.type) {
    case 'shown':
      return { effects };
    case 'answered': {
      const { verdict } = message;
      return { state: { ...state, verdict, cursor: verdict.right ? 0 : state.cursor }, effects };
    }
    case 'lesson-summed-up':
      return { state: { ...state, summary: message } };
    case 'select':
      return question ? choose(state, question, message.index) : {};
    case 'text':
      if (isWriting(state, context))
        return { state: { ...state, field: insert(state.field, message.text, message.pasted) } };
      return question ? afterText(state, message.text) : {};
    case 'tick':
      return afterTick(state, context);
    case 'refused':
      return { state: { ...state, error: message.reason } };
    default:
      return {};
  }
}

const lesson: Screen<State> = {
  name: 'lesson',
  update,
  needs: () => ({ width: 40, height: 12 }),
  takesText: ({ isTyping }) => isTyping,
  wakeIn: msUntilQuit,
  // Some type the right answer once more after a miss, and their Enter then goes on.
  keys: (state, context) =>
    state.isTyping
      ? [clearKey(isHeld(state) ? withoutAnswer(state) : state)]
      : lessonKeys(state, context),

  view(state, context) {
    // The hints stay as they are while a `q` waits.
    const isTyping = state.isTyping && state.quitAt === null;
    const scene = stepScene(state, context);
    const keys = isTyping
      ? lesson.keys(state, context)
      : lessonKeys(state, context, cutsText(scene, context.glyphs));
    return joinScenes(scene, lessonFrame(state, keys, context));
  },
};

export function openLesson(deck: DeckInfo, options: LessonOptions): OpenScreen {
  const state: State = {
    deck,
    options,
    cursor: 0,
    field: EMPTY_FIELD,
    asked: null,
    verdict: null,
    summary: null,
    error: null,
    ...NOT_TYPING,
  };
  return { screen: lesson, state };
}
