/** What the first lines of a file say about the rest: Excel's `sep=` and Anki's `#key:value`. */
export interface Hints {
  /** How many lines they take up. */
  lines: number;
  separator?: string;
  html?: boolean;
  /** Columns that hold Anki's own data, from 0. */
  ignored: number[];
}

export const SEPARATOR_NAMES: ReadonlyMap<string, string> = new Map([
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

export function readHints(lines: readonly string[]): Hints {
  const hints: Hints = { lines: 0, ignored: [] };
  for (const line of lines) {
    const excel = EXCEL.exec(line)?.[1];
    const [, key = '', value = ''] = ANKI.exec(line.toLowerCase()) ?? [];
    if (excel) hints.separator = separatorNamed(excel);
    else if (key === 'separator') hints.separator = separatorNamed(value);
    else if (key === 'html') hints.html = value.trim().startsWith('true');
    else if (key.endsWith(' column')) hints.ignored.push(parseInt(value) - 1);
    else if (key === '') break;
    hints.lines += 1;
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
