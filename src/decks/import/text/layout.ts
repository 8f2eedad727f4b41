import { excerpt } from '../../../text/clean';
import type { ListProblem } from '../findings';
import { most } from '../fractions';
import { findSeparators, GAP, looksLikePair } from './separator';
import { separatorName } from './separator-names';
import { gapsAsTabs, isSplitByScript, scriptsAsTabs, spacesAsTabs } from './spaces';
import { comesInTwos, twosAsTabs } from './two-lines';
import { sampleOf, withSingleTabs } from './hand-typed';

/** What splits a list into columns, and its lines as they are to be split. */
export interface TextLayout {
  /** None in a list of one column. */
  readonly separators: readonly string[];
  readonly problem?: ListProblem;
  readonly lines: readonly string[];
  /** The separator as the player sees it. Spaces and line ends are turned into tabs to be split. */
  readonly sign: string;
}

/** `declared` is the separator that the file shows, and `wanted` the player's, which is empty for none. */
export function findLayout(
  lines: readonly string[],
  declared: string | undefined,
  fileName: string,
  wanted: string | undefined,
): TextLayout {
  const found = likelyLayout(lines, declared, fileName);
  if (wanted === undefined || wanted === found.sign) return found;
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
  return tabsFor(wanted, spacesAsTabs(lines));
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
  separator: string | undefined,
  fileName: string,
): TextLayout {
  // A spreadsheet may save with another separator and keep the old directive, so check it.
  if (separator && lines.some((line) => line.includes(separator)))
    return splitAt([separator], lines);

  const separators = findSeparators(lines, fileName);
  if (separators[0] === '\t') return splitAt(separators, withSingleTabs(lines));
  if (separators[0] === GAP) return tabsFor('\t', gapsAsTabs(lines));
  if (isSplitByScript(lines, separators)) return tabsFor(' ', scriptsAsTabs(lines));
  const isUnsplit = separators.length === 0 && !most(sampleOf(lines), looksLikePair);
  if (isUnsplit && comesInTwos(lines)) return tabsFor('\n', twosAsTabs(lines));
  return splitAt(separators, lines);
}
