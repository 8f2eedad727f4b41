import { join } from 'node:path';
import { MAX_PLAYERS, REVEALS } from '../engine/game';
import { MAX_CARDS, parseSize } from '../engine/size';
import { LEVELS } from '../opponents/opponent';
import {
  DEFAULT_SETTINGS,
  type Choices,
  type RecentList,
  type Settings,
} from '../records/settings';
import {
  isListSource,
  isNames,
  isObject,
  isOneOf,
  isString,
  isText,
  isWhole,
  readFields,
  writeFields,
} from './fields';
import { readSmallFile } from './files';
import { changeFile } from './replace';

const pathOf = (folder: string) => join(folder, 'settings.json');

export const loadSettings = (folder: string): Settings =>
  readSettings(readSmallFile(pathOf(folder)));

export function changeSettings(folder: string, change: (settings: Settings) => Settings): void {
  changeFile(pathOf(folder), (old) =>
    readFields(old ?? '') === 'newer' ? null : `${writeFields(change(readSettings(old)))}\n`,
  );
}

/** A part that cannot be read falls back to its default. */
function readSettings(text: string | null): Settings {
  const fields = readFields(text ?? '');
  if (typeof fields === 'string') return DEFAULT_SETTINGS;
  return {
    choices: isChoices(fields.choices) ? fields.choices : DEFAULT_SETTINGS.choices,
    animation: fields.animation !== false,
    lists: Array.isArray(fields.lists) ? fields.lists.filter(isRecentList) : [],
  };
}

const isChoices = (value: unknown): value is Choices =>
  isObject(value) &&
  isText(value.size) &&
  parseSize(value.size).ok &&
  (isOneOf(LEVELS, value.seats) || isWhole(value.seats, 1, MAX_PLAYERS)) &&
  isNames(value.names) &&
  isString(value.deck) &&
  isOneOf(REVEALS, value.reveal) &&
  (value.reveal === 'each' || value.seats === 1);

const isRecentList = (value: unknown): value is RecentList =>
  isListSource(value) &&
  isText(value.name) &&
  isWhole(value.cards, 2, MAX_CARDS) &&
  value.cards % 2 === 0;
