import { accept, refuse, type Result } from '../engine/result';

export interface Row {
  /** The line of the file on which it starts, from 1. */
  readonly line: number;
  readonly source: string;
  readonly cells: readonly string[];
}

/** Stands in for the separator of a list with one column. No line holds it. */
const NO_SEPARATOR = '\r';

/** Splits lines into rows of cells. A quoted cell may run over several lines. */
export async function splitRows(
  lines: readonly string[],
  separators: readonly string[],
): Promise<Result<Row[]>> {
  const { parse } = await import('csv-parse/sync');
  const delimiter = separators.length > 0 ? [...separators] : [NO_SEPARATOR];
  const text = lines.map((line) => tidyQuotes(line, delimiter)).join('\n');
  const options = {
    delimiter,
    record_delimiter: '\n',
    relax_quotes: true,
    relax_column_count: true,
  };

  let records: string[][];
  let unclosed = false;
  try {
    records = parse(text, options);
  } catch {
    // With these options only an open quote can fail. Closing it shows on which row it opened.
    records = parse(`${text}"`, options);
    unclosed = true;
  }

  const rows: Row[] = [];
  let line = 1;
  for (const cells of records) {
    const broken = cells.filter((cell) => cell.includes('\n'));
    // A quote that no proper one closes is kept in the cell, and swallows the lines between.
    const runaway =
      broken.some((cell) => cell.startsWith('"')) && !lines[line - 1]?.includes('"""');
    if (runaway || (unclosed && cells === records.at(-1))) {
      return refuse(`Line ${line} opens a quote (") that is not closed.`);
    }
    rows.push({ line, source: lines[line - 1] ?? '', cells });
    line += broken.reduce((sum, cell) => sum + cell.split('\n').length - 1, 1);
  }
  return accept(rows);
}

/** People leave spaces around a quoted cell, and spreadsheets write `="007"` to keep it text. */
function tidyQuotes(line: string, separators: readonly string[]): string {
  // To the parser a zero byte closes a quote.
  const safe = line.includes('\0') ? line.replaceAll('\0', '') : line;
  if (!/ "|" |="|\xa0/.test(safe)) return safe;
  const edge = separators.map((separator) => separator.replace(/[^\w\s]/g, '\\$&')).join('|');
  const quoted = new RegExp(
    `(^|${edge})[ \xa0]{0,80}=?("(?:[^"]|""){0,2000}")[ \xa0]{0,80}(?=$|${edge})`,
    'g',
  );
  return safe.replace(quoted, '$1$2');
}
