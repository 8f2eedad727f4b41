import type { Result } from '../../engine/result';
import type { ListOptions } from '../../records/list-source';
import type { Doubt, Finding, ListProblem } from './findings';

export interface Row {
  /** Its first line in the file, from 1. In a workbook its row, and in a package its note. */
  readonly line: number;
  /** The line after its last. */
  readonly end: number;
  /** What to quote when the row is reported. */
  readonly source: string;
  readonly cells: readonly string[];
  /** The values behind the cells, if a workbook shows any in a format: `0.5` for `50%`. */
  readonly stored?: readonly string[];
  /** Why it gives no pair, if its format tells that. */
  readonly fault?: string;
}

/** The current value of an option such as --sheet, and the values that the preview offers. */
export interface OptionValues {
  readonly value: string;
  readonly choices: readonly string[];
}

/** What the reader of any format gives. */
export interface ParsedList {
  /** Every cell has been through `clean`. */
  readonly rows: readonly Row[];
  readonly skipped: readonly Finding[];
  readonly doubts: readonly Doubt[];
  readonly problem?: ListProblem;
  /** Where the rows come from, such as `from the sheet "Week 1"`. */
  readonly origin: string;
  /** The separator, if the cells were split from lines of text. */
  readonly splitAt?: string;

  /** The headings, if the file gives them apart from its rows. */
  readonly names?: readonly string[];
  /** Whether the first row is a header, if the format says so. */
  readonly hasHeader?: boolean;
  /** Columns that the file declares to be a program's own data, from 0. */
  readonly ignored?: readonly number[];

  /** What to say if the rows make no sense, since the file seems to be in a format that is not read. */
  readonly otherFormat?: string;

  readonly separator?: OptionValues;
  readonly encoding?: OptionValues;
  readonly sheet?: OptionValues;
}

/** Gives a file's table for some options. What takes long is done once, before it is made. */
export type ListReader = (options: ListOptions) => Result<ParsedList> | Promise<Result<ParsedList>>;

/** Text is cut here, which is too long for a face anyway, since many cells can share one huge string. */
export const MAX_TEXT = 5000;
/** Columns beyond these are never looked at. */
export const MAX_COLUMNS = 100;
/** All that a spreadsheet holds. A text of this many lines is read within 1 GB of memory. */
export const MAX_ROWS = 1_050_000;
/** Guesses look at only this many rows, so that they stay fast on a long list. */
export const SAMPLE_ROWS = 500;

/** Limits on `source`. A report quotes less than this anyway. */
const QUOTED_CELLS = 10;
const QUOTED_LENGTH = 50;

export const filledCells = (row: Row): string[] => row.cells.filter(Boolean);

/** Makes a row for a format without lines of text, such as a workbook. */
export const rowOf = (line: number, cells: readonly string[]): Row => ({
  line,
  end: line + 1,
  source: cells
    .filter(Boolean)
    .slice(0, QUOTED_CELLS)
    .map((cell) => cell.slice(0, QUOTED_LENGTH))
    .join(' | '),
  cells,
});

export const columnCount = (rows: readonly Row[]): number =>
  Math.min(
    MAX_COLUMNS,
    rows.reduce((width, { cells }) => Math.max(width, cells.findLastIndex(Boolean) + 1), 0),
  );
