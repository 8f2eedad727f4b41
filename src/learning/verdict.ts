// How an answer went.
import type { Pair } from '../engine/deck';

export interface Verdict {
  /** The row that was answered. Where several rows fit a question, it need not be the one that was asked. */
  readonly word: Pair;
  /** The row that was asked instead, if the two could not change places. */
  readonly unanswered?: Pair;
  readonly right: boolean;
  /** It was not right, but close. */
  readonly almost: boolean;
  /** What was written. Null for a choice, and for "I do not know". */
  readonly typed: string | null;
  readonly pronunciation: string | null;
}

/** The grader may have been too strict. */
export const canOverrule = (verdict: Verdict | null): boolean =>
  typeof verdict?.typed === 'string' && !verdict.right;
