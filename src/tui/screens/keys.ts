// Keys that several screens share.
import type { Effect } from '../effects/effect';
import type { Binding, Context, OpenScreen, Step } from '../screen';
import { openConfirm } from './confirm';

/** These work on every screen, and never wait their turn. */
export const CONTROL_KEYS: readonly { help: readonly [string, string]; effect: Effect }[] = [
  { help: ['ctrl-c', 'quit at once'], effect: { type: 'exit', status: 130 } },
  { help: ['ctrl-z', 'back to the shell for now'], effect: { type: 'suspend' } },
  { help: ['ctrl-l', 'draw the screen again'], effect: { type: 'redraw' } },
];

export const quitKey: Binding<never> = {
  keys: ['q'],
  hint: ['q', 'quit'],
  run: () => ({ effects: [{ type: 'quit' }] }),
};

const closeTableKey: Binding<never> = {
  keys: ['n'],
  hint: ['n', 'close the table'],
  run: () => ({
    open: openConfirm({
      question: 'Close the table?',
      detail: 'Your guests are sent away.',
      yes: 'close it',
      no: 'stay',
      effect: { type: 'close-table' },
    }),
  }),
};

/** For the host of a table: the line to send again while a seat is empty, and the way home. */
export function tableKeys({ table }: Context): Binding<never>[] {
  if (!table?.line) return [];
  const { line: text, players } = table;
  const copyKey: Binding<never> = {
    keys: ['c'],
    hint: ['c', 'copy the line'],
    run: () => ({ effects: [{ type: 'copy', text }] }),
  };
  const isSomeoneOut = players.some(({ name, isPresent }) => name !== null && !isPresent);
  return [...(isSomeoneOut ? [copyKey] : []), closeTableKey];
}

export const confirmQuit = (loss: string): OpenScreen =>
  openConfirm({
    question: `${loss} Quit anyway?`,
    yes: 'quit',
    no: 'stay',
    effect: { type: 'exit', status: 0 },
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

const DIRECTIONS: Readonly<Record<string, readonly [right: number, down: number]>> = {
  ...{ left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] },
  ...{ h: [-1, 0], l: [1, 0], k: [0, -1], j: [0, 1] },
};

/** The arrows, and the letters that vi has for them. With a `purpose`, the player is told of them. */
export const arrowKeys = <State>(
  move: (right: number, down: number) => Step<State>,
  purpose?: string,
): Binding<State> => ({
  keys: Object.keys(DIRECTIONS),
  ...(purpose && {
    hint: ['arrows', purpose],
    help: ['arrows', `${purpose} (or h j k l)`],
    inert: true,
  }),
  run: (key) => move(...(DIRECTIONS[key] ?? [0, 0])),
});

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
