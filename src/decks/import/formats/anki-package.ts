import { accept, refuse, type Result } from '../../../engine/result';
import { clean } from '../../../text/clean';
import { unpack, type Archive } from '../archive/zip';
import { unzstd } from '../archive/zstd';
import { clozesAsked, hasCloze } from '../cells/cloze';
import { htmlReader } from '../cells/html';
import { pickType, type Notes } from '../columns/note-types';
import { most } from '../fractions';
import { rowOf, type ListReader } from '../parsed-list';
import { readCollection, type NoteType } from './anki-collection';

/** Newest first. A new package also has the oldest, with one note that says to update Anki. */
export const COLLECTIONS = ['collection.anki21b', 'collection.anki21', 'collection.anki2'];

export async function readPackage(
  archive: Archive,
  collection: string,
): Promise<Result<ListReader>> {
  const contents = await unpack(archive, (path) => path === collection);
  if (!contents.ok) return contents;
  const [bytes = Buffer.alloc(0)] = contents.value.values();
  const database = collection === COLLECTIONS[0] ? await unzstd(bytes) : accept(bytes);
  const types = database.ok ? await readCollection(database.value) : database;
  if (!types.ok) return types;

  const readHtml = await htmlReader();
  const [first, ...others] = types.value.map((type) => notesOf(type, readHtml));
  if (!first) return refuse('It holds no notes.');
  const parsed = { skipped: [], origin: "from Anki's notes", hasHeader: false };
  return accept(({ sheet }) => accept({ ...parsed, ...pickType([first, ...others], sheet) }));
}

function notesOf(
  { name, fields, isCloze, notes }: NoteType,
  readHtml: (field: string) => string,
): Notes {
  const textOf = (field: string) => clean(readHtml(field));
  const all = notes.map((note) => rowOf(note.number, note.fields.map(textOf)));
  const asksGaps = isCloze || most(all, ({ cells }) => hasCloze(cells[0] ?? ''));
  return {
    name: clean(name),
    names: asksGaps ? ['Question', 'Answer'] : fields.map(clean),
    rows: all.flatMap((row) => clozesAsked(row, [], asksGaps)),
  };
}
