import { excerpt } from '../../text/clean';

export interface Finding {
  readonly line: number;
  readonly text: string;
  readonly reason: string;
  /** The owner of the list may have meant something else. */
  readonly doubtful: boolean;
}

/** What the reader has to say about the lines of a file, so that none is dropped in silence. */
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
