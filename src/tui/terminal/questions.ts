// What the game asks a terminal about itself, and what the replies mean.
import type { Input } from './sequences';

/** A whole reply, without the bytes that open it or that end a string. */
export interface Reply {
  readonly type: 'reply';
  readonly kind: 'csi' | 'osc' | 'dcs' | 'apc' | 'other';
  readonly text: string;
}

const BACKGROUND = '\x1b]11;?\x1b\\';
const ATTRIBUTES = '\x1b[c';

/** Terminals reply in order, and all know the last question, so its reply ends the wait. */
export const QUESTIONS = BACKGROUND + ATTRIBUTES;

export const isLastReply = ({ kind, text }: Reply): boolean =>
  kind === 'csi' && /^\?[\d;]*c$/.test(text);

export function replyInput({ kind, text }: Reply): Input | null {
  return kind === 'osc' ? backgroundInput(text) : null;
}

function backgroundInput(text: string): Input | null {
  const colour = /^11;rgba?:((?:[\da-f]{1,4}\/){2,3}[\da-f]{1,4})$/i.exec(text)?.[1];
  if (!colour) return null;
  const [red = 0, green = 0, blue = 0] = colour
    .split('/')
    .map((digits) => parseInt(digits, 16) / (16 ** digits.length - 1));
  const luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  return { type: 'background', shade: luma > 0.5 ? 'light' : 'dark' };
}
