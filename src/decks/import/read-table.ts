import { accept, refuse, type Result } from '../../engine/result';
import type { ListOptions } from '../../records/list-source';
import { openArchive } from './archive/zip';
import { collectionIn, readPackage } from './formats/anki-package';
import { readDelimited } from './formats/delimited';
import { readJson } from './formats/json';
import { readMarkdown } from './formats/markdown';
import { isWorkbook, readWorkbook } from './formats/workbook';
import { MAX_BYTES, type InputFile } from './input';
import type { Table } from './table';
import { decodeText } from './text/encoding';
import { refusalOf } from './unreadable';

const ZIP = 'PK\x03\x04';
const MARKUP = /^\s*<(\?xml|!doctype|html)/i;
const SAVE_AS = 'Choose File > Save As, and .xlsx or "CSV UTF-8".';

/** Detects the format from the content, as extensions are often wrong, and calls its reader. */
export async function readTable(
  input: InputFile,
  fileName: string,
  options: ListOptions,
): Promise<Result<Table>> {
  if (input.read(ZIP.length).toString('latin1') === ZIP) return readArchive(input, options);
  if (input.size > MAX_BYTES)
    return refuse('It is over 20 MB, which is too large for a word list.');
  const bytes = input.read(input.size);
  return refusalOf(bytes) ?? readText(bytes, fileName, options);
}

async function readArchive(input: InputFile, options: ListOptions): Promise<Result<Table>> {
  const archive = await openArchive(input);
  if (!archive.ok) return archive;
  const collection = collectionIn(archive.value);
  if (collection) return readPackage(archive.value, collection, options);
  if (isWorkbook(archive.value)) return readWorkbook(archive.value, options);
  return refuse(`It is a packed file, but no .xlsx workbook or Anki package. ${SAVE_AS}`);
}

async function readText(
  bytes: Buffer,
  fileName: string,
  options: ListOptions,
): Promise<Result<Table>> {
  const text = await decodeText(bytes, options.encoding);
  if (!text.ok) return text;
  const { lines, encoding, doubts, problem } = text.value;
  if (lines.every((line) => line.trim() === '')) return refuse('It is empty.');
  if (MARKUP.test(lines[0] ?? '')) {
    return refuse('It is XML or HTML. Save the list as CSV, with one pair to a row.');
  }

  const json = await readJson(lines, fileName);
  if (json && !json.ok) return json;
  const table =
    json?.value ??
    (await readMarkdown(lines, fileName, options)) ??
    (await readDelimited(lines, fileName, options.separator));
  return accept({
    ...table,
    encoding,
    doubts: [...doubts, ...table.doubts],
    problem: problem ?? table.problem,
  });
}
