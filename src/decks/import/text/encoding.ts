import { isUtf8 } from 'node:buffer';
import { accept, refuse, type Result } from '../../../engine/result';
import { excerpt } from '../../../text/clean';
import { doubt, type Doubt, type ListProblem } from '../findings';
import { MAX_ROWS, SAMPLE_ROWS, type OptionValues } from '../table';
import { BINARY } from '../unreadable';
import { CODE_PAGES, fitOf, WESTERN } from './code-pages';
import { decoderOf, encodingNamed, UNICODE, type Decoder } from './decoders';
import { linesOf, tidyLines } from './lines';

export interface DecodedText {
  readonly lines: readonly string[];
  readonly encoding: OptionValues;
  readonly doubts: readonly Doubt[];
  readonly problem?: ListProblem;
}

const UTF_8 = 'utf-8';
const ENCODINGS = [...UNICODE, ...CODE_PAGES];
const BEYOND_ASCII = /[\x80-\xff]/;
const SAMPLE = 4096;
const SAMPLED_WIDTH = 200;

/** The lines of a file, in the encoding that is asked for or else in the likeliest. */
export async function decodeText(
  bytes: Buffer,
  wanted: string | undefined,
): Promise<Result<DecodedText>> {
  const start = bytes.toString('latin1', 0, SAMPLE);
  const wide = utf16Of(start);
  const named = wanted === undefined ? null : await encodingNamed(wanted, ENCODINGS);
  const sixteen = wide ?? (named?.startsWith('utf-16') ? named : null);
  const sample = sixteen ? (await decoderOf(sixteen))(bytes.subarray(0, SAMPLE)) : start;
  if (isBinary(sample)) return refuse(BINARY);

  const body = start.startsWith('\xef\xbb\xbf') ? bytes.subarray(3) : bytes;
  // "utf-16" does not name a byte order, so use the one that was detected.
  const given = named === 'utf-16le' ? (wide ?? named) : named;
  const known = given ?? wide ?? (isUtf8(body) ? UTF_8 : null);
  const text = await (known ? readAs(known, body) : readGuessing(body));
  if (text.lines.length > MAX_ROWS) {
    return refuse('It has over 2,000,000 lines, which is too many for a word list.');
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

async function readAs(name: string, bytes: Buffer, choices = ENCODINGS): Promise<DecodedText> {
  const encoding = { value: name, choices: [...new Set([...choices, name])] };
  const decode = await decoderOf(name);
  const text = name === WESTERN && !isUtf8(bytes) ? decodeMixed(bytes, decode) : decode(bytes);
  return { lines: tidyLines(text), encoding, doubts: [] };
}

/** A list that two programs have added to can hold lines of both UTF-8 and Windows-1252. */
const decodeMixed = (bytes: Buffer, decodeWestern: Decoder) =>
  linesOf(bytes.toString('latin1'))
    .map((raw) => Buffer.from(raw, 'latin1'))
    .map((line) => (isUtf8(line) ? line.toString() : decodeWestern(line)))
    .join('\n');

const sampleText = (lines: readonly string[]) =>
  lines
    .slice(0, SAMPLE_ROWS)
    .map((line) => line.slice(0, SAMPLED_WIDTH))
    .join('\n');

const isUtf8Line = (raw: string) => !BEYOND_ASCII.test(raw) || isUtf8(Buffer.from(raw, 'latin1'));

async function readGuessing(bytes: Buffer): Promise<DecodedText> {
  const raw = linesOf(bytes.toString('latin1'));
  const others = raw.filter((line) => !isUtf8Line(line));
  const foreign = raw.filter((line) => BEYOND_ASCII.test(line));
  // Only Windows-1252 is scored without the lines that are valid UTF-8, as only it gets mixed with
  // them. In other code pages a short line can be valid UTF-8 by chance.
  const fits = CODE_PAGES.map(async (name) => ({
    name,
    fit: await fitOf(name, sampleText(name === WESTERN ? others : foreign)),
  }));
  const ranked = (await Promise.all(fits)).sort((a, b) => b.fit - a.fit);
  const { name, fit } = ranked[0] ?? { name: WESTERN, fit: 0 };
  const text = await readAs(name, bytes, [...ranked.map((page) => page.name), ...ENCODINGS]);
  const index = raw.indexOf(others[0] ?? '');
  const example = { line: index + 1, source: text.lines[index] ?? '' };
  const likely = ranked.slice(1).map((page) => ({ encoding: page.name }));
  const guess = doubt(example, `the encoding ${name} is a guess`, likely);
  // Windows-1252 is by far the commonest, so it gives no warning if every word looks right.
  return { ...text, doubts: [{ ...guess, isQuiet: name === WESTERN && fit === 1 }] };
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
