import { MAX_ROWS } from '../parsed-list';

const LINE_END = /\r\n|\r|\n/;
/** Byte order marks (anywhere, if files were joined), zero bytes, and the end mark of DOS. */
// eslint-disable-next-line no-control-regex -- they are to be removed
const MARKS = /[\ufeff\0\x1a]/g;
const OTHER_SPACES = /[\xa0\u2000-\u200a\u202f]/g;
const OTHER_LINE_ENDS = /[\x85\u2028\u2029]/g;

/** Stops one line past the limit, so that the caller can tell that it was exceeded. */
const linesOf = (text: string): string[] => text.split(LINE_END, MAX_ROWS + 1);

/** The lines of a text, without the marks and odd spaces that editors leave in it. */
export function tidyLines(text: string): string[] {
  const plain = text.replace(MARKS, '').replace(OTHER_SPACES, ' ');
  // Rare line ends count only if there are no usual ones. Otherwise they are breaks in a cell.
  const hasUsual = LINE_END.test(plain.trim());
  return linesOf(hasUsual ? plain : plain.replace(OTHER_LINE_ENDS, '\n'));
}
