import { accept, refuse, type Result } from '../../../engine/result';
import { clean } from '../../../text/clean';
import { unpack, type Archive } from '../archive/zip';
import { unzstd } from '../archive/zstd';
import { hasCloze, withClozesAsked } from '../cells/cloze';
import { htmlReader } from '../cells/html';
import { chooseColumns, pairOf } from '../columns/choose';
import { leftOutDoubts } from '../columns/left-out';
import { finding, shellQuoted, type Doubt, type Finding } from '../findings';
import { most } from '../fractions';
import { pickSheet, type Sheet } from '../sheets';
import { rowOf, type TableReader } from '../table';
import { readCollection, type NoteType } from './anki-collection';

/** Newest first. A new package also has the oldest, with one note that says to update Anki. */
const COLLECTIONS = ['collection.anki21b', 'collection.anki21', 'collection.anki2'];
const ALL = 'all';

/** The notes of one type, since each type has columns of its own. */
interface Notes extends Sheet {
  readonly names: readonly string[];
  readonly skipped: readonly Finding[];
  readonly doubts: readonly Doubt[];
}

/** The path of Anki's database, if the archive is an Anki package. */
export const collectionIn = ({ files }: Archive): string | undefined =>
  COLLECTIONS.find((path) => files.has(path));

export async function readPackage(
  archive: Archive,
  collection: string,
): Promise<Result<TableReader>> {
  const database = await databaseOf(archive, collection);
  if (!database.ok) return database;
  const types = await readCollection(database.value);
  if (!types.ok) return types;

  const readHtml = await htmlReader();
  const sheets = types.value.map((type) => notesOf(type, readHtml));
  const [first] = sheets;
  if (!first) return refuse('It holds no notes.');
  const choices = sheets.length > 1 ? ([together(sheets), ...sheets] as const) : ([first] as const);
  return accept((options) => {
    const { picked, sheet, problem } = pickSheet(choices, options.sheet ?? '1');
    const doubts = options.sheet === undefined ? picked.doubts : [];
    return accept({
      ...picked,
      doubts,
      sheet,
      problem,
      origin: "from Anki's notes",
      hasHeader: false,
    });
  });
}

async function databaseOf(archive: Archive, collection: string): Promise<Result<Uint8Array>> {
  const contents = await unpack(archive, (path) => path === collection);
  if (!contents.ok) return contents;
  const [bytes = Buffer.alloc(0)] = contents.value.values();
  return collection === COLLECTIONS[0] ? unzstd(bytes) : accept(bytes);
}

function notesOf({ name, fields, notes }: NoteType, readHtml: (field: string) => string): Notes {
  const textOf = (field: string) => clean(readHtml(field));
  const all = notes.map((note) => rowOf(note.number, note.fields.map(textOf)));
  const isCloze = most(all, ({ cells }) => hasCloze(cells[0] ?? ''));
  return {
    name: clean(name),
    names: isCloze ? ['Question', 'Answer'] : fields.map(clean),
    rows: withClozesAsked(all.filter(({ source }) => source !== '')),
    skipped: all.filter(({ source }) => source === '').map((row) => finding(row, 'it has no text')),
    doubts: [],
  };
}

/** Merges all note types into one sheet, choosing two fields for each type separately. */
function together(sheets: readonly Notes[]): Notes {
  const parts = sheets.map(({ name, names, rows }) => {
    const choice = chooseColumns(rows, names, []);
    return {
      rows: rows.map((row) => ({ ...row, cells: pairOf(row, choice) })),
      doubts: leftOutDoubts(rows, names, choice).map((doubt) => ({
        ...doubt,
        flag: `--sheet ${shellQuoted(name)} ${doubt.flag}`,
      })),
    };
  });
  return {
    name: ALL,
    names: ['Front', 'Back'],
    rows: parts.flatMap(({ rows }) => rows).sort((a, b) => a.line - b.line),
    skipped: sheets.flatMap(({ skipped }) => skipped),
    doubts: parts.flatMap(({ doubts }) => doubts),
  };
}
