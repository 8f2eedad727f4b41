import { shuffleDeal, partnerOf } from '../src/engine/deal';
import { newGame, pickCard } from '../src/engine/game';
import { makeRandom } from '../src/engine/random';
import { reviewDuel } from '../src/analysis/duel-review';
import { review } from '../src/analysis/review';
import { seenOf } from '../src/engine/seen';
import { atMost, heading, median, report } from './measure';

const CARDS = 52;
const GUESSES = 200;

/** Misses at random, and then matches everything. */
function longGame() {
  const random = makeRandom('bench');
  const deal = shuffleDeal(CARDS, random);
  let game = newGame({ deal, reveal: 'each', players: 1, starter: 0 });
  while (game.guesses < GUESSES - CARDS / 2) {
    const [one, other] = [random.below(CARDS), random.below(CARDS)];
    if (deal[one] !== deal[other]) game = pickCard(pickCard(game, one), other);
  }
  for (let card = 0; card < CARDS; card++)
    game = pickCard(pickCard(game, card), partnerOf(deal, card));
  return game;
}

/** Must run before anything else has warmed the review up. */
export function benchReview() {
  const game = longGame();
  const times = Array.from({ length: 21 }, () => {
    const start = performance.now();
    review(seenOf(game));
    return performance.now() - start;
  });
  const start = performance.now();
  reviewDuel(seenOf(game), 0);
  const duel = performance.now() - start;
  heading(`Review of ${CARDS} cards and ${game.guesses} guesses`);
  report('The first, as in a game', `${times[0].toFixed(2)} ms`, atMost(times[0], 10, ' ms'));
  report('Median of 21', `${median(times).toFixed(2)} ms`);
  report('The first as a duel', `${duel.toFixed(2)} ms`, atMost(duel, 16, ' ms'));
}
