import type { Doubt, Finding, Problem } from './findings';

export interface Row {
  /** The line of the file on which it starts, from 1. Else the number of its row or note. */
  readonly line: number;
  /** The line after its last. */
  readonly end: number;
  /** What to quote when the row is reported. */
  readonly source: string;
  readonly cells: readonly string[];
}

/** Something that an option can change: its value now, and the values worth offering. */
export interface Setting {
  readonly value: string;
  readonly choices: readonly string[];
}

/** What the reader of any format gives. */
export interface Table {
  /** None is empty, and their cells are clean. */
  readonly rows: readonly Row[];
  readonly skipped: readonly Finding[];
  readonly doubts: readonly Doubt[];
  readonly problem?: Problem;
  /** Where the rows come from, such as `from the sheet "Week 1"`. */
  readonly origin: string;
  /** What parts the cells in the source of a row, if they are split from a line of text. */
  readonly splitAt?: string;

  /** The headings, if the file gives them apart from its rows. */
  readonly names?: readonly string[];
  /** Whether the first row is a header, if the format says so. */
  readonly hasHeader?: boolean;
  /** Columns that the file declares to be a program's own data, from 0. */
  readonly ignored?: readonly number[];

  readonly separator?: Setting;
  readonly encoding?: Setting;
  readonly sheet?: Setting;
}

/** Columns beyond these are never looked at. */
export const MAX_COLUMNS = 100;
/** Twice what a spreadsheet holds. 20 MB of tiny rows would use up Node's memory. */
export const MAX_ROWS = 2_000_000;
/** Guesses are made from this many rows, so that a long list costs no more of them. */
export const SAMPLE_ROWS = 500;

/** More than a report ever quotes of a row. */
const QUOTED_CELLS = 10;
const QUOTED_LENGTH = 50;

export const filled = (row: Row): string[] => row.cells.filter(Boolean);

/** A row that no single line of text stands for. */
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

export const widthOf = (rows: readonly Row[]): number =>
  Math.min(
    MAX_COLUMNS,
    rows.reduce((width, { cells }) => Math.max(width, cells.findLastIndex(Boolean) + 1), 0),
  );
