import { type ChosenColumns } from './columns/choose';
import { type ListTop } from './columns/header';
import { type Doubt, type ListProblem } from './findings';
import { type Pairs } from './pairs';
import { type ParsedList, type Row } from './parsed-list';

/** All that was understood of a file, whether or not it can be played. */
export interface Reading extends Pairs {
  readonly parsed: ParsedList;
  readonly top: ListTop;
  /** The rows below the header. */
  readonly rows: readonly Row[];
  /** The heading of each column, or else its number from 1. */
  readonly columns: readonly string[];
  readonly choice: ChosenColumns;
  readonly doubts: readonly Doubt[];
  readonly problem?: ListProblem;
}
