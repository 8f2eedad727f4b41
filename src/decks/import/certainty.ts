import { isOneColumn } from './columns/choose';
import type { Reading } from './reading';

/** This many bad rows, or this fraction, are normal and do not mean that a guess was wrong. */
const STRAY_ROWS = 2;
const STRAY_FRACTION = 1 / 3;

export const isSure = (reading: Reading): boolean =>
  !reading.doubts.some(({ serious }) => serious) && !topNote(reading) && !misfitNote(reading);

/** A note if a header or title was only guessed, or may have been missed. */
export function topNote({ top, choice, skipped, table }: Reading): string | null {
  if (top.guessed && top.header) return `line ${top.header.line} is taken for a header`;
  if (top.odd) return `line ${top.odd.line} is read as a pair, but may be a header`;
  const [first] = table.rows;
  const isTitle =
    top.start > 0 && skipped.some(({ line, doubtful }) => doubtful && line === first?.line);
  return first && isTitle && isOneColumn(choice) ? `line ${first.line} is taken for a title` : null;
}

/** A note if too many rows do not fit the columns that were guessed. */
export function misfitNote({ skipped, warnings, rows, choice }: Reading): string | null {
  const misfits = [...skipped, ...warnings].filter(({ doubtful }) => doubtful).length;
  const areStrays = misfits <= Math.max(STRAY_ROWS, rows.length * STRAY_FRACTION);
  return areStrays || choice.isExplicit ? null : `${misfits} lines do not fit this reading`;
}
