import { doubt, type Doubt } from '../findings';
import { nearlyAll } from '../fractions';
import { SAMPLE_ROWS, type Row } from '../parsed-list';
import { customSeparator } from './custom-separator';
import { looksLikePair, separatorsIn } from './separator';
import { optionOfSeparator } from './separator-names';

/** Below this fraction, unsplit lines are reported one by one instead. */
const MIN_FRACTION = 0.25;
const MAX_LENGTH = 2000;

/** A doubt if many lines look like pairs but were not split. */
export function unsplitDoubts(rows: readonly Row[]): Doubt[] {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const whole = sample.filter(({ cells }) => cells.length === 1);
  const texts = whole.map(({ cells }) => cells.join().slice(0, MAX_LENGTH));
  const isMany = (lines: readonly string[]) =>
    lines.length >= Math.max(2, sample.length * MIN_FRACTION);
  if (!isMany(texts)) return [];

  const split = texts.filter(looksLikePair);
  const sign =
    customSeparator(texts) ??
    (isMany(split) ? separatorsIn(split)[0] : undefined) ??
    (whole.length === sample.length ? unmarkedSeparator(texts) : undefined);
  if (sign === undefined) return [];
  const example = whole.find((_, at) => texts[at]?.includes(sign));
  const proposal = { separator: optionOfSeparator(sign) };
  return example ? [doubt(example, 'lines that look like pairs are not split', proposal)] : [];
}

/** A bracket, or a space unless many lines start alike, as with "the" or "to". */
function unmarkedSeparator(texts: readonly string[]): string | undefined {
  if (nearlyAll(texts, (text) => text.indexOf('(') > 0 && text.endsWith(')'))) return '(';
  const firstWords = new Set(texts.map((text) => text.split(' ', 1)[0]));
  const areSpaced = nearlyAll(texts, (text) => text.includes(' '));
  return areSpaced && firstWords.size > texts.length * 0.75 ? ' ' : undefined;
}
