// What whole escape sequences mean, after xterm's "Control Sequences" document.

export type Input =
  /** A character, or a name such as `enter` or `page-up`. */
  | { readonly type: 'key'; readonly key: string }
  | { readonly type: 'click'; readonly x: number; readonly y: number }
  | { readonly type: 'wheel'; readonly down: 1 | -1 }
  | { readonly type: 'paste'; readonly text: string };

export const key = (name: string): Input => ({ type: 'key', key: name });

const CONTROL_KEYS: Readonly<Record<number, string>> = {
  0x01: 'home',
  0x03: 'ctrl-c',
  0x04: 'delete',
  0x05: 'end',
  0x08: 'backspace',
  0x09: 'tab',
  0x0a: 'enter',
  0x0b: 'ctrl-k',
  0x0c: 'ctrl-l',
  0x0d: 'enter',
  0x12: 'ctrl-r',
  0x15: 'ctrl-u',
  0x17: 'ctrl-w',
  0x1a: 'ctrl-z',
  0x1b: 'escape',
  0x7f: 'backspace',
};

/** The last letter of a cursor key, after CSI, SS3 or, on a VT52, Esc alone. */
export const ARROWS: Readonly<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
};
const CURSOR_KEYS: Readonly<Record<string, string>> = {
  ...ARROWS,
  H: 'home',
  F: 'end',
  Z: 'shift-tab',
};
const TILDE_KEYS: Readonly<Record<number, string>> = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'page-up',
  6: 'page-down',
  7: 'home',
  8: 'end',
};

const WHEEL = { up: 64, down: 65 };
const CONTROL_MODIFIER = 4;
const ALT_OR_META = 2 | 8;

export function characterKey(code: number): Input | null {
  const name = CONTROL_KEYS[code];
  if (name) return key(name);
  const isText =
    (code >= 0x20 && code < 0x7f) ||
    (code > 0xa0 && code < 0xd800) ||
    (code >= 0xf900 && code <= 0x10ffff);
  return isText ? key(String.fromCodePoint(code)) : null;
}

/** In application mode, the keypad sends its characters shifted by 0x40. */
export function keypadKey(final: string): Input | null {
  if (final === ' ') return key(' ');
  return /[IMj-y]/.test(final) ? characterKey(final.charCodeAt(0) - 0x40) : null;
}

export function ss3Key(final: string): Input | null {
  const name = CURSOR_KEYS[final];
  return name ? key(name) : keypadKey(final);
}

/** A press of the left button, with or without modifiers, or a turn of the wheel. Places count from 1. */
export function mouseInput(button = -1, column = 0, row = 0): Input | null {
  const MODIFIERS = 4 | 8 | 16;
  if (button === WHEEL.up || button === WHEEL.down)
    return { type: 'wheel', down: button === WHEEL.up ? -1 : 1 };
  const isLeft = button >= 0 && button <= MODIFIERS && (button & ~MODIFIERS) === 0;
  return isLeft && column > 0 && row > 0 ? { type: 'click', x: column - 1, y: row - 1 } : null;
}

export function csiInput(parameters: string, final: string): Input | null {
  if (final === 'M') {
    const report = /^(<?)(\d+);(\d+);(\d+)$/.exec(parameters);
    if (!report) return null;
    const [button = 0, column, row] = report.slice(2).map(Number);
    // Without "<" it is urxvt's form, which keeps the old offset on the button.
    return mouseInput(report[1] ? button : button - 32, column, row);
  }
  if (!/^[\d;]*$/.test(parameters)) return null;
  const [first = 0, second = 1, third] = parameters.split(';').map(Number);
  const cursorKey = CURSOR_KEYS[final];
  if (cursorKey) return key(cursorKey);
  if (final === 'u') return modifiedKey(first, second);
  if (final !== '~') return null;
  if (first === 27 && third !== undefined) return modifiedKey(third, second);
  const name = TILDE_KEYS[first];
  return name ? key(name) : null;
}

/** A key as modifyOtherKeys reports it. */
function modifiedKey(code: number, modifiers: number): Input | null {
  const held = Math.max(0, modifiers - 1);
  if (held & ALT_OR_META) return null;
  const isLetter = code >= 0x41 && code <= 0x7a;
  return characterKey(held & CONTROL_MODIFIER && isLetter ? code & 0x1f : code);
}
