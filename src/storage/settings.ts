import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { isBlind, MAX_PLAYERS, REVEALS } from '../engine/game';
import { MAX_CARDS, parseSize } from '../engine/size';
import { LEVELS } from '../opponents/opponent';
import { NO_CHOICE, type AlbumChoice } from '../records/album';
import type { ListOutline } from '../records/list-source';
import { USUAL_STYLE, type LessonStyle } from '../records/progress';
import {
  DEFAULT_SETTINGS,
  PICTURE_KINDS,
  THEMES,
  type RecentList,
  type SavedChoices,
  type Settings,
} from '../records/settings';
import {
  isListSource,
  isNames,
  isObject,
  isOneOf,
  isString,
  isText,
  isTries,
  isWhole,
  readFields,
  writeFields,
} from './fields';
import { readSmallFile } from './files';
import { fingerprint } from './problems';
import { changeFile } from './replace';

const pathOf = (folder: string) => join(folder, 'settings.json');

export const loadSettings = (folder: string): Settings =>
  readSettings(readSmallFile(pathOf(folder)));

/** A damaged file is copied before it is replaced. Gives the path of that copy, or null. */
export async function changeSettings(
  folder: string,
  change: (settings: Settings) => Settings,
): Promise<string | null> {
  let copy: string | null = null;
  await changeFile(pathOf(folder), (old) => {
    if (readFields(old ?? '') === 'newer') return null;
    if (old !== null && isDamaged(old)) {
      copy = join(folder, `settings-damaged-${fingerprint(old).slice(0, 8)}.json`);
      copyFileSync(pathOf(folder), copy);
    }
    // Only what can be read back is written, or it would count as damage the next time.
    const readable = readSettings(writeFields(change(readSettings(old))));
    return `${writeFields(readable)}\n`;
  });
  return copy;
}

function isDamaged(text: string): boolean {
  const fields = readFields(text);
  if (typeof fields === 'string') return true;
  const { choices = DEFAULT_SETTINGS.choices, lists = [] } = fields;
  return !(isChoices(choices) && Array.isArray(lists) && lists.every(isRecentList));
}

/** A part that cannot be read falls back to its default. */
function readSettings(text: string | null): Settings {
  const fields = readFields(text ?? '');
  if (typeof fields === 'string') return DEFAULT_SETTINGS;
  return {
    choices: isChoices(fields.choices) ? fields.choices : DEFAULT_SETTINGS.choices,
    animation: fields.animation !== false,
    theme: isOneOf(THEMES, fields.theme) ? fields.theme : 'auto',
    pictures: isOneOf(PICTURE_KINDS, fields.pictures) ? fields.pictures : 'auto',
    lists: Array.isArray(fields.lists) ? fields.lists.filter(isRecentList) : [],
    offHome: textsIn(fields.offHome),
    albums: valuesOf(fields.albums, albumOf),
    styles: valuesOf(fields.styles, styleOf),
  };
}

const textsIn = (value: unknown): string[] => (Array.isArray(value) ? value.filter(isString) : []);

const valuesOf = <Value>(object: unknown, read: (value: unknown) => Value): Record<string, Value> =>
  Object.fromEntries(
    Object.entries(isObject(object) ? object : {}).map(([key, value]) => [key, read(value)]),
  );

function albumOf(value: unknown): AlbumChoice {
  const { folders, hidden, isShared } = isObject(value) ? value : NO_CHOICE;
  return {
    folders: isObject(folders) ? valuesOf(folders, (tick) => tick === true) : null,
    hidden: textsIn(hidden),
    isShared: isShared === true,
  };
}

function styleOf(value: unknown): LessonStyle {
  const { write, reverse, practice } = isObject(value) ? value : USUAL_STYLE;
  return { write: write === true, reverse: reverse === true, practice: practice === true };
}

const isChoices = (value: unknown): value is SavedChoices =>
  isObject(value) &&
  isText(value.size) &&
  parseSize(value.size).ok &&
  (isOneOf(LEVELS, value.seats) || isWhole(value.seats, 1, MAX_PLAYERS)) &&
  isNames(value.names) &&
  (value.ids === undefined ||
    (Array.isArray(value.ids) && value.ids.every((id) => id === null || isString(id)))) &&
  (value.tries === undefined || isTries(value.tries)) &&
  isString(value.deck) &&
  isOneOf(REVEALS, value.reveal) &&
  (!isBlind({ reveal: value.reveal }) || value.seats === 1);

const isRecentList = (value: unknown): value is RecentList =>
  isListSource(value) &&
  isText(value.name) &&
  isWhole(value.cards, 2, MAX_CARDS) &&
  value.cards % 2 === 0 &&
  (value.due === undefined ||
    (isObject(value.due) && Object.values(value.due).every(Number.isInteger))) &&
  (value.outline === undefined || isOutline(value.outline));

const isOutline = (value: unknown): value is ListOutline =>
  isObject(value) &&
  [value.columns, value.sample].every((texts) => Array.isArray(texts) && texts.every(isString));
