import type { Heading } from './headings';

export interface Column {
  /** From 0. */
  readonly at: number;
  readonly heading?: Heading;
  /** One for each row of the sample, even if it is empty. */
  readonly cells: readonly string[];
}
