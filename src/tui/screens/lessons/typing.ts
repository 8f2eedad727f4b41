// An answer that is typed at a question with choices. Its characters must not act as keys.
import { quitKey } from '../../kit/keys';
import type { Binding, Context, Step } from '../../screen';
import { goOn, isHeld, NOT_TYPING, type State } from './state';

/** A `q` that another character follows within this time was the start of a word. */
const QUIT_AFTER_MS = 350;

export const afterText = (state: State, text: string): Step<State> =>
  state.isTyping || /\p{L}/u.test(text)
    ? { state: { ...state, isTyping: true, quitAt: null } }
    : {};

/** Some type the right answer once more after a miss, and their Enter then goes on. */
export const clearKey = (state: State): Binding<State> => ({
  keys: ['enter', 'escape'],
  hint: ['enter', 'go on'],
  run: () => (isHeld(state) ? goOn(state) : { state: { ...state, ...NOT_TYPING } }),
});

export const slowQuitKey = (state: State): Binding<State> => ({
  ...quitKey,
  run: (_, __, now) => ({ state: { ...state, isTyping: true, quitAt: now + QUIT_AFTER_MS } }),
});

export const msUntilQuit = ({ quitAt }: State, { now }: Context): number =>
  quitAt === null ? Infinity : Math.max(0, quitAt - now);

export const afterTick = (state: State, context: Context): Step<State> =>
  msUntilQuit(state, context) > 0
    ? {}
    : { state: { ...state, ...NOT_TYPING }, effects: [{ type: 'quit' }] };
