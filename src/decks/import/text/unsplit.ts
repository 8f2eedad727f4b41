import { doubt, typed, type Doubt } from '../findings';
import { nearlyAll } from '../share';
import { SAMPLE_ROWS, type Row } from '../table';
import { sharedSign } from './own-separator';
import { looksSplit, separatorsIn } from './separator';
import { optionOf } from './separator-names';

/** Below this fraction, unsplit lines are reported one by one instead. */
const LEAST_SHARE = 0.25;
const MAX_LENGTH = 2000;

/** A doubt if many lines look like pairs but were not split. */
export function unsplitDoubts(rows: readonly Row[]): Doubt[] {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const whole = sample.filter(({ cells }) => cells.length === 1);
  const texts = whole.map(({ cells }) => cells.join().slice(0, MAX_LENGTH));
  const isMany = (lines: readonly string[]) =>
    lines.length >= Math.max(2, sample.length * LEAST_SHARE);
  if (!isMany(texts)) return [];

  const split = texts.filter(looksSplit);
  const sign =
    sharedSign(texts) ??
    (isMany(split) ? separatorsIn(split)[0] : undefined) ??
    (whole.length === sample.length && areSpacedPairs(texts) ? ' ' : undefined);
  if (sign === undefined) return [];
  const example = whole.find((_, at) => texts[at]?.includes(sign));
  const flag = `--separator ${typed(optionOf(sign))}`;
  return example ? [doubt(example, 'lines that look like pairs are not split', flag)] : [];
}

/** Whether a space may be the separator. Not if many lines start alike, as with "the" or "to". */
function areSpacedPairs(texts: readonly string[]): boolean {
  const firstWords = new Set(texts.map((text) => text.split(' ', 1)[0]));
  return nearlyAll(texts, (text) => text.includes(' ')) && firstWords.size > texts.length * 0.75;
}
