import { clustersOf, widthOf } from './width';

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

/** Wraps a text into a box, and marks where it had to be cut. */
export function fit(text: string, width: number, height: number, mark: string): string[] {
  const lines = wrap(text, width);
  const rest = lines.splice(height - 1);
  if (rest.length > 0) lines.push(rest.length > 1 ? `${rest[0] ?? ''}${mark}` : (rest[0] ?? ''));
  return lines.map((line) => cut(line, width, mark));
}
