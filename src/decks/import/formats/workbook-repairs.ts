// Repairs for the faults of hucre, the library that reads workbooks. Each changes the XML before it is read.
import { MAX_COLUMNS } from '../parsed-list';

/** Empty rows are repeated to the sheet's end, and a filled one that is repeated gives nothing new. */
const MAX_REPEATED_ROWS = 1000;

const relation = (type: string, target: string) =>
  `<Relationship Id="${type}" Target="${target}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}"/>`;

/** XML cannot hold this character, so no cell does. */
export const END_OF_VALUE = '\x1f';

type Repair = readonly [fault: RegExp, repair: (found: string) => string];

function withValueAsText(tag: string): string {
  const value = /\soffice:(?:date-|boolean-)?value="([^"]+)"/.exec(tag)?.[1];
  if (value === undefined || tag.includes('value-type="string"')) return tag;
  return `${tag.replace(/\s\w+:value-type="\w+"/g, '')}<text:p>${value}${END_OF_VALUE}</text:p>`;
}

const REPAIRS: Readonly<Record<'xlsx' | 'ods', readonly Repair[]>> = {
  xlsx: [
    // It makes room for every cell up to the farthest, even if that one only has a format.
    [/<(?:\w+:)?c\s(?=[^<>]*\br=)[^<>]*(?:\/>|><\/(?:\w+:)?c>)/g, () => ''],
    // It keeps an object for each cell that has a style, though a text needs none.
    [/\ss="\d+"(?= t="s")/g, () => ''],
    // Unless it is told where the texts are, it gives their numbers instead.
    [
      /<\/Relationships>/,
      (end) =>
        relation('sharedStrings', 'sharedStrings.xml') + relation('styles', 'styles.xml') + end,
    ],
    // It takes a sheet that is only a chart for a missing one.
    [/\/(?:chart|dialog)sheet"/g, () => '/worksheet"'],
    // It leaves a date that is stored as text with its T and its seconds.
    [
      /\st="d"[^<>]*>\s*<v>[^<]*/g,
      (cell) => cell.replace(/T00:00:00.*|:00(\.0*)?Z?$/, '').replace(/T(?=\d\d:)/, ' '),
    ],
  ],
  ods: [
    // It drops rows that are grouped, or printed on every page.
    [/<\/?table:table-(?:row-group|header-rows|rows)\b[^<>]*>/g, () => ''],
    // It keeps empty cells that have a style.
    [/<table:[\w-]*cell\s[^<>]*/g, (tag) => tag.replace(/\stable:style-name="[^"]*"/, '')],
    // It gives a time as `PT12H30M`, unless the cell has no type.
    [/\s\w+:value-type="time"/g, () => ''],
    // It gives a cell's value or its text, never both.
    [/<table:table-cell\s[^<>]*(?<!\/)>/g, withValueAsText],
    [/(?<=columns-repeated=")(\d+)/g, (times) => `${Math.min(Number(times), MAX_COLUMNS + 1)}`],
    [/(?<=rows-repeated=")(\d+)/g, (times) => `${Math.min(Number(times), MAX_REPEATED_ROWS)}`],
  ],
};

export const repaired = (xml: string, kind: keyof typeof REPAIRS): string =>
  REPAIRS[kind].reduce((text, [fault, repair]) => text.replace(fault, repair), xml);

/** Whether each sheet of an .ods is hidden, which it does not tell. */
export function hiddenTables(xml: string): boolean[] {
  const styleOf = (tag: string) => /style[:-]name="([^"]*)"/.exec(tag)?.[1];
  const styles = xml.match(/<style:style\s[^<>]*>\s*<[^<>]*table:display="false"/g) ?? [];
  const hidden = new Set(styles.map(styleOf));
  return (xml.match(/<table:table\s[^<>]*/g) ?? []).map((tag) => hidden.has(styleOf(tag)));
}

/** It needs these parts, which some programs leave out. */
export const USUAL_PARTS = {
  '[Content_Types].xml': '<Types/>',
  '_rels/.rels': `<Relationships>${relation('officeDocument', 'xl/workbook.xml')}</Relationships>`,
};

/** How many cells it would make room for. It fills every gap, so a tiny file can need many. */
export function cellsIn(xml: string): number {
  let [rows, columns, repeated] = [0, 0, 0];
  for (const [, letters = '', row] of xml.matchAll(/[<:]c\s[^<>]{0,200}?\br=["']([A-Z]+)(\d+)/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      Buffer.from(letters).reduce((sum, code) => sum * 26 + code - 64, 0),
    );
  }
  for (const [, times] of xml.matchAll(/-repeated="(\d+)/g)) repeated += Number(times);
  return rows * columns + repeated;
}
