import type { Pair } from '../engine/deck';
import { accept, refuse, type Result } from '../engine/result';
import type { ListOptions } from '../records/list-source';
import { capital, excerpt } from '../text/clean';
import { NO_ROW, type Finding } from './import/findings';
import { withInput } from './import/input';
import { readList } from './import/read-list';
import type { Reading } from './import/reading';
import { optionsOf } from './import/word-list';
import { runJob } from './in-worker';
import { isMisnamed, isPipe, MISNAMED } from './paths';

/** How a file reads with some options, for the player to check and correct. */
export interface Preview {
  /** The first of the pairs, and how many there are. There may be none. */
  readonly pairs: readonly Pair[];
  readonly pairCount: number;
  /** The first of the rows that give no pair, those that may be mistakes in front, and how many there are. */
  readonly skipped: readonly Finding[];
  readonly skippedCount: number;
  /** The options that give exactly this reading, with the columns of the two faces from 0. */
  readonly reading: ListOptions;
  readonly front: readonly number[];
  readonly back: readonly number[];
  /** Each column's heading, or else its first text. */
  readonly columns: readonly string[];
  /** The values that are worth offering. A format without the option has none. */
  readonly offered: Record<'separator' | 'sheet' | 'encoding', readonly string[]>;
  /** The warnings about the whole list, or why it has no pairs, as sentences with no talk of flags. */
  readonly notes: readonly string[];
  /** What the first warning proposes to change. */
  readonly proposal: ListOptions | undefined;
}

const READ_ONCE = 'It is a pipe, which a preview would use up. Give it with --deck.';

const SHOWN_ROWS = 100;
/** Lines that are skipped for these reasons were never meant as pairs, so they have not failed. */
const NEVER_ROWS: readonly string[] = Object.values(NO_ROW);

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
  const { parsed, rows, columns, choice, doubts, problem } = reading;
  const skipped = reading.skipped.filter(({ reason }) => !NEVER_ROWS.includes(reason));
  const pairs = problem ? [] : reading.pairs;
  const firstText = (at: number) => rows.find(({ cells }) => cells[at])?.cells[at] ?? '';
  return {
    pairs: pairs.slice(0, SHOWN_ROWS),
    pairCount: pairs.length,
    skipped: skipped
      .toSorted((a, b) => Number(b.doubtful) - Number(a.doubtful))
      .slice(0, SHOWN_ROWS),
    skippedCount: skipped.length,
    reading: optionsOf(reading),
    front: choice.front,
    back: choice.back,
    columns: columns.map((name, at) =>
      excerpt(name === `${at + 1}` ? firstText(at) || name : name),
    ),
    offered: {
      separator: parsed.separator?.choices ?? [],
      sheet: parsed.sheet?.choices ?? [],
      encoding: parsed.encoding?.choices ?? [],
    },
    notes: problem ? [problem.note] : doubts.map(({ note }) => `${capital(note)}.`),
    proposal: doubts.find(({ proposal }) => proposal)?.proposal,
  };
}
