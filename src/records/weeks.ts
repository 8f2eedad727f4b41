// How a player's span has changed, week by week.
import { chancesOf } from '../analysis/recall';
import { CHANCES_FOR_SPAN, Sample } from '../analysis/span';
import { addDays, dayNumber, weekdayOf } from './dates';
import { measuredGames, type FinishedRecord } from './record';

/** `memory stats --json` prints these, so their keys are public. */
export interface Week {
  /** Its Monday. */
  readonly week: string;
  readonly games: number;
  readonly chances: number;
  readonly span: number | null;
}

export type Trend =
  | { readonly span: null; readonly gamesToGo: number }
  /** `earlier` is there only if the change since is beyond the noise. */
  | {
      readonly span: number;
      readonly earlier: { readonly span: number; readonly weeksAgo: number } | null;
      /** For how many weeks it has not changed, if that can be told. */
      readonly steadyWeeks: number | null;
      /** The weeks that the two figures are pooled from, each with its figure. */
      readonly pooledSpans: ReadonlyMap<string, number>;
    };

/** The sentence pools weeks until it has this many chances, which makes its figure steady. */
const STEADY_CHANCES = 150;
/** What a game of 16 cards gives. */
const CHANCES_IN_A_GAME = 5;

interface Tally {
  readonly week: string;
  readonly sample: Sample;
  games: number;
}

export const mondayOf = (date: string) => addDays(date, -weekdayOf(date));

export class WeekCollector {
  private readonly tallies = new Map<string, Tally>();
  private readonly mondays = new Map<string, string>();
  private readonly yearAgo: string;

  constructor(private readonly today: string) {
    this.yearAgo = addDays(today, -365);
  }

  add(record: FinishedRecord): void {
    const [{ date }, games] = [record, measuredGames(record)];
    if (date < this.yearAgo || games.length === 0) return;
    const week = this.mondays.get(date) ?? mondayOf(date);
    const tally = this.tallies.get(week) ?? { week, sample: new Sample(), games: 0 };
    this.mondays.set(date, week);
    this.tallies.set(week, tally);
    tally.games += games.length;
    for (const game of games) for (const chance of chancesOf(game)) tally.sample.add(chance);
  }

  weeks(): Week[] {
    return this.oldestFirst().map(({ week, games, sample }) => ({
      week,
      games,
      chances: sample.chances,
      span: sample.span,
    }));
  }

  /** Compares the latest weeks with the earliest. */
  trend(): Trend {
    const all = this.oldestFirst();
    const whole = pooled(all);
    if (whole.span === null)
      return {
        span: null,
        gamesToGo: Math.ceil((CHANCES_FOR_SPAN - whole.chances) / CHANCES_IN_A_GAME),
      };
    const half = Math.floor(all.length / 2);
    const first = untilSteady(all.slice(0, half));
    const last = untilSteady(all.slice(half).reverse());
    const [then, now] = [pooled(first), pooled(last)];
    const [before, span] = [then.span, now.span];
    const spansOf = (weeks: readonly Tally[], figure: number | null) =>
      weeks.flatMap(({ week }) => (figure === null ? [] : [[week, figure] as const]));
    if (span === null) {
      const pooledSpans = new Map(spansOf(all, whole.span));
      return { span: whole.span, earlier: null, steadyWeeks: null, pooledSpans };
    }
    const middle = first[first.length >> 1]?.week ?? this.today;
    const weeksAgo = (dayNumber(mondayOf(this.today)) - dayNumber(middle)) / 7;
    const hasChanged =
      before !== null && Math.round(before) !== Math.round(span) && now.differsFrom(then);
    return {
      span,
      earlier: hasChanged ? { span: before, weeksAgo } : null,
      steadyWeeks: before === null || hasChanged ? null : weeksAgo,
      pooledSpans: new Map([...spansOf(first, before), ...spansOf(last, span)]),
    };
  }

  private oldestFirst(): Tally[] {
    return [...this.tallies.values()].sort((a, b) => dayNumber(a.week) - dayNumber(b.week));
  }
}

const pooled = (weeks: readonly Tally[]): Sample => Sample.of(weeks.map(({ sample }) => sample));

function untilSteady(weeks: readonly Tally[]): Tally[] {
  let chances = 0;
  return weeks.filter(
    ({ sample }) => (chances += sample.chances) - sample.chances < STEADY_CHANCES,
  );
}
