import type { Binding, Command } from '../keys';
import { flow, type Line } from './scene';

export const hint = (key: string, purpose: string, command?: Command): Line => [
  { text: key, tone: 'strong', command },
  { text: ` ${purpose}`, tone: 'quiet', command },
];

export const hintsOf = (bindings: readonly Binding[]): Line[] =>
  bindings.flatMap((binding) => (binding.hint ? [hint(...binding.hint, binding.command)] : []));

/** One line of hints. In a narrow window the first ones give way, so that quitting stays. */
export function hintLine(hints: readonly Line[], width: number): Line {
  for (let dropped = 0; dropped < hints.length; dropped++) {
    for (const gap of [3, 2]) {
      const [line = [], ...overflow] = flow(hints.slice(dropped), width, gap);
      if (overflow.length === 0) return line;
    }
  }
  return [];
}

export function button(text: string, command: Command, focused: boolean): Line {
  return [{ text: `[ ${text} ]`, tone: focused ? 'focus' : 'strong', command }];
}
