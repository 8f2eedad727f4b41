// Checks for stored JSON. Anybody may have changed it, so nothing in it is trusted.
import { MAX_TRIES } from '../engine/game';
import type { ListOptions, ListSource } from '../records/list-source';
import { clean } from '../text/clean';

/** Why something stored cannot be used. Either way it is left as it is. */
export type Unreadable = 'damaged' | 'newer';

export type Fields = Readonly<Record<string, unknown>>;

/** Parses a stored object, and checks that its version is from 1 to `newest`. */
export function readFields(text: string, newest = 1): Fields | Unreadable {
  let fields: unknown;
  try {
    fields = JSON.parse(text);
  } catch {
    return 'damaged';
  }
  if (!isObject(fields) || typeof fields.version !== 'number') return 'damaged';
  if (isWhole(fields.version, 1, newest)) return fields;
  return fields.version > newest ? 'newer' : 'damaged';
}

export const writeFields = (fields: object, version = 1): string =>
  JSON.stringify({ version, ...fields });

export const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null;

export const isString = (value: unknown): value is string => typeof value === 'string';

export const isOneOf = <T>(allowed: readonly T[], value: unknown): value is T =>
  allowed.includes(value as T);

export const isWhole = (value: unknown, least: number, most: number): value is number =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;

/** One printable line, so that no control character can reach the terminal from a file. */
export const isText = (value: unknown): value is string =>
  isString(value) && value !== '' && value.length <= 1000 && clean(value) === value;

export const isNames = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((name) => name === '' || (isText(name) && name.length < 100));

export const isListSource = (value: unknown): value is ListSource & Fields =>
  isObject(value) && isString(value.path) && isListOptions(value.options);

const isListOptions = (value: unknown): value is ListOptions =>
  isObject(value) &&
  Object.entries(value).every(
    ([name, option]) =>
      typeof option === (['header', 'subfolders'].includes(name) ? 'boolean' : 'string'),
  );

export const isTries = (value: unknown): value is number[] =>
  Array.isArray(value) && value.every((most) => isWhole(most, 1, MAX_TRIES));
