// A lesson: check, meet, play and check again. The steps themselves are in the learning layer.
import { stepFrom } from '../../../engine/size';
import type { Question } from '../../../learning/question';
import { DO_NOT_KNOW } from '../../../messages/lesson';
import { metToday, NEW_WORDS_A_DAY } from '../../../records/progress';
import { withCards, type Choices, type DeckInfo } from '../../../records/setup';
import type { Message } from '../../message';
import {
  present,
  type Binding,
  type Context,
  type OpenScreen,
  type Screen,
  type Step,
} from '../../screen';
import { helpKey } from '../help';
import { arrowKeys, quitKey } from '../keys';
import { cutsText, readWholeKey } from '../lists/read-whole';
import { layOutCheck } from './check-layout';
import { openLearn } from './learn';
import { isHeld, shownQuestion, type State } from './state';
import { afterText, afterTick, clearKey, msUntilQuit, NOT_TYPING, slowQuitKey } from './typing';
import { lessonView, stepScene, wholeText } from './view';

const FREE_GAME_CARDS = 12;

const goOn = (state: State): Step<State> => ({
  state: { ...state, ...NOT_TYPING, verdict: null, cursor: 0 },
});

const answer = (state: State, asked: Question, cursor: number): Step<State> => ({
  state: { ...state, ...NOT_TYPING, cursor, asked },
  effects: [{ type: 'answer', index: cursor < asked.answers.length ? cursor : null }],
});

/** "I do not know" lies below the last row. */
function moveCursor(
  { cursor }: State,
  question: Question,
  right: number,
  down: number,
  { window }: Context,
): number {
  const grid = { cards: question.answers.length, columns: layOutCheck(question, window).columns };
  if (cursor === grid.cards) return right + down < 0 ? cursor - 1 : 0;
  const below = cursor + down * grid.columns;
  return below < 0 || below >= grid.cards ? grid.cards : stepFrom(grid, cursor, right, down);
}

const checkKeys = (state: State, question: Question, context: Context): Binding<State>[] => [
  {
    ...arrowKeys<State>((right, down) => ({
      state: { ...state, cursor: moveCursor(state, question, right, down, context) },
    })),
    help: ['arrows', 'move (or h j k l)'],
  },
  {
    keys: ['enter', ' '],
    hint: ['enter', 'choose'],
    help: ['enter', 'choose the answer at the cursor'],
    run: () => answer(state, question, state.cursor),
  },
  {
    keys: question.answers.map((_, index) => String(index + 1)),
    hint: question.answers.length > 1 ? [`1-${question.answers.length}`, 'answer'] : undefined,
    inert: true,
    run: (key) => answer(state, question, Number(key) - 1),
  },
  {
    keys: ['0'],
    help: ['0', DO_NOT_KNOW],
    run: () => answer(state, question, question.answers.length),
  },
];

function doneKeys({ deck, summary }: State, context: Context): Binding<State>[] {
  if (!summary) return [];
  const { progress } = summary;
  const options = { ...context.lessonOptions, newWords: metToday(progress) + NEW_WORDS_A_DAY };
  const cards = Math.min(FREE_GAME_CARDS, deck.cards);
  const choices: Choices = { ...withCards(context.choices, cards), deck, seats: 1, reveal: 'each' };
  const more: Binding<State> = {
    keys: ['m'],
    hint: ['m', 'more new words'],
    help: ['m', 'a lesson with more new words'],
    run: () => ({ effects: [{ type: 'start-lesson', key: deck.key, options }] }),
  };
  return [
    ...(progress.unseen > 0 ? [more] : []),
    {
      keys: ['g'],
      hint: ['g', 'free game'],
      help: ['g', 'a game with this list'],
      run: () => ({ effects: [{ type: 'start', choices, remember: false }] }),
    },
    {
      keys: ['s', 'enter'],
      help: ['enter s', 'your progress with this list'],
      run: () => ({ close: true, open: openLearn([deck], deck) }),
    },
  ];
}

function stepKeys(state: State, context: Context): Binding<State>[] {
  const { step } = present(context.lesson);
  const enter = (purpose: string, next: Step<State>): Binding<State>[] => [
    { keys: ['enter', ' '], hint: ['enter', purpose], run: () => next },
  ];
  if (isHeld(state)) return enter('go on', goOn(state));
  if (step.kind === 'check') return checkKeys(state, step.question, context);
  if (step.kind === 'meet') return enter('play', { effects: [{ type: 'deal-lesson-game' }] });
  return doneKeys(state, context);
}

function lessonKeys(state: State, context: Context): Binding<State>[] {
  const isAsking = shownQuestion(state, context) !== null;
  const text = wholeText(state, context);
  const isCut = cutsText(stepScene(state, context), context.glyphs);
  return [
    ...stepKeys(state, context),
    ...(text.length > 0 ? [readWholeKey('tab', text, isCut)] : []),
    // Every answer is already stored, so leaving needs no question.
    {
      keys: isAsking ? ['escape'] : ['escape', 'n'],
      hint: ['esc', 'home'],
      help: ['esc', 'leave the lesson'],
      run: () => ({ close: true }),
    },
    helpKey,
    isAsking ? slowQuitKey(state, context) : quitKey,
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
      return isHeld(state) || !question ? goOn(state) : answer(state, question, message.index);
    case 'text':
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
  keys: (state, context) => (state.isTyping ? [clearKey(state)] : lessonKeys(state, context)),

  view(state, context) {
    // The hints stay as they are while a `q` waits.
    const keys = state.quitAt === null ? lesson.keys(state, context) : lessonKeys(state, context);
    return lessonView(state, keys, context);
  },
};

export function openLesson(deck: DeckInfo): OpenScreen {
  const state: State = {
    deck,
    cursor: 0,
    asked: null,
    verdict: null,
    summary: null,
    error: null,
    ...NOT_TYPING,
  };
  return { screen: lesson, state };
}
