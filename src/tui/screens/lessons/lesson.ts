// A lesson: check, meet, play and check again. The steps themselves are in the learning layer.
import { sizeFor, stepFrom } from '../../../engine/size';
import type { Question } from '../../../learning/question';
import { metToday, NEW_WORDS_A_DAY } from '../../../records/progress';
import type { LessonState, Message } from '../../message';
import type { DeckChoice } from '../../plan';
import type { Binding, Context, OpenScreen, Screen, Step } from '../../screen';
import { openBoard } from '../board/board';
import { helpKey } from '../help';
import { arrowKeys, quitKey } from '../keys';
import { answerGrid } from './check-view';
import { openLearn } from './learn';
import { isHeld, shownQuestion, type State } from './state';
import { lessonArea, lessonView } from './view';

const FREE_GAME_CARDS = 12;

const goOn = (state: State): Step<State> => ({ state: { ...state, answered: null, cursor: 0 } });

const answer = (state: State, { answers }: Question, cursor: number): Step<State> => ({
  state: { ...state, cursor },
  effects: [{ type: 'answer', index: cursor < answers.length ? cursor : null }],
});

/** "I do not know" lies below the last row. */
function moveCursor(
  { cursor }: State,
  question: Question,
  right: number,
  down: number,
  { window }: Context,
): number {
  const grid = answerGrid(question, lessonArea(window));
  if (cursor === grid.cards) return right + down < 0 ? cursor - 1 : 0;
  const below = cursor + down * grid.columns;
  return below < 0 || below >= grid.cards ? grid.cards : stepFrom(grid, cursor, right, down);
}

const checkKeys = (state: State, question: Question, context: Context): Binding<State>[] => [
  ...arrowKeys((right, down) => ({
    state: { ...state, cursor: moveCursor(state, question, right, down, context) },
  })),
  {
    keys: ['enter', ' '],
    hint: ['enter', 'choose'],
    run: () => answer(state, question, state.cursor),
  },
  {
    keys: question.answers.map((_, index) => String(index + 1)),
    run: (key) => answer(state, question, Number(key) - 1),
  },
  { keys: ['0'], run: () => answer(state, question, question.answers.length) },
];

function doneKeys({ deck, progress }: State, { plan }: Context): Binding<State>[] {
  if (!progress) return [];
  const wish = { newWords: metToday(progress) + NEW_WORDS_A_DAY };
  const size = sizeFor(Math.min(FREE_GAME_CARDS, deck.cards));
  const game = {
    deck,
    setup: { ...plan.setup, size, anyShape: true, seats: 1, reveal: 'each' },
  } as const;
  const more: Binding<State> = {
    keys: ['m'],
    hint: ['m', 'more new words'],
    run: () => ({ effects: [{ type: 'start-lesson', deck, wish }] }),
  };
  return [
    ...(progress.unseen > 0 ? [more] : []),
    {
      keys: ['g'],
      hint: ['g', 'free game'],
      run: () => ({ effects: [{ type: 'start', plan: game, remember: false }] }),
    },
    {
      keys: ['s', 'enter'],
      hint: ['s', 'progress'],
      run: () => ({ close: true, open: openLearn([deck], deck) }),
    },
  ];
}

function stepKeys(state: State, context: Context): Binding<State>[] {
  const { step } = state.view;
  if (isHeld(state)) return [{ keys: ['enter', ' '], run: () => goOn(state) }];
  if (step.kind === 'check') return checkKeys(state, step.question, context);
  if (step.kind === 'meet')
    return [{ keys: ['enter', ' '], run: () => ({ effects: [{ type: 'deal-lesson-game' }] }) }];
  return doneKeys(state, context).map((binding) => ({ ...binding, hint: undefined }));
}

function update(state: State, message: Message, context: Context): Step<State> {
  const question = shownQuestion(state);
  switch (message.type) {
    case 'lesson-changed': {
      const { lesson, verdict } = message;
      const answered = question && verdict && { question, verdict };
      return {
        state: {
          ...state,
          ...lesson,
          answered,
          cursor: verdict?.right === false ? state.cursor : 0,
        },
      };
    }
    case 'lesson-game':
      return { open: openBoard(message.view, context, true) };
    case 'select':
      return isHeld(state) || !question ? goOn(state) : answer(state, question, message.index);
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

  // Every answer is already stored, so leaving needs no question.
  keys: (state, context) => [
    ...stepKeys(state, context),
    { keys: ['escape', 'n'], hint: ['esc', 'home'], run: () => ({ close: true }) },
    helpKey,
    quitKey(context),
  ],

  view(state, context) {
    const answers = isHeld(state) ? 0 : (shownQuestion(state)?.answers.length ?? 0);
    const numbers = answers > 1 ? [{ keys: [], hint: [`1-${answers}`, 'answer'] } as const] : [];
    return lessonView(
      state,
      doneKeys(state, context),
      [...numbers, ...lesson.keys(state, context)],
      context,
    );
  },
};

export function openLesson(deck: DeckChoice, { view, progress }: LessonState): OpenScreen {
  const state: State = { deck, view, progress, cursor: 0, answered: null, error: null };
  return { screen: lesson, state };
}
