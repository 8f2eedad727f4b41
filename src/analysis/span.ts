// The span: the age, in guesses, at which a player still recalls half of the cards. docs/review.md derives it.
import type { Chance } from './recall';

export const SPANS = { least: 0.5, most: 100 };
/** With fewer chances than this there is no span. */
export const CHANCES_FOR_SPAN = 30;

/** The spans that are tried, each 2% above the one before. */
const STEPS = 267;
const TRIED = Array.from(
  { length: STEPS + 1 },
  (_, step) => SPANS.least * (SPANS.most / SPANS.least) ** (step / STEPS),
);
/** Luck alone makes two samples of one player differ by more than this in one case of a hundred. */
const BEYOND_LUCK = 6.63 / 2;
/** Moving to larger boards shifts the span by up to a third, with no change in the player. */
const BEYOND_BOARD_SIZE = 4 / 3;

interface Count {
  readonly age: number;
  readonly others: number;
  hits: number;
  misses: number;
}

/** Chances, counted by their kind, so that any number of them takes little room and time. */
export class Sample {
  chances = 0;
  private readonly counts = new Map<number, Count>();

  static of(samples: readonly Sample[]): Sample {
    const all = new Sample();
    for (const { counts } of samples) for (const count of counts.values()) all.addCount(count);
    return all;
  }

  add({ age, others, isHit }: Chance): void {
    this.addCount({ age, others, hits: Number(isHit), misses: Number(!isHit) });
  }

  get span(): number | null {
    return this.chances < CHANCES_FOR_SPAN ? null : this.fit().span;
  }

  /** Whether two spans explain both samples so much better than one that the player has changed. */
  differsFrom(other: Sample): boolean {
    const [one, two, both] = [this.fit(), other.fit(), Sample.of([this, other]).fit()];
    const ratio = Math.max(one.span / two.span, two.span / one.span);
    return (
      one.logLikelihood + two.logLikelihood - both.logLikelihood > BEYOND_LUCK &&
      ratio > BEYOND_BOARD_SIZE
    );
  }

  private addCount({ age, others, hits, misses }: Count): void {
    const key = 100 * age + others;
    let count = this.counts.get(key);
    if (!count) this.counts.set(key, (count = { age, others, hits: 0, misses: 0 }));
    count.hits += hits;
    count.misses += misses;
    this.chances += hits + misses;
  }

  /** The span that makes these hits and misses most likely. */
  private fit(): { span: number; logLikelihood: number } {
    const counts = [...this.counts.values()];
    return TRIED.map((span) => ({ span, logLikelihood: logLikelihoodOf(counts, span) })).reduce(
      (best, next) => (next.logLikelihood > best.logLikelihood ? next : best),
    );
  }
}

function logLikelihoodOf(counts: readonly Count[], span: number): number {
  let total = 0;
  for (const { age, others, hits, misses } of counts) {
    const recalled = 2 ** (-age / span);
    const hit = recalled + (1 - recalled) / others;
    total += hits * Math.log(hit) + (misses > 0 ? misses * Math.log(1 - hit) : 0);
  }
  return total;
}
