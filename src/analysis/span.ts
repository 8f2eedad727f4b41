// The span: the age, in guesses, at which a player still recalls half of the cards. docs/review.md derives it.
import type { Chance } from './recall';

export const SPANS = { least: 0.5, most: 100 };
/** With fewer chances than this there is no span. */
export const CHANCES_FOR_SPAN = 30;

/** The search for the likeliest span ends within 1% of it. */
const PRECISION = 1.01;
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
    for (const { counts } of samples)
      for (const { age, others, hits, misses } of counts.values())
        all.count(age, others, hits, misses);
    return all;
  }

  add({ age, others, isHit }: Chance): void {
    this.count(age, others, Number(isHit), Number(!isHit));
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

  private count(age: number, others: number, hits: number, misses: number): void {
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
    let [low, high] = [SPANS.least, SPANS.most];
    // The likelihood has one peak, so each step keeps the half in which it still rises.
    while (high / low > PRECISION) {
      const middle = Math.sqrt(low * high);
      if (slopeAt(counts, middle) > 0) low = middle;
      else high = middle;
    }
    const span = low === SPANS.least ? low : high;
    return { span, logLikelihood: logLikelihoodOf(counts, span) };
  }
}

/** The card is recalled, or else hit by blind luck. */
const hitChance = (recalled: number, others: number): number => recalled + (1 - recalled) / others;

function logLikelihoodOf(counts: readonly Count[], span: number): number {
  let total = 0;
  for (const { age, others, hits, misses } of counts) {
    const hit = hitChance(2 ** (-age / span), others);
    total += hits * Math.log(hit) + (misses > 0 ? misses * Math.log(1 - hit) : 0);
  }
  return total;
}

/** The derivative of that by the span, but for a positive factor. */
function slopeAt(counts: readonly Count[], span: number): number {
  let total = 0;
  for (const { age, others, hits, misses } of counts) {
    const recalled = 2 ** (-age / span);
    const hit = hitChance(recalled, others);
    total += age * recalled * ((hits * (1 - 1 / others)) / hit - misses / (1 - recalled));
  }
  return total;
}
