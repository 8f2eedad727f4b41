import { refuse, type Refusal } from '../../engine/result';

export const BINARY = 'It is a binary file, not a word list.';
export const LOCKED = 'It is locked with a password. Save a copy without one.';
const DOCUMENT = 'It is a formatted document. Save it as plain text or CSV.';
const OLD_OFFICE =
  'It is an old .xls workbook or another Office file, or is locked with a password. ' +
  'Choose File > Save As, and .xlsx or "CSV UTF-8".';

const OFFICE = '\xd0\xcf\x11\xe0';
/** A password-locked .xlsx is stored in the old Office format, in a stream of this name. */
const ENCRYPTED = Buffer.from('EncryptedPackage', 'utf16le');

const SIGNATURES: readonly (readonly [string, string])[] = [
  [OFFICE, OLD_OFFICE],
  ['%PDF-', DOCUMENT],
  ['{\\rtf', DOCUMENT],
  ['\x89PNG', BINARY],
  ['\xff\xd8\xff', BINARY],
  ['\x1f\x8b', BINARY],
  ['SQLite format 3\0', BINARY],
];

/** Refuses the kinds of file that people mistake for a word list, going by their first bytes. */
export function refusalOf(bytes: Buffer): Refusal | null {
  const start = bytes.toString('latin1', 0, 16);
  if (start.startsWith(OFFICE) && bytes.includes(ENCRYPTED)) return refuse(LOCKED);
  const known = SIGNATURES.find(([signature]) => start.startsWith(signature));
  return known ? refuse(known[1]) : null;
}
