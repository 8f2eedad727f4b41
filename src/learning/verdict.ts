// How an answer went.
import type { Pair } from '../engine/deck';

export interface Verdict {
  readonly word: Pair;
  /** True for an answer that is `almost` right, too. */
  readonly right: boolean;
  readonly almost: boolean;
  /** What was written. Null for a choice, and for "I do not know". */
  readonly typed: string | null;
  readonly pronunciation: string | null;
}

/** The grader may have been too strict. */
export const canOverrule = (verdict: Verdict | null): boolean =>
  typeof verdict?.typed === 'string' && (verdict.almost || !verdict.right);
