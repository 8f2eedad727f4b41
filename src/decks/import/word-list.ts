import type { Pair } from '../../engine/deck';
import { accept, refuse, type Result } from '../../engine/result';
import { columnNumbers, type ListOptions } from '../../records/list-source';
import { isOneColumn, pairOf } from './columns/choose';
import type { Doubt, Findings } from './findings';
import type { InputFile } from './input';
import { readList } from './read-list';
import type { Reading } from './reading';

export interface WordList extends Findings {
  readonly pairs: readonly Pair[];
  /** For each pair, how its word is said, if the list tells that beside the faces. */
  readonly pronunciations?: readonly string[];
  /** Pairs that a workbook shows in a format, each with the values behind it. */
  readonly formatted?: readonly { readonly shown: Pair; readonly stored: Pair }[];
  /** How the pairs were found, such as `split at each comma`. */
  readonly origin: string;
  /** The heading of each column, or else its number from 1. */
  readonly columns: readonly string[];
  /** The columns of the two faces, such as `1+2` and `3`, if others were left out. */
  readonly chosen: readonly string[] | null;
  /** Guesses about the whole list. The findings are about single lines. */
  readonly doubts: readonly Doubt[];
  /** Set if the file is not Unicode, and no encoding was given. */
  readonly guessedEncoding?: string;
  /** The options that give exactly these pairs again, with nothing left to guess. */
  readonly reading: ListOptions;
}

/** A list that can be played, or why there is none. docs/decks.md has the forms that it reads. */
export async function readWordList(
  input: InputFile,
  fileName: string,
  options: ListOptions = {},
): Promise<Result<WordList>> {
  const read = await readList(input, fileName, options);
  if (!read.ok) return read;
  const reading = read.value;
  const { pairs, pronunciations, skipped, warnings, columns, doubts, problem } = reading;
  if (problem) return refuse([problem.note, problem.advice].filter(Boolean).join(' '));

  const origin = isOneColumn(reading.choice) ? 'each a word with itself' : reading.parsed.origin;
  return accept({
    ...{ pairs, pronunciations, skipped, warnings, origin, columns },
    formatted: formattedPairs(reading),
    chosen: chosenOf(reading),
    doubts,
    guessedEncoding: doubts.some(({ proposal }) => proposal?.encoding)
      ? reading.parsed.encoding?.value
      : undefined,
    reading: optionsOf(reading),
  });
}

export function optionsOf({ parsed, top, choice: { front, back } }: Reading): ListOptions {
  const { separator, encoding, sheet } = parsed;
  return {
    columns: [front, back].map(columnNumbers).join(','),
    ...(separator && { separator: separator.value }),
    ...(encoding && { encoding: encoding.value }),
    ...(sheet && { sheet: sheet.value }),
    // Headings that a file gives apart from its rows leave no choice.
    ...(!parsed.names && { header: top.header !== undefined }),
  };
}

function chosenOf({ rows, parsed, choice: { front, back } }: Reading): string[] | null {
  const known = new Set([...front, ...back, ...(parsed.ignored ?? [])]);
  const hasOthers = rows.some(({ cells }) =>
    cells.some((cell, at) => cell !== '' && !known.has(at)),
  );
  return hasOthers ? [front, back].map(columnNumbers) : null;
}

const formattedPairs = ({ rows, choice }: Reading) =>
  rows.flatMap((row) =>
    row.stored
      ? { shown: pairOf(row, choice), stored: pairOf({ ...row, cells: row.stored }, choice) }
      : [],
  );
