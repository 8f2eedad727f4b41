// Fits a column of text to its room by leaving out what matters least.
import { blankLines } from './lines';
import type { Line } from './scene';

export interface Part {
  readonly lines: readonly Line[];
  /** The parts with the highest rank go first. Rank 0 always stays. */
  readonly rank: number;
}

export const gap = (rank: number, rows = 1): Part => ({ lines: blankLines(rows), rank });

export const heightOf = (parts: readonly Part[]): number =>
  parts.reduce((sum, { lines }) => sum + lines.length, 0);

export function fitParts<Kind extends Part>(
  parts: readonly Kind[],
  height: number,
): readonly Kind[] {
  const highest = Math.max(...parts.map(({ rank }) => rank));
  if (heightOf(parts) <= height || highest <= 0) return parts;
  const last = parts.findLast(({ rank }) => rank === highest);
  return fitParts(
    parts.filter((part) => part !== last),
    height,
  );
}

export const fitLines = (parts: readonly Part[], height: number): Line[] =>
  fitParts(parts, height)
    .flatMap(({ lines }) => lines)
    .slice(0, height);
