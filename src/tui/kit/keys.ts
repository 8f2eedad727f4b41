// Keys that many screens share.
import type { Effect } from '../effects/effect';
import type { Binding, Hint, Step } from '../screen';

/** These work on every screen, and never wait their turn. */
export const CONTROL_KEYS: readonly { help: readonly [string, string]; effect: Effect }[] = [
  { help: ['ctrl-c', 'quit at once'], effect: { type: 'exit', status: 130 } },
  { help: ['ctrl-z', 'back to the shell for now'], effect: { type: 'suspend' } },
  { help: ['ctrl-l', 'draw the screen again'], effect: { type: 'redraw' } },
];

/** A key that the hint line names. The help has room for more words. */
export const hinted = <State = never>(
  key: string,
  purpose: string,
  run: () => Step<State>,
  inHelp = purpose,
): Binding<State> => ({ keys: [key], hint: [key, purpose], help: [key, inHelp], run });

/** The same key, named in the help alone. */
export const unhinted = <Key extends Hint>(key: Key): Key => ({
  ...key,
  hint: undefined,
  help: key.help ?? key.hint,
});

export const quitKey = hinted('q', 'quit', () => ({ effects: [{ type: 'quit' }] }));

/** `others` close the screen too, such as the key that opened it. */
export const backKey = (...others: string[]): Binding<never> => ({
  keys: ['escape', ...others],
  hint: ['esc', 'back'],
  run: () => ({ close: true }),
});

/** For a page with a text to send, since a terminal may refuse to copy it. */
export const selectKey = <State extends { readonly isSelectable: boolean }>(
  state: State,
): Binding<State> =>
  hinted('m', state.isSelectable ? 'click again' : 'select by mouse', () => ({
    state: { ...state, isSelectable: !state.isSelectable },
  }));

const UP = ['up', 'k', 'wheel-up'];
const DOWN = ['down', 'j', 'wheel-down'];
const LEFT = ['left', 'h'];
const RIGHT = ['right', 'l'];

const directionOf = (key: string, back: string[], on: string[]): number =>
  Number(on.includes(key)) - Number(back.includes(key));

/** The arrows, the wheel, and the letters that vi has. With a `purpose`, the player is told of them. */
export const arrowKeys = <State>(
  move: (right: number, down: number) => Step<State>,
  purpose?: string,
): Binding<State> => ({
  keys: [...LEFT, ...RIGHT, ...UP, ...DOWN],
  ...(purpose && {
    hint: ['arrows', purpose],
    help: ['arrows', `${purpose} (or h j k l)`],
    inert: true,
  }),
  run: (key) => move(directionOf(key, LEFT, RIGHT), directionOf(key, UP, DOWN)),
});

export const tabKeys = <State>(move: (step: number) => Step<State>): Binding<State> => ({
  keys: ['tab', 'shift-tab'],
  run: (key) => move(key === 'tab' ? 1 : -1),
});

/** The keys that go through a list or a text. `move` gets a number of rows, and keeps within it. */
export function scrollKeys<State = never>(
  page: number,
  move: (rows: number) => Step<State>,
): Binding<State> {
  const jumps: Record<string, number> = {
    'page-up': -page,
    'page-down': page,
    home: -Infinity,
    end: Infinity,
  };
  return {
    keys: [...DOWN, ...UP, ...Object.keys(jumps)],
    run: (key) => move(jumps[key] ?? directionOf(key, UP, DOWN)),
  };
}
