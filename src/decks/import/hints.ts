import { isRemark } from './comments';

/** What the top of a file says about the rest: Excel's `sep=` and Anki's `#key:value`. */
export interface Hints {
  /** The lines that say it, from 0. */
  lines: number[];
  separator?: string;
  html?: boolean;
  /** The names of the columns, not yet split. */
  names?: string;
  /** Columns that hold Anki's own data, from 0. */
  ignored: number[];
}

const SEPARATOR_NAMES: ReadonlyMap<string, string> = new Map([
  ['comma', ','],
  ['semicolon', ';'],
  ['tab', '\t'],
  ['space', ' '],
  ['pipe', '|'],
  ['colon', ':'],
]);

const EXCEL = /^"?sep=([^"]+)"?[,;\t]*$/i;
const ANKI =
  /^#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):(.*)$/i;
const MAX_LINES = 100;

export function readHints(lines: readonly string[]): Hints {
  const hints: Hints = { lines: [], ignored: [] };
  for (const [index, line] of lines.slice(0, MAX_LINES).entries()) {
    const excel = EXCEL.exec(line)?.[1];
    const [, key = '', value = ''] = ANKI.exec(line.toLowerCase()) ?? [];
    if (excel) hints.separator = separatorNamed(excel);
    else if (key === 'separator') hints.separator = separatorNamed(value);
    else if (key === 'html') hints.html = value.trim().startsWith('true');
    else if (key === 'columns') hints.names = value;
    else if (key.endsWith(' column')) hints.ignored.push(parseInt(value) - 1);

    if (excel || key) hints.lines.push(index);
    else if (line.trim() !== '' && !isRemark(line)) break;
  }
  return hints;
}

function separatorNamed(text: string): string | undefined {
  const name = /^\s*([a-z]+)/i.exec(text)?.[1]?.toLowerCase() ?? '';
  // A spreadsheet that saves the file again pads this line with separators too.
  const literal = /^[,;\t|]/.exec(text)?.[0] ?? text;
  return (
    SEPARATOR_NAMES.get(name) ?? (literal === '' || literal.includes('"') ? undefined : literal)
  );
}

/** `comma` for a comma, and a rarer separator in quotes. */
export const nameOf = (separator: string): string =>
  [...SEPARATOR_NAMES].find(([, sign]) => sign === separator)?.[0] ?? `"${separator}"`;
