import { nearlyAll } from '../fractions';
import { isComment } from './comments';

const MIN_PAIRS = 3;

/** Whether the lines come two by two, with an empty one after each two. */
export function comesInTwos(lines: readonly string[]): boolean {
  const blocks = blocksOf(lines);
  return blocks.length >= MIN_PAIRS && nearlyAll(blocks, (block) => block.length === 2);
}

/** Moves every second line up behind the first, with a tab between. Lines keep their numbers. */
export function twosAsTabs(lines: readonly string[]): string[] {
  const joined = [...lines];
  for (const block of blocksOf(lines)) {
    for (let at = 1; at < block.length; at += 2) {
      const [front = 0, back = 0] = block.slice(at - 1, at + 1);
      joined[front] = [lines[front], lines[back]]
        .map((line) => line?.replaceAll('\t', ' '))
        .join('\t');
      joined[back] = '';
    }
  }
  return joined;
}

/** Groups the indexes of the lines into blocks, which blank lines and comments divide. */
function blocksOf(lines: readonly string[]): number[][] {
  const blocks: number[][] = [];
  lines.forEach((line, at) => {
    if (line.trim() === '' || isComment(line)) return;
    const last = blocks.at(-1);
    if (last?.at(-1) === at - 1) last.push(at);
    else blocks.push([at]);
  });
  return blocks;
}
