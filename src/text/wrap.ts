import { clustersOf, widthOf, type Cluster } from './width';

/** Breaks at spaces, and inside a word only if it is wider than a line. */
export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const lines: string[] = [];
  let line = '';
  let used = 0;
  const add = (piece: string, pieceWidth: number, gap: string) => {
    if (line === '') [line, used] = [piece, pieceWidth];
    else if (used + gap.length + pieceWidth <= width) {
      line += gap + piece;
      used += gap.length + pieceWidth;
    } else {
      lines.push(line);
      [line, used] = [piece, pieceWidth];
    }
  };
  for (const word of text.split(' ')) {
    const wordWidth = widthOf(word);
    if (wordWidth <= width) add(word, wordWidth, ' ');
    else
      clustersOf(word).forEach((part, index) => {
        add(part.text, part.width, index === 0 ? ' ' : '');
      });
  }
  return [...lines, line];
}

/** The text if it fits, or else as much as fits before `mark`. */
export function cut(text: string, width: number, mark: string): string {
  if (widthOf(text) <= width) return text;
  let kept = '';
  let room = width - mark.length;
  for (const cluster of clustersOf(text)) {
    room -= cluster.width;
    if (room < 0) break;
    kept += cluster.text;
  }
  return kept + mark;
}

/** Scripts that are written without spaces break anywhere, and need no hyphen. */
const needsHyphen = (before: Cluster, after: Cluster) =>
  before.width === 1 && after.width === 1 && !/[-/\u0e00-\u0eff]/.test(before.text);

/** A word in as few pieces as fit the width, and those of about equal length. */
function hyphenate(word: string, width: number): string[] {
  const clusters = clustersOf(word);
  const pieces: string[] = [];
  let left = widthOf(word);
  let start = 0;
  while (left > width && start < clusters.length - 1) {
    const share = Math.ceil(left / Math.ceil((left - 1) / Math.max(1, width - 1)));
    const end = breakAfter(clusters, start, width, share);
    const piece = clusters
      .slice(start, end)
      .map(({ text }) => text)
      .join('');
    const isInWord = needsHyphen(clusters[end - 1] as Cluster, clusters[end] as Cluster);
    pieces.push(isInWord ? `${piece}-` : piece);
    left -= widthOf(piece);
    start = end;
  }
  return [
    ...pieces,
    clusters
      .slice(start)
      .map(({ text }) => text)
      .join(''),
  ];
}

/** Where a piece that starts at `start` ends: where it needs no hyphen, or else after `share` cells. */
function breakAfter(
  clusters: readonly Cluster[],
  start: number,
  width: number,
  share: number,
): number {
  let [free, hyphenated, used] = [0, start + 1, 0];
  for (let end = start + 1; end < clusters.length; end++) {
    const before = clusters[end - 1] as Cluster;
    used += before.width;
    if (used > width) break;
    if (!needsHyphen(before, clusters[end] as Cluster)) free = end;
    else if (used < width && used <= share) hyphenated = end;
  }
  return free || hyphenated;
}

/** Wraps a face into a box. A word breaks only if it is wider than the box, and a cut is marked. */
export function fit(text: string, width: number, height: number, mark: string): string[] {
  if (height === 1 || widthOf(text) <= width) return [cut(text, width, mark)];
  // No more than this can show, however narrow its letters are.
  const start = cut(text, (width + 1) * (height + 1), '');
  const lines: string[] = [];
  for (const word of start.split(' ')) {
    const [first = '', ...others] = hyphenate(word, width);
    const joined = `${lines.at(-1) ?? ''} ${first}`;
    if (lines.length > 0 && widthOf(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(first);
    lines.push(...others);
  }
  const [last = '', ...rest] = lines.splice(Math.min(lines.length, height) - 1);
  lines.push(rest.length > 0 ? last.replace(/-$/, '') + mark : last);
  return lines.map((line) => cut(line, width, mark));
}

/** The text if it fits, or else as much of its end as fits after `mark`. */
export function cutStart(text: string, width: number, mark: string): string {
  if (widthOf(text) <= width) return text;
  let kept = '';
  for (const cluster of clustersOf(text).toReversed()) {
    if (widthOf(kept) + cluster.width + mark.length > width) break;
    kept = cluster.text + kept;
  }
  return mark + kept;
}
