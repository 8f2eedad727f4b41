// What people add when they type a list, and a program never would.
import { isComment } from './comments';

const BULLET = /^\s*([-*] +|\d+[.)] +|[•◦▪]\s+)(?=[^\s=-])/;
/** A word processor's, which is never part of a face. */
const DOT = /^\s*[•◦▪][ \t]+(?=[^\s=-])/;
const WIDE_GAP = /(?<=\S) {2,}(?=\S)/g;
const TABS = /\t[\t ]*/g;

const writtenOf = (lines: readonly string[]) =>
  lines.filter((line) => line.trim() !== '' && !isComment(line));

/** Only where most lines have one, since "- 5" alone may be a face. */
export function withoutBullets(lines: readonly string[]): readonly string[] {
  const written = writtenOf(lines);
  const bulleted = written.filter((line) => BULLET.test(line));
  const isList = bulleted.length > 1 && bulleted.length > written.length / 2;
  return lines.map((line) => line.replace(isList ? BULLET : DOT, ''));
}

/** Columns that are lined up with spaces, as tabs. Null if the lines are not laid out so. */
export function gapsAsTabs(lines: readonly string[]): string[] | null {
  const written = writtenOf(lines);
  const gapped = written.filter((line) => line.search(WIDE_GAP) >= 0);
  return gapped.length > written.length / 2
    ? lines.map((line) => line.trim().replace(WIDE_GAP, '\t'))
    : null;
}

/** Two columns that are lined up with as many tabs as it took. In a table, an empty cell counts. */
export function withSingleTabs(lines: readonly string[]): readonly string[] {
  const written = writtenOf(lines);
  const isTable =
    written.some((line) => line.trim().split(TABS).length > 2) ||
    new Set(written.map((line) => line.split('\t').length)).size === 1;
  return isTable ? lines : lines.map((line) => line.replace(TABS, '\t'));
}
