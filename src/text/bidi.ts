// Right-to-left text. The full screen tells the terminal not to reorder rows, and does it here.
import type { Cluster } from './width';

interface Bidi {
  getEmbeddingLevels(text: string, direction?: 'ltr'): { levels: Uint8Array };
  getReorderedIndices(text: string, levels: { levels: Uint8Array }): number[];
  getMirroredCharacter(char: string): string | null;
}

/** Hebrew, Arabic and the scripts near them, their presentation forms, and those beyond 16 bits. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export const hasRightToLeft = (text: string): boolean => RIGHT_TO_LEFT.test(text);

let bidi: Bidi | undefined;

/** The clusters of one line, from left to right. `auto` takes the direction from its first letter. */
export function inVisualOrder(
  clusters: readonly Cluster[],
  direction: 'ltr' | 'auto',
): readonly Cluster[] {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- painting cannot wait for an import
  bidi ??= (require('bidi-js') as () => Bidi)();
  // One code unit stands for each cluster, so that an accent stays on its letter.
  const line = clusters.map(({ text }) => standIn(text)).join('');
  const embedding = bidi.getEmbeddingLevels(line, direction === 'ltr' ? 'ltr' : undefined);
  return bidi.getReorderedIndices(line, embedding).map((index) => {
    const cluster = clusters[index] as Cluster;
    const isReversed = (embedding.levels[index] ?? 0) % 2 === 1;
    const mirrored = isReversed ? bidi?.getMirroredCharacter(cluster.text) : null;
    return mirrored ? { ...cluster, text: mirrored } : cluster;
  });
}

function standIn(cluster: string): string {
  if ((cluster.codePointAt(0) ?? 0) <= 0xffff) return cluster.charAt(0);
  return hasRightToLeft(cluster) ? '\u05d0' : '*';
}
