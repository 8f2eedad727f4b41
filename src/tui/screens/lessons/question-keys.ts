// The keys at a question: choosing, writing, and going on after a miss.
import { stepFrom } from '../../../engine/size';
import { canOverrule } from '../../../learning/verdict';
import type { Question } from '../../../learning/question';
import { DO_NOT_KNOW } from '../../../messages/lesson';
import type { Binding, Context, Step } from '../../screen';
import { editKeys, EMPTY_FIELD, textOf } from '../field';
import { arrowKeys } from '../keys';
import { layOutCheck } from './check-layout';
import { isHeld, isWritten, type State } from './state';
import { NOT_TYPING } from './typing';

export const withoutAnswer = (state: State): State => ({
  ...state,
  ...NOT_TYPING,
  verdict: null,
  cursor: 0,
  field: EMPTY_FIELD,
});

/** What a click on an answer or a button does, or Enter on it. */
export function choose(state: State, asked: Question, cursor: number): Step<State> {
  if (isHeld(state))
    return canOverrule(state.verdict) && cursor === 1
      ? { effects: [{ type: 'overrule' }] }
      : { state: withoutAnswer(state) };
  const written = isWritten(asked) && cursor === 0 ? textOf(state.field) : null;
  return {
    state: { ...withoutAnswer(state), asked, cursor: isWritten(asked) ? 0 : cursor },
    effects: [{ type: 'answer', given: cursor < asked.answers.length ? cursor : written }],
  };
}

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

const choosingKeys = (state: State, question: Question, context: Context): Binding<State>[] => [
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
    run: () => choose(state, question, state.cursor),
  },
  {
    keys: question.answers.map((_, index) => String(index + 1)),
    hint: [`1-${question.answers.length}`, 'answer'],
    inert: true,
    run: (key) => choose(state, question, Number(key) - 1),
  },
  {
    keys: ['0'],
    help: ['0', DO_NOT_KNOW],
    run: () => choose(state, question, question.answers.length),
  },
];

const writingKeys = (state: State, question: Question): Binding<State>[] => [
  {
    keys: ['enter'],
    hint: ['enter', textOf(state.field).trim() === '' ? DO_NOT_KNOW : 'check'],
    run: () => choose(state, question, 0),
  },
  ...editKeys(state.field, (field) => ({ state: { ...state, field } })),
];

function heldKeys(state: State, question: Question): Binding<State>[] {
  const mayOverrule = canOverrule(state.verdict);
  const enter: Binding<State> = {
    keys: ['enter', ' '],
    hint: ['enter', mayOverrule && state.cursor === 1 ? 'count it' : 'go on'],
    run: () => choose(state, question, state.cursor),
  };
  if (!mayOverrule) return [enter];
  return [
    enter,
    arrowKeys(() => ({ state: { ...state, cursor: 1 - state.cursor } })),
    { keys: ['+'], hint: ['+', 'I was right'], run: () => choose(state, question, 1) },
  ];
}

export function questionKeys(state: State, question: Question, context: Context): Binding<State>[] {
  if (isHeld(state)) return heldKeys(state, question);
  return (isWritten(question) ? writingKeys : choosingKeys)(state, question, context);
}
