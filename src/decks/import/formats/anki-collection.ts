import type { Database } from 'sql.js';
import { accept, refuse, type Result } from '../../../engine/result';
import { DAMAGED } from '../archive/limits';
import { MAX_COLUMNS, MAX_ROWS } from '../parsed-list';

/** A kind of note, such as Basic or Cloze, with the notes of that kind. */
export interface NoteType {
  name: string;
  fields: string[];
  isCloze?: boolean;
  /** Each with its number in the collection, from 1. */
  readonly notes: { readonly number: number; readonly fields: readonly string[] }[];
}

/** What an older collection says of each note type, in JSON. */
type Models = Record<
  string,
  { name: unknown; type: unknown; flds: { name: unknown }[] } | undefined
>;

const FIELD_SEPARATOR = '\x1f';
/** A type's last column is a protocol buffer, which starts with these bytes for a cloze. */
const CLOZE_KIND = '8,1,';
const TOO_MANY = 'It has over 1,050,000 notes, which is too large for a word list.';

/** Anki sorts names by a collation of its own, without which SQLite refuses their tables. */
const FORGET_COLLATION = `
  PRAGMA writable_schema = ON;
  UPDATE sqlite_master SET sql = replace(sql, 'COLLATE unicase', '');
  PRAGMA writable_schema = RESET`;

/** The note types that are in use in Anki's database. */
export async function readCollection(bytes: Uint8Array): Promise<Result<NoteType[]>> {
  const { default: initSql } = await import('sql.js');
  const database = new (await initSql()).Database(bytes);
  try {
    database.run(FORGET_COLLATION);
    const types = notesByType(database);
    if (isTable(database, 'notetypes')) nameFromTables(database, types);
    else if (isTable(database, 'col')) nameFromJson(database, types);
    return accept([...types.values()]);
  } catch (error) {
    return refuse(error instanceof Error && error.message === TOO_MANY ? TOO_MANY : DAMAGED);
  } finally {
    database.close();
  }
}

const isTable = (database: Database, name: string) =>
  database.exec("SELECT 1 FROM sqlite_master WHERE name = ? AND sql LIKE 'CREATE TABLE%'", [name])
    .length > 0;

function select(database: Database, columns: string, parsed: string, order: string): string[][] {
  // Refuse a view of that name, since querying it could run for ever.
  if (!isTable(database, parsed)) throw new Error(`There is no table ${parsed}.`);
  const rows = database.exec(`SELECT count(*) FROM ${parsed}`)[0]?.values[0]?.[0];
  if (Number(rows) > MAX_ROWS) throw new Error(TOO_MANY);
  const [result] = database.exec(`SELECT ${columns} FROM ${parsed} ORDER BY ${order}`);
  return result?.values.map((values) => values.map(String)) ?? [];
}

function notesByType(database: Database): Map<string, NoteType> {
  const types = new Map<string, NoteType>();
  select(database, 'mid, flds', 'notes', 'rowid').forEach(([id = '', fields = ''], index) => {
    const type = types.get(id) ?? { name: `type ${types.size + 1}`, fields: [], notes: [] };
    types.set(id, type);
    type.notes.push({ number: index + 1, fields: fields.split(FIELD_SEPARATOR, MAX_COLUMNS) });
  });
  return types;
}

function nameFromTables(database: Database, types: ReadonlyMap<string, NoteType>): void {
  for (const [id = '', name, ...rest] of select(database, 'id, name, *', 'notetypes', 'id'))
    Object.assign(types.get(id) ?? {}, { name, isCloze: rest.at(-1)?.startsWith(CLOZE_KIND) });
  for (const [id = '', name = ''] of select(database, 'ntid, name', 'fields', 'ntid, ord')) {
    types.get(id)?.fields.push(name);
  }
}

function nameFromJson(database: Database, types: ReadonlyMap<string, NoteType>): void {
  const models = JSON.parse(select(database, 'models', 'col', 'rowid')[0]?.[0] || '{}') as Models;
  for (const [id, type] of types) {
    const model = models[id];
    if (!model) continue;
    type.name = String(model.name);
    type.isCloze = model.type === 1;
    type.fields = model.flds.map(({ name }) => String(name));
  }
}
