import { accept, refuse, type Result } from '../../../engine/result';
import type { Row } from '../parsed-list';

/** csv-parse needs a delimiter even for a list of one column. No line contains this one. */
const NO_SEPARATOR = '\r';

const hasBreak = (cell: string) => cell.includes('\n');

/** Splits lines into rows of cells. A quoted cell may run over several lines. */
export async function splitRows(
  lines: readonly string[],
  separators: readonly string[],
): Promise<Result<Row[]>> {
  const { parse } = await import('csv-parse/sync');
  // csv-parse takes the first delimiter that matches, so `:::` has to come before `::`.
  const delimiter = [...separators.toSorted((a, b) => b.length - a.length), NO_SEPARATOR];
  const quote = isSingleQuoted(lines, delimiter) ? "'" : '"';
  const options = {
    delimiter,
    quote,
    escape: quote,
    record_delimiter: '\n',
    relax_quotes: true,
    relax_column_count: true,
  };

  // csv-parse is slow on every row that is not as wide as its first, so it starts below any title.
  const marks = [...separators, quote];
  const tidy = lines.map(quoteTidier(delimiter));
  const start = Math.max(
    0,
    tidy.findIndex((line) => marks.some((mark) => line.includes(mark))),
  );
  const text = tidy.slice(start).join('\n');

  let records: string[][];
  let unclosed = false;
  try {
    records = parse(text, options);
  } catch {
    // With these options only an open quote can fail. Closing it shows on which row it opened.
    records = parse(text + quote, options);
    unclosed = true;
  }

  const rows: Row[] = [];
  let line = 1;
  for (const cells of [...tidy.slice(0, start).map((title) => [title]), ...records]) {
    const broken = cells.filter(hasBreak);
    // A cell with line breaks makes its row span several lines.
    const end = broken.reduce((sum, cell) => sum + cell.split('\n').length - 1, line + 1);
    // csv-parse leaves a badly closed quote in the cell, along with the lines that it swallowed.
    const hasEscapedQuote = () =>
      lines.slice(line - 1, end - 1).some((part) => part.includes('"""'));
    const runaway = broken.some((cell) => cell.startsWith(quote)) && !hasEscapedQuote();
    if (runaway || (unclosed && cells === records.at(-1))) {
      return refuse(`Line ${line} opens a quote (${quote}) that is not closed.`);
    }
    rows.push({ line, end, source: lines[line - 1] ?? '', cells });
    line = end;
  }
  return accept(rows);
}

/** LibreOffice and database tools can put every cell in single quotes. */
function isSingleQuoted(lines: readonly string[], [separator]: readonly string[]): boolean {
  const fits = (line: string) => line.startsWith("'") && line.includes(`'${separator ?? ''}'`);
  return lines.every((line) => line === '' || fits(line));
}

/**
 * Normalises the quotes around a whole cell. People leave spaces there, editors curl them, and
 * spreadsheets write `="007"` to keep it text.
 */
function quoteTidier(separators: readonly string[]): (line: string) => string {
  const edge = separators.map((separator) => separator.replace(/[^\w\s]/g, '\\$&')).join('|');
  const inner = '"((?:[^"]|""){0,2000})"|[“„]([^"“”„]{0,2000})[”“]';
  const quoted = new RegExp(`(^|${edge}) {0,80}=?(?:${inner}) {0,80}(?=$|${edge})`, 'g');
  return (line) => (/ "|" |="|“|„/.test(line) ? line.replace(quoted, '$1"$2$3"') : line);
}
