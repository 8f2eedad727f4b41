// Undoes the formatting of a hand-typed list: bullets, numbers and lined-up columns.
import { SAMPLE_ROWS } from '../parsed-list';
import { isComment } from './comments';

const BULLET = /^\s*([-*] +|\d+[.)] +|[•◦▪]\s+)(?=[^\s=-])/;
/** A word processor's bullet, which is never part of a face. */
const DOT = /^\s*[•◦▪][ \t]+(?=[^\s=-])/;
const TABS = /\t[\t ]*/g;

/** An ordinal, as in the German date "3. Oktober", looks like the number of an item. */
const NUMBER = /^\s*(\d+)\. /;
const MAX_SAMPLED = 2000;

export const contentLines = (lines: readonly string[]): string[] =>
  lines.filter((line) => line.trim() !== '' && !isComment(line));

/** The starts of the first lines that hold something. */
export const sampleOf = (lines: readonly string[]): string[] =>
  contentLines(lines)
    .slice(0, SAMPLE_ROWS)
    .map((line) => line.slice(0, MAX_SAMPLED));

export const withoutBullet = (line: string): string => line.replace(BULLET, '');

/** Removes bullets and numbers only if most lines have one, since "- 5" alone may be a face. */
export function withoutBullets(lines: readonly string[]): readonly string[] {
  const written = contentLines(lines);
  const bulleted = written.filter((line) => BULLET.test(line));
  const isList = bulleted.length > 1 && bulleted.length > written.length / 2 && countsUp(bulleted);
  return lines.map((line) => line.replace(isList ? BULLET : DOT, ''));
}

/** Item numbers go up by one or stay the same, which dates in a list rarely do. */
function countsUp(lines: readonly string[]): boolean {
  const numbers = lines.flatMap((line) => NUMBER.exec(line)?.[1] ?? []).map(Number);
  const steps = numbers.slice(1).map((number, at) => number - (numbers[at] ?? 0));
  return steps.filter((step) => step === 0 || step === 1).length >= steps.length / 2;
}

/** Collapses runs of tabs that only line up two columns. In a real table they are empty cells. */
export function withSingleTabs(lines: readonly string[]): readonly string[] {
  const written = contentLines(lines);
  const isTable =
    written.some((line) => line.trim().split(TABS).length > 2) ||
    new Set(written.map((line) => line.split('\t').length)).size === 1;
  return isTable ? lines : lines.map((line) => line.replace(TABS, '\t'));
}
