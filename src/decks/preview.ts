import type { Pair } from '../engine/deck';
import { accept, refuse, type Result } from '../engine/result';
import type { ListOptions } from '../records/list-source';
import { excerpt } from '../text/clean';
import { misfitNote, topNote } from './import/certainty';
import { withInput } from './import/input';
import { readList, type Reading } from './import/reading';
import { runJob } from './in-worker';
import { isMisnamed, isPipe, MISNAMED } from './paths';

/** How a file reads with some options, for the player to check and correct. */
export interface Preview {
  /** The heading, or the number from 1, of every column found. */
  readonly columns: readonly string[];
  /** The first rows below the header, with one clean cell for each column. */
  readonly rows: readonly (readonly string[])[];
  /** The chosen columns, from 0. */
  readonly front: readonly number[];
  readonly back: readonly number[];
  readonly header: boolean;
  /** The option's value in use and those worth offering; null and none if the format has none. */
  readonly separator: string | null;
  readonly separators: readonly string[];
  readonly encoding: string | null;
  readonly encodings: readonly string[];
  readonly sheet: string | null;
  readonly sheets: readonly string[];
  /** All that this reading gives, which may be none. */
  readonly pairs: readonly Pair[];
  /** How many lines give no pair, a title and a header included. */
  readonly skipped: number;
  /** The options that give the other likely readings, the likeliest first. */
  readonly others: readonly ListOptions[];
  /** The doubts, or why there are no pairs, as sentences with no talk of flags. */
  readonly notes: readonly string[];
}

const READ_ONCE = 'It is a pipe, which a preview would use up. Give it with --deck.';

const SHOWN_ROWS = 30;
/** A cell can have megabytes, and a screen has room for a fraction of this. */
const SHOWN_LENGTH = 500;

/** Refuses only what no option can mend: a missing, damaged, locked or binary file. */
export async function previewList(path: string, options: ListOptions): Promise<Result<Preview>> {
  if (isMisnamed(path)) return refuse(`${path}: ${MISNAMED}`);
  if (isPipe(path)) return refuse(`${path}: ${READ_ONCE}`);
  const preview = await runJob({ reader: 'readPreview', path, options }, readPreview);
  return preview.ok ? preview : refuse(`${path}: ${preview.error}`);
}

export async function readPreview(path: string, options: ListOptions): Promise<Result<Preview>> {
  const reading = await withInput(path, (input) => readList(input, path, options));
  return reading.ok ? accept(previewOf(reading.value)) : reading;
}

function previewOf(reading: Reading): Preview {
  const { table, top, rows, columns, choice, pairs, problem } = reading;
  const { separator, encoding, sheet } = table;
  return {
    columns: columns.map(shown),
    rows: rows
      .slice(0, SHOWN_ROWS)
      .map(({ cells }) => columns.map((_, at) => shown(cells[at] ?? ''))),
    front: choice.front,
    back: choice.back,
    header: top.header !== undefined || table.names !== undefined,
    separator: separator?.value ?? null,
    separators: separator?.choices ?? [],
    encoding: encoding?.value ?? null,
    encodings: encoding?.choices ?? [],
    sheet: sheet?.value ?? null,
    sheets: sheet?.choices ?? [],
    pairs: problem && !problem.isTie ? [] : pairs,
    skipped: reading.skipped.length,
    others: othersOf(reading),
    notes: problem ? [problem.note] : notesOf(reading),
  };
}

function othersOf(reading: Reading): ListOptions[] {
  const { doubts, top, table } = reading;
  const others = [
    ...doubts.flatMap(({ others }) => others),
    ...(topNote(reading) ? [{ header: !top.header }] : []),
    ...(reading.problem?.isTie || misfitNote(reading) ? (table.separator?.choices ?? []) : [])
      .filter((separator) => separator !== table.separator?.value)
      .map((separator) => ({ separator })),
  ];
  return [...new Map(others.map((options) => [JSON.stringify(options), options])).values()];
}

const shown = (cell: string) => (cell.length > SHOWN_LENGTH ? excerpt(cell, SHOWN_LENGTH) : cell);

function notesOf(reading: Reading): string[] {
  return [...reading.doubts.map(({ note }) => note), topNote(reading), misfitNote(reading)]
    .filter((note) => note !== null)
    .map((note) => `${note.charAt(0).toUpperCase()}${note.slice(1)}.`);
}
