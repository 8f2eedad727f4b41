import { accept, refuse, type Result } from '../../engine/result';
import type { ListOptions } from '../../records/list-source';
import { openArchive, unpack } from './archive/zip';
import { COLLECTIONS, readPackage } from './formats/anki-package';
import { readDelimited } from './formats/delimited';
import { readJson } from './formats/json';
import { readMarkdown } from './formats/markdown';
import { readWorkbook } from './formats/workbook';
import { MAX_BYTES, type InputFile } from './input';
import type { ListReader, ParsedList } from './parsed-list';
import { decodeText } from './text/encoding';
import { otherFormatOf, refusalOf, refusalOfArchive } from './unreadable';

const ZIP = 'PK\x03\x04';
const MARKUP = /^\s*<(\?xml|!doctype|html)/i;

/** Detects the format from the content, as extensions are often wrong, and gives its reader. */
export async function openReader(input: InputFile, fileName: string): Promise<Result<ListReader>> {
  if (input.read(ZIP.length).toString('latin1') === ZIP) return openPacked(input);
  if (input.size > MAX_BYTES)
    return refuse('It is over 20 MB, which is too large for a word list.');
  const bytes = input.read(input.size);
  return refusalOf(bytes) ?? accept((options) => readText(bytes, fileName, options));
}

async function openPacked(input: InputFile): Promise<Result<ListReader>> {
  const archive = await openArchive(input);
  if (!archive.ok) return archive;
  const paths = [...archive.value.files.keys()];
  const collection = COLLECTIONS.find((path) => paths.includes(path));
  if (collection) return readPackage(archive.value, collection);
  if (paths.some((path) => /^xl\/_rels\/.*\.xml\.rels$/.test(path)))
    return readWorkbook(archive.value, 'xlsx');
  const type = await unpack(archive.value, (path) => path === 'mimetype');
  const mimetype = type.ok ? String(type.value.get('mimetype')) : '';
  if (mimetype.includes('opendocument.spreadsheet')) return readWorkbook(archive.value, 'ods');
  return refusalOfArchive([mimetype, ...paths]);
}

async function readText(
  bytes: Buffer,
  fileName: string,
  options: ListOptions,
): Promise<Result<ParsedList>> {
  const text = await decodeText(bytes, options.encoding);
  if (!text.ok) return text;
  const { lines, encoding, doubts, problem } = text.value;
  if (lines.every((line) => line.trim() === '')) return refuse('It is empty.');
  if (MARKUP.test(lines[0] ?? '')) {
    return refuse('It is XML or HTML. Save the list as CSV, with one pair to a row.');
  }

  const json = await readJson(lines, fileName);
  if (json && !json.ok) return json;
  const parsed =
    json?.value ??
    (await readMarkdown(lines, fileName, options)) ??
    (await readDelimited(lines, fileName, options));
  return accept({
    ...parsed,
    encoding,
    otherFormat: json ? undefined : otherFormatOf(fileName, lines),
    doubts: [...doubts, ...parsed.doubts],
    problem: problem ?? parsed.problem,
  });
}
