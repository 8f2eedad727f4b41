// The stored form of a game. docs/formats.md describes it; what a release wrote must stay readable.
import { isDeal } from '../engine/deal';
import {
  isBlind,
  isOver,
  MAX_PLAYERS,
  reduce,
  replay,
  REVEALS,
  type Game,
  type Rules,
} from '../engine/game';
import { LEVELS, type Opponent } from '../opponents/opponent';
import { isDate } from '../records/dates';
import { isFinished, type FinishedRecord, type GameRecord } from '../records/record';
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
  type Fields,
  type Unreadable,
} from './fields';

/** `game` is stored as its rules and picks, and `isUnranked` as `practice`. Two are never stored. */
type StoredField =
  | Exclude<keyof GameRecord, 'game' | 'isUnranked' | 'sides' | 'photoFaces'>
  | keyof Rules
  | 'picks'
  | 'practice';

export function writeRecord(record: GameRecord): string {
  const { game, faces } = record;
  const { deal, reveal, players, starter } = game.rules;
  const fields: Record<StoredField, unknown> = {
    id: record.id,
    deal,
    columns: record.columns,
    reveal,
    players,
    starter: starter + 1,
    opponent: record.opponent,
    names: record.names.some(Boolean) ? record.names : undefined,
    deck: record.deck,
    list: record.list ?? undefined,
    faces: faces.every((face, card) => face === deal[card]) ? undefined : faces,
    seed: record.seed,
    drawnSeed: record.drawnSeed ?? undefined,
    daily: record.daily,
    beat: record.beat ?? undefined,
    practice: record.isUnranked,
    picks: game.picks.map((card) => card + 1),
    elapsedMs: record.elapsedMs,
  };
  const ending = isFinished(record) ? { date: record.date } : { lastUp: game.last !== null };
  return writeFields({ ...fields, ...ending });
}

/** An unfinished game, or a finished one with its date. */
export function readRecord(text: string): GameRecord | Unreadable {
  const fields = readFields(text);
  if (typeof fields === 'string') return fields;
  const record = recordOf(fields);
  if (!record) return 'damaged';
  const { date, lastUp } = fields;
  if (isOver(record.game)) return isDate(date) ? Object.assign(record, { date }) : 'damaged';
  if (typeof lastUp !== 'boolean') return 'damaged';
  return lastUp ? record : { ...record, game: reduce(record.game, { type: 'turn-back' }) };
}

export const canBeReadBack = (record: GameRecord): boolean =>
  typeof readRecord(writeRecord(record)) !== 'string';

export function readFinished(text: string): FinishedRecord | Unreadable {
  const record = readRecord(text);
  return typeof record === 'string' || isFinished(record) ? record : 'damaged';
}

function recordOf(fields: Fields): GameRecord | null {
  const game = gameOf(fields);
  if (!game) return null;
  const { deal, players } = game.rules;
  const { id, columns, deck, opponent, seed, daily, practice, elapsedMs } = fields;
  const faces = fields.faces ?? deal.split('');
  const valid =
    isString(id) &&
    /^[\w-]{1,64}$/.test(id) &&
    isWhole(columns, 1, deal.length) &&
    isText(deck) &&
    Array.isArray(faces) &&
    faces.length === deal.length &&
    (faces !== fields.faces || faces.every(isText)) &&
    (opponent === null || (isOpponent(opponent) && players === 2)) &&
    (seed === null || isString(seed)) &&
    (daily === null || isDate(daily)) &&
    typeof practice === 'boolean' &&
    isWhole(elapsedMs, 0, Number.MAX_SAFE_INTEGER);
  if (!valid) return null;
  return {
    id,
    game,
    columns,
    deck,
    faces: faces as string[],
    opponent,
    seed,
    daily,
    isUnranked: practice,
    elapsedMs,
    // A game is whole without these, so a fault in one of them costs nothing else.
    list: isListSource(fields.list) ? fields.list : null,
    names: isNames(fields.names) ? fields.names : [],
    drawnSeed: isText(fields.drawnSeed) ? fields.drawnSeed : null,
    beat: isWhole(fields.beat, 1, Number.MAX_SAFE_INTEGER) ? fields.beat : null,
  };
}

/** The engine is the judge of whether these picks can have been played. */
function gameOf({ deal, reveal, players, starter, picks }: Fields): Game | null {
  if (!isString(deal) || !isOneOf(REVEALS, reveal) || !Array.isArray(picks)) return null;
  if (!isWhole(players, 1, isBlind({ reveal }) ? 1 : MAX_PLAYERS)) return null;
  if (!isDeal(deal) || !isWhole(starter, 1, players)) return null;
  const cards = picks.map((pick: unknown) => (typeof pick === 'number' ? pick - 1 : -1));
  return replay({ deal, reveal, players, starter: starter - 1 }, cards);
}

const isOpponent = (value: unknown): value is Opponent =>
  isObject(value) && isOneOf(LEVELS, value.level) && isString(value.seed);
