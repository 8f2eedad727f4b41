import { faceOf, type GameRecord } from '../records/record';

/** A letter stands bare in a sentence; any other face needs quotes. */
export function quotedFace(record: GameRecord, card: number): string {
  const face = faceOf(record, card);
  return /^[A-Z]$/.test(face) ? face : `"${face}"`;
}
