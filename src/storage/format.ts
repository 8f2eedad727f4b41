// The stored form of a game. docs/formats.md describes it; what a release wrote must stay readable.
import { isDeal } from '../engine/deal';
import type { Pair } from '../engine/deck';
import {
  isBlind,
  isOver,
  isSolo,
  MAX_PLAYERS,
  reduce,
  replay,
  REVEALS,
  triesFor,
  type Game,
  type Rules,
} from '../engine/game';
import { RUNS } from '../modes/all';
import { DAILY } from '../modes/daily';
import { SINGLE } from '../modes/single';
import { LEVELS, type Opponent } from '../opponents/opponent';
import { isDate } from '../records/dates';
import { boardsFilledBy, type Mode } from '../records/mode';
import { COLOURS, PLAYER_ANIMALS, visitor, type Person } from '../records/person';
import {
  canEndEarly,
  isFinished,
  tallyOf,
  type Run,
  type FinishedRecord,
  type GameRecord,
} from '../records/record';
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
  type Fields,
  type Unreadable,
} from './fields';

const VERSION = 2;

/** `game` is stored as its rules and picks, `isUnranked` as `practice`, and `run` under its mode's name. */
type StoredField =
  | Exclude<keyof GameRecord, 'game' | 'isUnranked' | 'run' | 'mode' | 'sides' | 'photoFaces'>
  | keyof Rules
  | 'names'
  | 'picks'
  | 'practice';

const picksOf = ({ picks }: Game) => picks.map((card) => card + 1);

export function writeRecord(record: GameRecord): string {
  const { game, faces, run, mode, people } = record;
  const { deal, reveal, players, starter, tries } = game.rules;
  const fields: Record<StoredField, unknown> = {
    id: record.id,
    deal,
    columns: record.columns,
    reveal,
    players,
    starter: starter + 1,
    tries,
    opponent: record.opponent,
    names: people.some(({ name }) => name) ? people.map(({ name }) => name) : undefined,
    // A single person is the owner of the file.
    people:
      people.length > 1
        ? people.map(({ id, colour, animal }) => ({ id, colour, animal }))
        : undefined,
    deck: record.deck,
    list: record.list ?? undefined,
    faces: faces.every((face, card) => face === deal[card]) ? undefined : faces,
    photos: record.photos && Object.fromEntries(record.photos),
    seed: record.seed,
    drawnSeed: record.drawnSeed ?? undefined,
    daily: record.daily,
    beat: record.beat ?? undefined,
    practice: record.isUnranked,
    picks: picksOf(game),
    elapsedMs: record.elapsedMs,
  };
  const boards = run && {
    pairs: run.pairs,
    cleared: run.cleared.map((board) => ({ deal: board.rules.deal, picks: picksOf(board) })),
  };
  const ending = isFinished(record) ? { date: record.date } : { lastUp: game.last !== null };
  return writeFields({ ...fields, ...(boards && { [mode.name]: boards }), ...ending }, VERSION);
}

/** An unfinished game, or a finished one with its date. */
export function readRecord(text: string): GameRecord | Unreadable {
  const fields = readFields(text, VERSION);
  if (typeof fields === 'string') return fields;
  const record = recordOf(fields);
  if (!record) return 'damaged';
  const { date, lastUp } = fields;
  const hasEnded = tallyOf(record).isOver || (date !== undefined && canEndEarly(record));
  if (hasEnded) return isDate(date) ? Object.assign(record, { date }) : 'damaged';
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
  const mode = RUNS.find(({ name }) => fields[name] !== undefined) ?? (daily ? DAILY : SINGLE);
  const run = mode.boards ? runIn(fields[mode.name], mode, game) : undefined;
  if (!valid || run === null) return null;
  const record = {
    mode,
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
    people: peopleOf(fields, opponent ? 1 : players, game.rules.tries),
    drawnSeed: isText(fields.drawnSeed) ? fields.drawnSeed : null,
    beat: isWhole(fields.beat, 1, Number.MAX_SAFE_INTEGER) ? fields.beat : null,
  };
  const photos = isWays(fields.photos) && { photos: new Map(Object.entries(fields.photos)) };
  return run || photos ? { ...record, ...(run && { run }), ...photos } : record;
}

/** Most games of a long history have this. */
const NAMELESS: readonly Person[] = [visitor('', 0)];

function peopleOf(
  fields: Fields,
  length: number,
  tries: readonly number[] = [],
): readonly Person[] {
  if (length === 1 && !fields.names && tries.length === 0) return NAMELESS;
  const names = isNames(fields.names) ? fields.names : [];
  const people: unknown[] = Array.isArray(fields.people) ? fields.people : [];
  return Array.from({ length }, (_, seat) => {
    const { id, colour, animal } = isObject(people[seat]) ? people[seat] : ({} as Fields);
    return {
      id: isString(id) ? id : null,
      name: names[seat] ?? '',
      colour: isWhole(colour, 0, COLOURS.length - 1) ? colour : seat,
      animal: isOneOf(PLAYER_ANIMALS, animal) ? animal : null,
      tries: tries[seat] ?? 1,
    };
  });
}

/** The engine is the judge of whether these picks can have been played. */
function gameOf({ deal, reveal, players, starter, tries = [], picks }: Fields): Game | null {
  if (!isString(deal) || !isOneOf(REVEALS, reveal) || !Array.isArray(picks)) return null;
  if (!isWhole(players, 1, isBlind({ reveal }) ? 1 : MAX_PLAYERS)) return null;
  if (!isDeal(deal) || !isWhole(starter, 1, players)) return null;
  if (!isTries(tries)) return null;
  const rules = { deal, reveal, players, starter: starter - 1, tries: triesFor(tries, players) };
  const cards = picks.map((pick: unknown) => (typeof pick === 'number' ? pick - 1 : -1));
  return replay(rules, cards);
}

/** Null unless each earlier board was cleared, and play did not go on after the run had ended. */
function runIn(value: unknown, mode: Mode, game: Game): Run | null {
  if (!isObject(value) || !Array.isArray(value.pairs) || !Array.isArray(value.cleared)) return null;
  const { pairs } = value;
  const rules = { reveal: 'each', players: 1, starter: 1 };
  const cleared = value.cleared.flatMap(
    (board: unknown) => (isObject(board) && gameOf({ ...board, ...rules })) || [],
  );
  if (!pairs.every(isPair) || cleared.length < value.cleared.length || !cleared.every(isOver))
    return null;
  const [boards, games] = [boardsFilledBy(mode, pairs.length), [...cleared, game]];
  const isValid =
    isSolo(game) &&
    !isBlind(game.rules) &&
    games.every(({ rules }, at) => rules.deal.length === boards[at]) &&
    !mode.tally(cleared, boards.length).isOver &&
    (mode.tally(games, boards.length).hearts?.left ?? 0) >= 0;
  return isValid ? { pairs, cleared } : null;
}

const isWays = (value: unknown): value is Record<string, string> =>
  isObject(value) && Object.values(value).every(isString);

const isPair = (value: unknown): value is Pair =>
  Array.isArray(value) && value.length === 2 && value.every(isText);

const isOpponent = (value: unknown): value is Opponent =>
  isObject(value) && isOneOf(LEVELS, value.level) && isString(value.seed);
