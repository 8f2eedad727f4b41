import type { PlayerView } from '../records/player-view';
import { hasRightToLeft } from '../text/bidi';
import { isDisputed, padEnd, widthOf } from '../text/width';

/** The board as lines of text: each face above its number, wrapped to a width. */
export function boardLines(
  { cards, faceSet }: PlayerView,
  width: number,
  onTerminal: boolean,
): string[] {
  // Words need more than a space between them to be told apart.
  const gap = faceSet.every((face) => /^.$/u.test(face)) ? ' ' : '  ';
  const rows: { above: string; below: string; closed: boolean }[] = [];
  cards.forEach(({ face, side }, card) => {
    const shown = face ?? (side === 'answer' ? '#' : '*');
    const number = String(card + 1);
    const cell = Math.max(widthOf(shown), number.length);
    let row = rows.at(-1);
    if (!row || row.closed || row.below.length + cell > width) {
      rows.push((row = { above: '', below: '', closed: false }));
    }
    row.above += padEnd(shown, cell) + gap;
    row.below += number.padEnd(cell) + gap;
    // Nothing can be lined up after a face whose width terminals disagree on, and a terminal may
    // swap two right-to-left faces that share a line.
    row.closed = isDisputed(shown) || (onTerminal && hasRightToLeft(shown));
  });
  return rows.flatMap(({ above, below }) => ['', above.trimEnd(), below.trimEnd()]).slice(1);
}
