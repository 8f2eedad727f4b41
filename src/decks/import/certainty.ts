import type { Reading } from './reading';

/** This many bad rows, or this fraction, are normal and do not mean that a guess was wrong. */
const STRAY_ROWS = 2;
const STRAY_FRACTION = 1 / 3;

/** A note if too many rows do not fit the columns that were guessed. */
export function misfitNote({ skipped, warnings, rows, choice }: Reading): string | null {
  const misfits = [...skipped, ...warnings].filter(({ doubtful }) => doubtful).length;
  const areStrays = misfits <= Math.max(STRAY_ROWS, rows.length * STRAY_FRACTION);
  return areStrays || choice.isExplicit ? null : `${misfits} lines do not fit this reading`;
}
