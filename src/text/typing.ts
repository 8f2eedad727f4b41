// Editing a line of typed text. A character is a code point here, so Backspace takes off an accent first.

export const withoutLast = (text: string): string => Array.from(text).slice(0, -1).join('');

export const limited = (text: string, most: number): string =>
  Array.from(text).slice(0, most).join('');
