// Keys that several screens share.
import type { Effect } from '../effects/effect';
import type { Binding, Context, Step } from '../screen';
import { openConfirm } from './confirm';

const EXIT = { type: 'exit', status: 0 } as const;

export const quitKey = ({ wouldLoseGame }: Context): Binding<never> => ({
  keys: ['q'],
  hint: ['q', 'quit'],
  run: () =>
    wouldLoseGame
      ? {
          open: openConfirm({
            question: 'This game is not saved. Quit anyway?',
            yes: 'quit',
            no: 'stay',
            effect: EXIT,
          }),
        }
      : { effects: [EXIT] },
});

/** A game that cannot be saved is given up only after a question. */
export function leaveFor<State>(
  state: State,
  effect: Effect,
  { wouldLoseGame }: Context,
): Step<State> {
  if (!wouldLoseGame) return { state, effects: [effect] };
  const question = 'The game you are in is not saved. Give it up?';
  return { state, open: openConfirm({ question, yes: 'give it up', no: 'keep it', effect }) };
}

/** `others` close the screen too, such as the key that opened it. */
export const backKey = (...others: string[]): Binding<never> => ({
  keys: ['escape', ...others],
  hint: ['esc', 'back'],
  run: () => ({ close: true }),
});

const DIRECTIONS = [
  { keys: ['left', 'h'], right: -1, down: 0 },
  { keys: ['right', 'l'], right: 1, down: 0 },
  { keys: ['up', 'k'], right: 0, down: -1 },
  { keys: ['down', 'j'], right: 0, down: 1 },
];

/** The arrows, and the letters that vi has for them. */
export const arrowKeys = <State>(
  move: (right: number, down: number) => Step<State>,
): Binding<State>[] =>
  DIRECTIONS.map(({ keys, right, down }) => ({ keys, run: () => move(right, down) }));

/** The keys that jump through a list. `move` gets a number of rows, and keeps within the list. */
export const jumpKeys = <State>(
  page: number,
  move: (rows: number) => Step<State>,
): Binding<State>[] =>
  Object.entries({ 'page-up': -page, 'page-down': page, home: -Infinity, end: Infinity }).map(
    ([key, rows]) => ({
      keys: [key],
      run: () => move(rows),
    }),
  );
