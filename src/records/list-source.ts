/** What the player has settled about reading a word list, as the flags of the same names give it. */
export interface ListOptions {
  /** Such as `1,3`, `1+2,3` or `Front,Back`. */
  readonly columns?: string;
  readonly separator?: string;
  readonly encoding?: string;
  readonly sheet?: string;
  readonly header?: boolean;
  /** For a folder of photos, which takes no other. */
  readonly subfolders?: boolean;
}

/** All that it takes to open a word list again. */
export interface ListSource {
  /** Absolute. */
  readonly path: string;
  readonly options: ListOptions;
}

/** One side of the `columns` option, such as `1+2`, from columns that count from 0. */
export const columnNumbers = (columns: readonly number[]): string =>
  columns.map((at) => at + 1).join('+');

export const hasOptions = (options: ListOptions): boolean =>
  Object.values(options).some((value) => value !== undefined);

/** Enough of a list to tell, once the file has changed, whether its options still suit it. */
export interface ListOutline {
  /** The heading of each column, or else its number from 1. */
  readonly columns: readonly string[];
  /** Its first, middle and last pair. */
  readonly sample: readonly string[];
}
