// Formats that people mistake for a word list. Each is named, with a way to get a list out of it.
import { refuse, type Refusal } from '../../engine/result';

export const BINARY = 'It is a binary file, not a word list.';
export const LOCKED = 'It is locked with a password. Save a copy without one.';
const COPY = 'Copy its table into a spreadsheet, or its lines into a plain text file.';
const SAVE_AS = 'Choose File > Save As, and .xlsx or "CSV UTF-8".';
const BY_ANKI = 'Send its notes to Anki, and export them from there as .apkg.';
const ONE_A_LINE = 'Copy its pairs into a text file, one to a line, as in: dog = Hund.';

const OFFICE = '\xd0\xcf\x11\xe0';
/** A password-locked .xlsx is stored in the old Office format, in a stream of this name. */
const ENCRYPTED = Buffer.from('EncryptedPackage', 'utf16le');

const BY_FIRST_BYTES: Readonly<Record<string, string>> = {
  [OFFICE]: `It is an old .xls workbook or another Office file, or is locked with a password. ${SAVE_AS}`,
  '%PDF-': `It is a formatted document, a PDF. ${COPY}`,
  '{\\rtf': 'It is a formatted document, in RTF. Save it as plain text or CSV.',
  '\x89PNG': `${BINARY} To play with pictures, give their folder.`,
  '\xff\xd8\xff': `${BINARY} To play with pictures, give their folder.`,
  '\x1f\x8b': `${BINARY} It is packed with gzip, so unpack it first.`,
  'SQLite format 3\0': `${BINARY} It is an SQLite database: export it as CSV, or from Anki as .apkg.`,
};

type Signs = readonly (readonly [sign: RegExp, message: string])[];

/** By the paths inside, and the declared type. */
const ARCHIVES: Signs = [
  [/^word\//m, `It is a Word document (.docx). ${COPY}`],
  [/^ppt\//m, `It is a PowerPoint presentation. ${COPY}`],
  [/opendocument/, `It is an OpenDocument text or presentation. ${COPY}`],
  [/epub\+zip/, `It is an EPUB book. ${COPY}`],
  [/^xl\/workbook\.bin/m, `It is a binary workbook (.xlsb). ${SAVE_AS}`],
  [/^Index\/.*\.iwa/m, 'It is from Numbers or Pages. Export it as .xlsx, CSV or plain text.'],
  [
    /^/,
    'It is a zip file, but no .xlsx workbook or Anki package. Unpack it, and open a list in it.',
  ],
];

/** By the file's name on the first line, and its text below. */
const TEXTS: Signs = [
  [
    /^.*\.org\n|\n(#\+\w+:| *:PROPERTIES:)/i,
    `It is an Org mode file. ${BY_ANKI} An Org table can be read as it is.`,
  ],
  [/\nSTART\n[^]*\nEND\n/, `It holds START and END blocks for Obsidian_to_Anki. ${BY_ANKI}`],
  [/^.*\.ya?ml\n|:\n *- (\[|[^\n:]+:\s)/i, 'It is YAML. Convert it to JSON, as "yq -o json" does.'],
  [/^.*\.tex\n|\n\\begin\{/i, `It is LaTeX. ${ONE_A_LINE}`],
  [/\nmsgid "/, 'It is a gettext catalogue. Convert it to CSV, as po2csv does.'],
  [/^.*\.(xml|html?|kvtml)\n/i, `It is XML or HTML. ${COPY}`],
  [/^.*\.(py|[jt]sx?|php|rb|lua|sql|toml)\n/i, `It is source code. Have it write JSON or CSV.`],
];

const messageFor = (signs: Signs, lines: readonly string[]) => {
  const text = lines.join('\n');
  return signs.find(([sign]) => sign.test(text))?.[1];
};

export function refusalOf(bytes: Buffer): Refusal | null {
  const start = bytes.toString('latin1', 0, 16);
  if (start.startsWith(OFFICE) && bytes.includes(ENCRYPTED)) return refuse(LOCKED);
  const known = Object.entries(BY_FIRST_BYTES).find(([signature]) => start.startsWith(signature));
  return known ? refuse(known[1]) : null;
}

export const refusalOfArchive = (paths: readonly string[]): Refusal =>
  refuse(messageFor(ARCHIVES, paths) ?? BINARY);

/** A simple file in one of these formats can still read as a list, so this is said only if it does not. */
export const otherFormatOf = (fileName: string, lines: readonly string[]): string | undefined =>
  messageFor(TEXTS, [fileName, ...lines.slice(0, 100).map((line) => line.slice(0, 100)), '']);
