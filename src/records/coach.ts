// What a player's latest games say about how to get better.
import {
  addedUp,
  causeOf,
  CAUSES,
  countCauses,
  ENOUGH_CASES,
  habitIn,
  type Cause,
  type Habit,
} from '../analysis/habits';
import { chancesOf } from '../analysis/recall';
import { Sample } from '../analysis/span';
import type { Game } from '../engine/game';
import { seenOf } from '../engine/seen';
import { reviewOf, type FinishedRecord } from './record';

export const COACHED_GAMES = 20;
/** What a game of 16 cards gives of the rarest kind of case. */
const CASES_IN_A_GAME = 5;

/** For each count of cards, the span of a simulated player who finds four partners in five there. */
const SPAN_FOR_FOUR_IN_FIVE = new Map([
  [4, 1.1],
  [6, 2.1],
  [8, 3.3],
  [12, 5.9],
  [16, 8.6],
  [20, 11.2],
  [24, 14.4],
  [36, 22.1],
  [52, 32.4],
]);

/** A board that the span counts, with the game or run that it is part of. */
export interface Measured {
  readonly record: FinishedRecord;
  readonly game: Game;
}

type Advice =
  | { readonly kind: 'habit'; readonly habit: Habit }
  | { readonly kind: 'forgetting'; readonly cards: number }
  | { readonly kind: 'no-slips' }
  | { readonly kind: 'too-few'; readonly gamesToGo: number };

export interface Coaching {
  readonly advice: Advice;
  /** A habit that earlier games had. */
  readonly gone: Habit | null;
  readonly games: number;
  /** In guesses a game. */
  readonly costs: Readonly<Record<Cause, number>>;
  /** A slip of the kind that the advice is about: the game, and the guess from 0. */
  readonly example: { readonly record: FinishedRecord; readonly guess: number } | null;
}

/** Takes the boards oldest first. Those before the latest twenty only tell whether a habit has gone. */
export function coachingOf(measured: readonly Measured[]): Coaching {
  const each = measured.map(({ game }) => countCauses(seenOf(game)));
  const upTo = (end: number) => addedUp(each.slice(Math.max(0, end - COACHED_GAMES), end));
  const [latest, counts] = [measured.slice(-COACHED_GAMES), upTo(each.length)];
  const habit = habitIn(counts);
  const earlier = each.map((_, end) => habitIn(upTo(end))).slice(-COACHED_GAMES);
  const gone = earlier.findLast((one) => one && counts[one].cases >= ENOUGH_CASES);

  const sample = new Sample();
  for (const { game } of latest) for (const chance of chancesOf(game)) sample.add(chance);
  const [{ span }, fewest] = [sample, Math.min(sample.chances, counts['known-second'].cases)];
  const costOf = (cause: Cause) => counts[cause].cost / Math.max(1, latest.length);
  const advice: Advice = habit
    ? { kind: 'habit', habit }
    : span === null || fewest < ENOUGH_CASES
      ? { kind: 'too-few', gamesToGo: Math.ceil((ENOUGH_CASES - fewest) / CASES_IN_A_GAME) }
      : CAUSES.some((cause) => costOf(cause) > 0)
        ? { kind: 'forgetting', cards: cardsToPractise(span) }
        : { kind: 'no-slips' };
  return {
    advice,
    gone: habit ? null : (gone ?? null),
    games: latest.length,
    costs: Object.fromEntries(CAUSES.map((cause) => [cause, costOf(cause)])) as Coaching['costs'],
    example: exampleOf(habit ?? 'forgot', latest),
  };
}

function cardsToPractise(span: number): number {
  const distance = ([, needed]: [number, number]) => Math.abs(Math.log(needed / span));
  return [...SPAN_FOR_FOUR_IN_FIVE].reduce((a, b) => (distance(b) < distance(a) ? b : a))[0];
}

/** From the latest game that has one. Of a run, the review shows only the last board. */
function exampleOf(cause: Cause, measured: readonly Measured[]): Coaching['example'] {
  for (const { record, game } of measured.toReversed()) {
    const moves = game === record.game ? reviewOf(record).moves : [];
    const guess = moves.findIndex(({ slip }) => slip && causeOf(slip) === cause);
    if (guess >= 0) return { record, guess };
  }
  return null;
}
