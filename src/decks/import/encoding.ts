import { isUtf8 } from 'node:buffer';
import { accept, refuse, type Result } from '../../engine/result';

const WORKBOOK =
  'It is a workbook or another packed file, not text. In your spreadsheet choose File > Save As ' +
  'and "CSV UTF-8"; in Anki, export "Notes in Plain Text".';
const DOCUMENT = 'It is a formatted document. Save it as plain text or CSV.';
const BINARY = 'It is a binary file, not a word list.';

const SIGNATURES: readonly (readonly [string, string])[] = [
  ['PK\x03\x04', WORKBOOK],
  ['\xd0\xcf\x11\xe0', WORKBOOK],
  ['%PDF-', DOCUMENT],
  ['{\\rtf', DOCUMENT],
  ['\x89PNG', BINARY],
  ['\xff\xd8\xff', BINARY],
  ['\x1f\x8b', BINARY],
];

/** Bytes 0x80 to 0x9f of Windows-1252. Node 20's own decoder takes them for Latin-1 controls. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** No Western language spells like this, but Cyrillic, Greek and East Asian code pages look so. */
const OTHER_CODE_PAGE = /[\x80-\xff]{4}|[\x81\x8d\x8f\x90\x9d]|[a-z][\x87-\x89\xa3-\xa5\xaf][a-z]/;

const LINE_END = /\r\n|\r|\n/;
const SAMPLE = 4096;
/** Twice what a spreadsheet holds. 20 MB of tiny lines would use up Node's memory. */
const MAX_LINES = 2_000_000;
const TOO_LONG = 'It has over 2,000,000 lines, which is too many for a word list.';

/** Byte order marks, which joining files leaves anywhere, zero bytes, and the end mark of DOS. */
// eslint-disable-next-line no-control-regex -- they are to be removed
const MARKS = /[\ufeff\0\x1a]/g;
const OTHER_SPACES = /[\xa0\u2000-\u200a\u202f]/g;
const OTHER_LINE_ENDS = /[\x85\u2028\u2029]/g;

/** The lines of a file in any of the encodings that word lists are saved in. */
export function decodeLines(bytes: Buffer): Result<string[]> {
  const text = decode(bytes);
  if (!text.ok) return text;
  const plain = text.value.replace(MARKS, '').replace(OTHER_SPACES, ' ');
  // Beside the usual line ends, the rare ones are breaks inside a cell.
  const hasUsual = LINE_END.test(plain.trim());
  const lines = linesOf(hasUsual ? plain : plain.replace(OTHER_LINE_ENDS, '\n'));
  return lines.length > MAX_LINES ? refuse(TOO_LONG) : accept(lines);
}

const linesOf = (text: string) => text.split(LINE_END, MAX_LINES + 1);

function decode(bytes: Buffer): Result<string> {
  const start = bytes.toString('latin1', 0, SAMPLE);
  const known = SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (known) return refuse(known[1]);

  const wide = utf16Of(start);
  const text = wide ? new TextDecoder(wide).decode(bytes) : null;
  if (isBinary(text?.slice(0, SAMPLE) ?? start)) return refuse(BINARY);
  if (text !== null) return accept(text);

  const body = start.startsWith('\xef\xbb\xbf') ? bytes.subarray(3) : bytes;
  return isUtf8(body) ? accept(body.toString()) : decodeLineByLine(body);
}

function utf16Of(start: string): 'utf-16le' | 'utf-16be' | null {
  if (start.startsWith('\xff\xfe')) return 'utf-16le';
  if (start.startsWith('\xfe\xff')) return 'utf-16be';
  // Without a mark it shows by its zeros, which are many and all on one side.
  let [even, odd] = [0, 0];
  for (let at = 0; at < start.length; at += 2) {
    if (start[at] === '\0') even += 1;
    if (start[at + 1] === '\0') odd += 1;
  }
  if (Math.max(even, odd) < Math.max(2, start.length / 16, 4 * Math.min(even, odd))) return null;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function isBinary(sample: string): boolean {
  // eslint-disable-next-line no-control-regex -- a few strays are cleaned out later
  const controls = sample.match(/[\x00-\x06\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return controls > 2 && controls > sample.length / 20;
}

/** A list that two programs have added to can hold both UTF-8 and Windows-1252. */
function decodeLineByLine(bytes: Buffer): Result<string> {
  const lines: string[] = [];
  for (const raw of linesOf(bytes.toString('latin1'))) {
    const line = Buffer.from(raw, 'latin1');
    if (isUtf8(line)) lines.push(line.toString());
    else if (OTHER_CODE_PAGE.test(raw)) {
      return refuse(
        `Line ${lines.length + 1} is not in UTF-8, UTF-16 or Windows-1252. Save it as "CSV UTF-8".`,
      );
    } else {
      lines.push(
        raw.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80)),
      );
    }
  }
  return accept(lines.join('\n'));
}
