import type { Pair } from '../../engine/deck';
import { accept, type Result } from '../../engine/result';
import type { ListOptions } from '../../records/list-source';
import { chooseColumns, isOneColumn, pairOf, type ChosenColumns } from './columns/choose';
import { findTop } from './columns/header';
import { leftOutDoubts } from './columns/left-out';
import { parseColumns } from './columns/option';
import { finding, type Doubt, type Findings, type ListProblem } from './findings';
import type { InputFile } from './input';
import { openReader } from './open-reader';
import { takePairs } from './pairs';
import { columnCount, MAX_COLUMNS, SAMPLE_ROWS, type ParsedList, type Row } from './parsed-list';
import type { Reading } from './reading';
import { checked } from './result-checks';

/** A warning shows a pair that its flag would give. That reads the list again, so few get one. */
const MAX_TRIED = 10;

/** Reads a file into a table and then into pairs. What an option could fix becomes `problem`. */
export async function readList(
  input: InputFile,
  fileName: string,
  options: ListOptions,
): Promise<Result<Reading>> {
  const reader = await openReader(input, fileName);
  if (!reader.ok) return reader;
  const parsed = await reader.value(options);
  if (!parsed.ok) return parsed;
  const reading = checked(interpret(parsed.value, options), options);

  const doubts = reading.doubts.map(async (doubt, index): Promise<Doubt> => {
    if (!doubt.proposal || index >= MAX_TRIED) return doubt;
    const tried = { ...options, ...doubt.proposal };
    const hasSameRows = Object.keys(doubt.proposal).join() === 'columns';
    const other = hasSameRows ? parsed : await reader.value(tried);
    return other.ok ? { ...doubt, instead: pairAt(doubt.line, other.value, tried) } : doubt;
  });
  return accept({ ...reading, doubts: await Promise.all(doubts) });
}

/** The pair that a line would give, or else the first one. */
function pairAt(line: number, parsed: ParsedList, options: ListOptions): Pair | undefined {
  const { choice, pairs, top } = interpret(
    { ...parsed, rows: parsed.rows.slice(0, SAMPLE_ROWS) },
    options,
  );
  const row = parsed.rows.find((row) => row.line === line && row !== top.header);
  const pair = row && pairOf(row, choice);
  return pair?.every(Boolean) ? pair : pairs[0];
}

function interpret(given: ParsedList, options: ListOptions): Reading {
  const hasText = (row: Row) => !row.fault && row.cells.some(Boolean);
  const parsed = { ...given, rows: given.rows.filter(hasText) };
  const empty = given.rows
    .filter((row) => !hasText(row))
    .map((row) => finding(row, row.fault ?? 'it has no text'));
  const top = findTop(parsed, options.header);
  const rows = parsed.rows.slice(top.start);
  const names = top.header?.cells ?? parsed.names;
  const width = Math.max(columnCount(rows), columnCount(top.header ? [top.header] : []));
  const columns = Array.from({ length: width }, (_, at) => names?.[at] || `${at + 1}`);

  const named = options.columns === undefined ? null : parseColumns(options.columns, columns);
  const choice = named?.ok ? named.value : chooseColumns(rows, names, parsed.ignored ?? []);
  const taken = takePairs(parsed, top, choice);
  const skipped = [...parsed.skipped, ...empty, ...taken.skipped].sort((a, b) => a.line - b.line);
  const doubts = [...parsed.doubts, ...leftOutDoubts(rows, names, choice)];
  const problem =
    parsed.problem ??
    needlessOption(parsed, options) ??
    beyondLastColumn(rows, choice) ??
    (named && !named.ok ? { note: named.error } : undefined) ??
    (taken.pairs.length === 0 ? { note: `It holds no pairs.${whyNone(skipped)}` } : undefined);
  return { ...taken, skipped, parsed, top, rows, columns, choice, doubts, problem };
}

function beyondLastColumn(rows: readonly Row[], choice: ChosenColumns): ListProblem | undefined {
  const isBeyond = ({ cells }: Row) => cells.findLastIndex(Boolean) >= MAX_COLUMNS;
  const note = `Only its first ${MAX_COLUMNS} columns are read. Move the list further left.`;
  return isOneColumn(choice) && !choice.isExplicit && rows.some(isBeyond) ? { note } : undefined;
}

function needlessOption(parsed: ParsedList, options: ListOptions): ListProblem | undefined {
  const needless = (['separator', 'encoding', 'sheet'] as const).find(
    (name) => options[name] !== undefined && !parsed[name],
  );
  return (
    needless && { note: `It has no ${needless} to choose.`, advice: `Leave out --${needless}.` }
  );
}

function whyNone(skipped: Findings['skipped']): string {
  const why = skipped.find(({ doubtful }) => doubtful) ?? skipped.at(-1);
  if (!why) return '';
  const alike = skipped.filter(({ reason }) => reason === why.reason).length - 1;
  const more = alike > 0 ? ` So ${alike === 1 ? 'is' : 'are'} ${alike} more.` : '';
  return ` Line ${why.line} is skipped: ${why.reason}.${more}`;
}
