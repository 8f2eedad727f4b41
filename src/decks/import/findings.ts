import type { Pair } from '../../engine/deck';
import type { ListOptions } from '../../records/list-source';
import { excerpt } from '../../text/clean';
import { shellWord } from '../../text/shell';

export interface Finding {
  readonly line: number;
  readonly text: string;
  readonly reason: string;
  /** The author may have meant something else, so the player is asked to check the line. */
  readonly doubtful: boolean;
}

/** The reasons for skipping a line that is no row at all. */
export const NO_ROW = {
  hint: 'a hint on the format',
  comment: 'a comment',
  rule: 'a ruled line',
} as const;

/** Reports on single lines of a file, so that none is dropped without a word. */
export interface Findings {
  /** Every line that is not empty and gave no pair. */
  readonly skipped: Finding[];
  /** Lines that gave a pair, but may have been misread. */
  readonly warnings: Finding[];
}

export const finding = (
  { line, source }: { line: number; source: string },
  reason: string,
  doubtful = true,
): Finding => ({ line, text: excerpt(source), reason, doubtful });

/** A guess about the whole list, which an option can overrule. */
export interface Doubt {
  /** The line and the text of a row that shows it. */
  readonly line: number;
  readonly text: string;
  /** Such as `column 2 is left out`. */
  readonly note: string;
  /** The options of the next likeliest reading, if there is one, and a pair that it gives. */
  readonly proposal?: ListOptions;
  readonly instead?: Pair;
}

export const doubt = (
  { line, source }: { line: number; source: string },
  note: string,
  proposal?: ListOptions,
): Doubt => ({ line, text: excerpt(source), note, proposal });

/** Such as `--columns 1,2`. Empty if no flag can help. */
export const flagOf = ({ proposal = {} }: Doubt, platform: NodeJS.Platform): string =>
  Object.entries(proposal)
    .map(([name, value]) => `--${name} ${shellWord(String(value), platform)}`)
    .join(' ');

/** Why a list cannot be played as it is read now, though other options may mend that. */
export interface ListProblem {
  /** Whole sentences that mention no flags, since the preview shows them too. */
  readonly note: string;
  /** What to type, for the command line. */
  readonly advice?: string;
}

const MAX_NAMED = 20;

/** Joins names from a file, such as those of its sheets, into a list short enough for a message. */
export const joinNames = (names: readonly string[]): string =>
  names
    .slice(0, MAX_NAMED)
    .map((name) => excerpt(name))
    .join(', ') + (names.length > MAX_NAMED ? ' and more' : '');
