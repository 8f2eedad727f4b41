import { isCommentOrRule } from './comments';
import { separatorCalled } from './separator-names';

/** Lines at the top of a file that declare its format: Excel's `sep=` and Anki's `#key:value`. */
export interface Directives {
  /** The indexes of those lines. */
  lines: number[];
  /** One of the lines is Anki's. */
  isAnki: boolean;
  separator?: string;
  html?: boolean;
  /** The names of the columns, not yet split. */
  names?: string;
  /** Columns that hold Anki's own data, from 0, and the one of them that names the note's type. */
  typeColumn?: number;
  ignored: number[];
}

const EXCEL = /^"?sep=([^"]+)"?[,;\t]*$/i;
const ANKI =
  /^#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):(.*)$/i;
const MAX_LINES = 100;
const MAX_EXCEL_LINE = 200;

export function readDirectives(lines: readonly string[]): Directives {
  const directives: Directives = { lines: [], isAnki: false, ignored: [] };
  for (const [index, line] of lines.slice(0, MAX_LINES).entries()) {
    const excel = EXCEL.exec(line.slice(0, MAX_EXCEL_LINE))?.[1];
    // Older exports give their tags in the first line, without a #.
    const isTags = index === 0 && /^tags:[^\t]*$/.test(line) && /^#|\t/.test(lines[1] ?? '');
    const [, name = '', value = ''] = ANKI.exec(isTags ? `#${line}` : line) ?? [];
    const key = name.toLowerCase();
    if (excel) directives.separator = declaredSeparator(excel);
    else if (key === 'separator') directives.separator = declaredSeparator(value);
    else if (key === 'html') directives.html = value.trim().toLowerCase().startsWith('true');
    else if (key === 'columns') directives.names = value;
    else if (key.endsWith(' column')) directives.ignored.push(parseInt(value) - 1);
    if (key === 'notetype column') directives.typeColumn = parseInt(value) - 1;

    directives.isAnki ||= key !== '';
    if (excel || key) directives.lines.push(index);
    else if (line.trim() !== '' && !isCommentOrRule(line)) break;
  }
  return directives;
}

function declaredSeparator(text: string): string | undefined {
  const name = /^\s*([a-z]+)/i.exec(text)?.[1]?.toLowerCase() ?? '';
  // A spreadsheet that saves the file again pads this line with separators too.
  const literal = /^[,;\t|]/.exec(text)?.[0] ?? text;
  return separatorCalled(name) ?? (literal === '' || literal.includes('"') ? undefined : literal);
}
