import { excerpt } from '../../../text/clean';
import { most } from '../fractions';
import { SAMPLE_ROWS } from '../table';
import type { Directives } from './directives';
import { findSeparators, looksLikePair, type Split } from './separator';
import { separatorName } from './separator-names';
import { scriptsAsTabs, spacesAsTabs } from './spaces';
import { comesInTwos, twosAsTabs } from './two-lines';
import { gapsAsTabs, sampleOf, withSingleTabs } from './hand-typed';

/** What splits a list into columns, and its lines as they are to be split. */
export interface TextLayout extends Split {
  readonly lines: readonly string[];
  /** The separator as the player sees it. Spaces and line ends are turned into tabs to be split. */
  readonly sign: string;
}

/** `wanted` is the player's separator, which is empty for none. */
export function findLayout(
  lines: readonly string[],
  directives: Directives,
  fileName: string,
  wanted: string | undefined,
): TextLayout {
  const found = likelyLayout(lines, directives, fileName);
  if (wanted === undefined) return found;
  if (wanted === found.sign) return { ...found, problem: undefined };
  if (wanted === '') return splitAt([], lines);
  if (wanted === '\n') return tabsFor(wanted, twosAsTabs(lines));
  if (/[\r\n\0"]/.test(wanted)) {
    return { ...found, problem: { note: 'A separator cannot hold a quote or a line break.' } };
  }
  if (!lines.some((line) => line.includes(wanted))) {
    const instead =
      found.sign === '' ? '' : ` It seems to be split at each ${separatorName(found.sign)}.`;
    return {
      ...found,
      problem: { note: `No line has a ${excerpt(separatorName(wanted))}.${instead}` },
    };
  }
  if (wanted === '(')
    return tabsFor(
      wanted,
      lines.map((line) => line.trim().replace(/^([^(]*)\((.*)\)$/, '$1\t$2')),
    );
  if (wanted !== ' ' || lines.some((line) => line.includes('"'))) return splitAt([wanted], lines);
  return tabsFor(wanted, gapsAsTabs(lines) ?? spacesAsTabs(lines));
}

const splitAt = (separators: readonly string[], lines: readonly string[]): TextLayout => ({
  lines,
  separators,
  sign: separators[0] ?? '',
});

const tabsFor = (sign: string, lines: readonly string[]): TextLayout => ({
  lines,
  separators: ['\t'],
  sign,
});

function likelyLayout(
  lines: readonly string[],
  { separator }: Directives,
  fileName: string,
): TextLayout {
  // A spreadsheet may save with another separator and keep the old directive, so check it.
  if (separator && lines.some((line) => line.includes(separator)))
    return splitAt([separator], lines);

  const { separators, problem } = findSeparators(lines, fileName);
  if (separators[0] === '\t') return splitAt(separators, withSingleTabs(lines));
  const gapped = separators.length === 0 ? gapsAsTabs(lines) : null;
  if (gapped) return splitAt(['\t'], gapped);
  const byScript = isInsideMeanings(separators, lines) ? scriptsAsTabs(lines) : null;
  if (byScript) return tabsFor(' ', byScript);
  const isUnsplit = separators.length === 0 && !most(sampleOf(lines), looksLikePair);
  if (isUnsplit && comesInTwos(lines)) return tabsFor('\n', twosAsTabs(lines));
  return { ...splitAt(separators, lines), problem };
}

/** True for `otter 水獭，海獭`: the faces divide where the script changes, not at the comma. */
function isInsideMeanings(separators: readonly string[], lines: readonly string[]): boolean {
  const before = (line: string) =>
    separators.reduce((start, separator) => start.split(separator, 1)[0] ?? '', line);
  const mayBeProse = separators.every((separator) => /^[,;，、]$/.test(separator));
  return (
    mayBeProse &&
    scriptsAsTabs(lines.slice(0, SAMPLE_ROWS).map(before)) !== null &&
    !hasNoSpaceAfterComma(lines)
  );
}

/** No space follows the commas, so they are CSV separators and not punctuation. */
const hasNoSpaceAfterComma = (lines: readonly string[]) =>
  most(sampleOf(lines), (line) => /[,;][a-z"]/i.test(line));
