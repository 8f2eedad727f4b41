import { faceOf, type Round } from '../engine/round';

/** A letter stands bare in a sentence; any other face needs quotes. */
export function quotedFace(round: Round, card: number): string {
  const face = faceOf(round, card);
  return /^[A-Z]$/.test(face) ? face : `"${face}"`;
}
