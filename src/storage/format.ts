// The stored form of a game. docs/formats.md describes it; what a release wrote must stay readable.
import { isDeal } from '../engine/deal';
import { isOver, MAX_PLAYERS, reduce, replay, REVEALS, type Game } from '../engine/game';
import { LEVELS, type Opponent } from '../opponents/opponent';
import type { FinishedRecord, GameRecord } from '../records/record';
import { clean } from '../text/clean';

export const VERSION = 1;

/** Why a record cannot be used. Either way it is left as it is. */
export type Unreadable = 'damaged' | 'newer';

type Fields = Readonly<Record<string, unknown>>;

export function writeSave(record: GameRecord): string {
  return write(record, { lastUp: record.game.last !== null });
}

export function writeFinished(record: FinishedRecord): string {
  return write(record, { date: record.date });
}

function write(record: GameRecord, { lastUp, date }: { lastUp?: boolean; date?: string }): string {
  const { game, faces } = record;
  const { deal, reveal, players, starter } = game.rules;
  return JSON.stringify({
    version: VERSION,
    id: record.id,
    deal,
    columns: record.columns,
    reveal,
    players,
    starter: starter + 1,
    opponent: record.opponent,
    deck: record.deck,
    faces: faces.every((face, card) => face === deal[card]) ? undefined : faces,
    seed: record.seed,
    daily: record.daily,
    practice: record.practice,
    picks: game.picks.map((card) => card + 1),
    elapsedMs: record.elapsedMs,
    lastUp,
    date,
  });
}

export function readSave(text: string): GameRecord | Unreadable {
  const fields = readFields(text);
  if (typeof fields === 'string') return fields;
  const record = recordOf(fields);
  if (!record || isOver(record.game) || typeof fields.lastUp !== 'boolean') return 'damaged';
  return fields.lastUp ? record : { ...record, game: reduce(record.game, { type: 'turn-back' }) };
}

export function readFinished(text: string): FinishedRecord | Unreadable {
  const fields = readFields(text);
  if (typeof fields === 'string') return fields;
  const record = recordOf(fields);
  const { date } = fields;
  return record && isOver(record.game) && isDate(date)
    ? Object.assign(record, { date })
    : 'damaged';
}

/** Any stored object of this version. */
export function readFields(text: string): Fields | Unreadable {
  let fields: unknown;
  try {
    fields = JSON.parse(text);
  } catch {
    return 'damaged';
  }
  if (!isObject(fields) || typeof fields.version !== 'number') return 'damaged';
  if (fields.version === VERSION) return fields;
  return fields.version > VERSION ? 'newer' : 'damaged';
}

function recordOf(fields: Fields): GameRecord | null {
  const game = gameOf(fields);
  if (!game) return null;
  const { deal, players } = game.rules;
  const { id, columns, deck, opponent, seed, daily, practice, elapsedMs } = fields;
  const faces = fields.faces ?? deal.split('');
  const valid =
    typeof id === 'string' &&
    /^[\w-]{1,64}$/.test(id) &&
    isWhole(columns, 1, deal.length) &&
    isText(deck) &&
    Array.isArray(faces) &&
    faces.length === deal.length &&
    (faces !== fields.faces || faces.every(isText)) &&
    (opponent === null || (isOpponent(opponent) && players === 2)) &&
    (seed === null || typeof seed === 'string') &&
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
    practice,
    elapsedMs,
  };
}

/** The engine is the judge of whether these picks can have been played. */
function gameOf({ deal, reveal, players, starter, picks }: Fields): Game | null {
  if (typeof deal !== 'string' || !isOneOf(REVEALS, reveal) || !Array.isArray(picks)) return null;
  if (!isWhole(players, 1, reveal === 'both' ? 1 : MAX_PLAYERS)) return null;
  if (!isDeal(deal) || !isWhole(starter, 1, players)) return null;
  const cards = picks.map((pick: unknown) => (typeof pick === 'number' ? pick - 1 : -1));
  return replay({ deal, reveal, players, starter: starter - 1 }, cards);
}

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

const isOneOf = <T>(allowed: readonly T[], value: unknown): value is T =>
  allowed.includes(value as T);

const isWhole = (value: unknown, least: number, most: number): value is number =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;

const isDate = (value: unknown): value is string =>
  typeof value === 'string' && /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(value);

/** A stored file is as foreign as any other, and must not smuggle in a control character. */
const isText = (value: unknown): value is string =>
  typeof value === 'string' && value !== '' && value.length <= 1000 && clean(value) === value;

const isOpponent = (value: unknown): value is Opponent =>
  isObject(value) && isOneOf(LEVELS, value.level) && typeof value.seed === 'string';
