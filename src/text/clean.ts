/* eslint-disable no-control-regex -- control characters are what this file is about */

const ASCII = /^[ -~]*$/;
const WHITE_SPACE = /[\s\u0085]+/g;
const COLOUR_CODE = /\x1b\[[0-9;]*m/g;
/** Controls, soft hyphens, zero-width spaces, marks that reorder, lone surrogates. Joiners stay. */
const UNPRINTABLE =
  /[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff\ufff9-\ufffb\ud800-\udfff]/gu;

/** No language piles up so many accents, and sorting them takes the square of their number. */
const hasPileOfMarks = (text: string) => /\p{M}{32}/u.test(text);

export const isAscii = (text: string): boolean => ASCII.test(text);

/** Somebody's text as one printable line, with single spaces and composed accents. */
export function clean(text: string): string {
  if (isAscii(text)) return (text.includes('  ') ? text.replace(/ +/g, ' ') : text).trim();
  const line = text
    .replace(COLOUR_CODE, '')
    .replace(UNPRINTABLE, '')
    .replace(WHITE_SPACE, ' ')
    .trim();
  return hasPileOfMarks(line) ? line : line.normalize();
}

/** Spells out what a terminal would obey or, in ASCII mode, could not show. Valid inside JSON. */
export function escapeText(text: string, ascii: boolean): string {
  const spell = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  if (ascii) return text.replace(/[^\n -~]/g, spell);
  return text.replace(UNPRINTABLE, spell).replace(/[\t\v\f\r\x85\u2028\u2029]/g, spell);
}

/** The start of somebody's text, short enough to quote in a message. */
export function excerpt(text: string, length = 40): string {
  const chars = Array.from(clean(text.slice(0, length * 4)));
  return chars.length > length ? `${chars.slice(0, length - 3).join('')}...` : chars.join('');
}

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
