// Checks the pairs themselves, whatever format they came from.
import type { Pair } from '../../engine/deck';
import type { ListOptions } from '../../records/list-source';
import { isOneColumn } from './columns/choose';
import { repeats } from './columns/kinds';
import { doubt } from './findings';
import { most } from './fractions';
import { SAMPLE_ROWS } from './parsed-list';
import type { Reading } from './reading';

/** HTML, templates, Markdown, LaTeX, and the brackets and quotes of a list in some language. */
const MARKUP =
  /<\/?[a-z][^<>]*>|&#?\w{2,8};|\{\{|\[\[|\[\w+:|\*\*\S|\\[a-z]+\{|^[[{]['"]|^\[[^\]]*\]$|^[^[]*\]$/i;
/** Two faces that start alike for this long were probably made from one template. */
const ECHO_LENGTH = 30;
/** On a side where each face comes this often on average, the faces are labels. */
const LABEL_REPEATS = 4;

/** Pairs that make no sense are a doubt, or the sign of a format that is not read. */
export function checked(reading: Reading, { separator }: ListOptions): Reading {
  const { parsed, rows, choice, doubts, problem } = reading;
  if (separator !== undefined || choice.isExplicit) return reading;
  const fault = faultInResult(reading);
  const misfits = [...reading.skipped, ...reading.warnings].filter(({ doubtful }) => doubtful);
  const isNoList = isOneColumn(choice) || misfits.length > Math.max(2, rows.length / 3);
  if (parsed.otherFormat && (fault || problem || isNoList))
    return { ...reading, problem: { note: parsed.otherFormat } };
  if (!fault || !rows[0]) return reading;
  return { ...reading, doubts: [doubt(rows[0], fault, doubts[0]?.proposal), ...doubts] };
}

/** What is wrong with most of the pairs, if anything is. */
function faultInResult({ pairs, parsed, choice, rows, columns }: Reading): string | null {
  const sample = pairs.slice(0, SAMPLE_ROWS);
  if (sample.length === 0) return null;
  if (most(sample, (pair) => pair.some((face) => MARKUP.test(face))))
    return 'most faces still hold markup';
  if (isOneColumn(choice)) {
    const hasStructure =
      parsed.hasHeader !== undefined || columns.length > 1 || pairs.length < 0.7 * rows.length;
    return hasStructure
      ? 'it is more than a list of words, but each face is paired with itself'
      : null;
  }
  const isEcho = ([front, back]: Pair) =>
    front.slice(0, ECHO_LENGTH) === back.slice(0, ECHO_LENGTH) ||
    repeats(back, front) ||
    repeats(front, back);
  if (most(sample, isEcho)) return 'in most pairs, one face repeats the other';
  const [fronts = 0, backs = 0] = [0, 1].map(
    (side) => new Set(sample.map((pair) => pair[side])).size,
  );
  const hasLabels = Math.min(fronts, backs === 1 ? 2 : Infinity) * LABEL_REPEATS <= sample.length;
  return hasLabels ? 'most pairs share the same few faces' : null;
}
