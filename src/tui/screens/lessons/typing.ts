// An answer that is typed at a question with choices. Its characters must not act as keys.
import type { Binding, Context, Step } from '../../screen';
import { quitKey } from '../keys';
import type { State } from './state';

/** A `q` that another character follows within this time was the start of a word. */
const QUIT_AFTER_MS = 350;

export const NOT_TYPING = { isTyping: false, quitAt: null } as const;

export const afterText = (state: State, text: string): Step<State> =>
  state.isTyping || /\p{L}/u.test(text)
    ? { state: { ...state, isTyping: true, quitAt: null } }
    : {};

export const clearKey = (state: State): Binding<State> => ({
  keys: ['enter', 'escape'],
  hint: ['enter', 'go on'],
  run: () => ({ state: { ...state, ...NOT_TYPING } }),
});

export const slowQuitKey = (state: State, { now }: Context): Binding<State> => ({
  ...quitKey,
  run: () => ({ state: { ...state, isTyping: true, quitAt: now + QUIT_AFTER_MS } }),
});

export const msUntilQuit = ({ quitAt }: State, { now }: Context): number =>
  quitAt === null ? Infinity : Math.max(0, quitAt - now);

export const afterTick = (state: State, context: Context): Step<State> =>
  msUntilQuit(state, context) > 0
    ? {}
    : { state: { ...state, ...NOT_TYPING }, effects: [{ type: 'quit' }] };
