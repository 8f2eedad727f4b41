// Shrinks a rendering to a few pixels. Colours are chosen, never mixed, so edges stay clean.
const { PAPER, lightnessOf } = require('./palette');
const { SIDE } = require('./render');

/** A pixel is drawn if this much of it is covered: under half, so that legs and stalks hold. */
const LEAST_COVER = 0.38;
/** How much more black counts than white in a pixel's vote, so that eyes and thin lines hold. */
const DARK_BONUS = 5;

/** Takes and gives palette colours row by row, with PAPER where nothing is drawn. */
function shrink(dots, size) {
  const pixelOf = (place) => Math.floor(((place + 0.5) * size) / SIDE);
  const tallies = Array.from({ length: size * size }, () => new Map());
  dots.forEach((colour, dot) => {
    if (colour === PAPER) return;
    const tally = tallies[pixelOf(Math.floor(dot / SIDE)) * size + pixelOf(dot % SIDE)];
    tally.set(colour, (tally.get(colour) ?? 0) + 1);
  });
  return Uint8Array.from(tallies, (tally) => vote([...tally], (SIDE / size) ** 2));
}

/** The colour of one pixel, from how many of its dots each colour has. */
function vote(counts, dotsInPixel) {
  const covered = counts.reduce((sum, [, count]) => sum + count, 0);
  if (covered < LEAST_COVER * dotsInPixel) return PAPER;
  const votesFor = ([colour, count]) => count * (1 + DARK_BONUS * (1 - lightnessOf(colour)) ** 2);
  const [winner] = counts.reduce((best, next) => (votesFor(next) > votesFor(best) ? next : best));
  return winner;
}

module.exports = { shrink };
