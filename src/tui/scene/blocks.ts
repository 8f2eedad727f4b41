// Fits a column of text to its room by leaving out what matters least.
import { blankLines } from './lines';
import type { Line } from './scene';

export interface Block {
  readonly lines: readonly Line[];
  /** The blocks with the highest rank go first. Rank 0 always stays. */
  readonly rank: number;
}

export const gap = (rank: number, rows = 1): Block => ({ lines: blankLines(rows), rank });

export const heightOf = (blocks: readonly Block[]): number =>
  blocks.reduce((sum, { lines }) => sum + lines.length, 0);

export function fitBlocks<Kind extends Block>(
  blocks: readonly Kind[],
  height: number,
): readonly Kind[] {
  const highest = Math.max(...blocks.map(({ rank }) => rank));
  if (heightOf(blocks) <= height || highest <= 0) return blocks;
  const last = blocks.findLast(({ rank }) => rank === highest);
  return fitBlocks(
    blocks.filter((block) => block !== last),
    height,
  );
}

export const fitLines = (blocks: readonly Block[], height: number): Line[] =>
  fitBlocks(blocks, height)
    .flatMap(({ lines }) => lines)
    .slice(0, height);
