import { isUtf8 } from 'node:buffer';
import { accept, refuse, type Result } from '../../../engine/result';
import { excerpt } from '../../../text/clean';
import { doubt, type Doubt, type ListProblem } from '../findings';
import { MAX_ROWS, type OptionValues } from '../parsed-list';
import { BINARY } from '../unreadable';
import { CODE_PAGES, decode, encodingNamed, ENCODINGS } from './decoders';
import { tidyLines } from './lines';

export interface DecodedText {
  readonly lines: readonly string[];
  readonly encoding: OptionValues;
  readonly doubts: readonly Doubt[];
  readonly problem?: ListProblem;
}

const UTF_8 = 'utf-8';
const SAMPLE = 4096;
/** The detector is slow, and has made up its mind long before this many bytes. */
const DETECTED_BYTES = 65_536;

/** The lines of a file, in the encoding that is asked for or else in the likeliest. */
export async function decodeText(
  bytes: Buffer,
  wanted: string | undefined,
): Promise<Result<DecodedText>> {
  const start = bytes.toString('latin1', 0, SAMPLE);
  const wide = utf16Of(start);
  const named = wanted === undefined ? null : await encodingNamed(wanted);
  const sixteen = wide ?? (named?.startsWith('utf-16') ? named : null);
  const sample = sixteen ? await decode(bytes.subarray(0, SAMPLE), sixteen) : start;
  if (isBinary(sample)) return refuse(BINARY);

  const hasMark = start.startsWith('\xef\xbb\xbf');
  const body = hasMark ? bytes.subarray(3) : bytes;
  // "utf-16" does not name a byte order, so use the one that was detected.
  const given = named === 'utf-16le' ? (wide ?? named) : named;
  const known = given ?? wide ?? (hasMark || isUtf8(body) ? UTF_8 : null);
  const text = await (known ? readAs(known, body) : readGuessing(body));
  if (text.lines.length > MAX_ROWS) {
    return refuse('It has over 1,050,000 lines, which is too many for a word list.');
  }
  if (wanted === undefined) return accept(text);
  return accept({ ...text, problem: named ? wrongEncoding(text, body) : unknownEncoding(wanted) });
}

function unknownEncoding(wanted: string): ListProblem {
  return { note: `There is no encoding "${excerpt(wanted)}". Try ${ENCODINGS.join(', ')}.` };
}

function wrongEncoding({ lines, encoding }: DecodedText, bytes: Buffer): ListProblem | undefined {
  const broken = lines.findIndex((line) => line.includes('\ufffd'));
  if (broken < 0 || (encoding.value === UTF_8 && isUtf8(bytes))) return undefined;
  const note = `Line ${broken + 1} is not in ${encoding.value}.`;
  return { note, advice: 'Try another --encoding, or none.' };
}

async function readAs(name: string, bytes: Buffer): Promise<DecodedText> {
  const encoding = { value: name, choices: [...new Set([...ENCODINGS, name])] };
  return { lines: tidyLines(await decode(bytes, name)), encoding, doubts: [] };
}

/** A file in a code page does not say which, so Firefox's detector guesses. */
async function readGuessing(bytes: Buffer): Promise<DecodedText> {
  const detector = (await import('chardetng-wasm')).EncodingDetector.new();
  detector.feed(bytes.subarray(0, bytes.findIndex((byte) => byte > 0x7f) + DETECTED_BYTES));
  const name = detector.guess().toLowerCase();
  detector.free();

  const text = await readAs(name, bytes);
  const index = Math.max(
    0,
    text.lines.findIndex((line) => /\P{ASCII}/u.test(line)),
  );
  const example = { line: index + 1, source: text.lines[index] ?? '' };
  const proposal = { encoding: CODE_PAGES.find((other) => other !== name) };
  return { ...text, doubts: [doubt(example, `the encoding ${name} is a guess`, proposal)] };
}

function utf16Of(start: string): 'utf-16le' | 'utf-16be' | null {
  if (start.startsWith('\xff\xfe')) return 'utf-16le';
  if (start.startsWith('\xfe\xff')) return 'utf-16be';
  // Without a byte order mark, look for many zero bytes, all at even or all at odd offsets.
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
