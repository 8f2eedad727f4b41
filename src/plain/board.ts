import { isFaceUp } from '../engine/game';
import type { GameRecord } from '../records/record';
import { isDisputed, padEnd, widthOf } from '../text/width';

/** The board as lines of text: each face above its number, wrapped to a width. */
export function boardLines({ game, faces }: GameRecord, width: number): string[] {
  // Words need more than a space between them to be told apart.
  const gap = faces.every((face) => /^.$/u.test(face)) ? ' ' : '  ';
  const rows: { above: string; below: string; closed: boolean }[] = [];
  faces.forEach((face, card) => {
    const shown = isFaceUp(game, card) ? face : '*';
    const number = String(card + 1);
    const cell = Math.max(widthOf(shown), number.length);
    let row = rows.at(-1);
    if (!row || row.closed || row.below.length + cell > width) {
      rows.push((row = { above: '', below: '', closed: false }));
    }
    row.above += padEnd(shown, cell) + gap;
    row.below += number.padEnd(cell) + gap;
    // Nothing can be lined up after a face whose width terminals disagree on.
    row.closed = isDisputed(shown);
  });
  return rows.flatMap(({ above, below }) => ['', above.trimEnd(), below.trimEnd()]).slice(1);
}
