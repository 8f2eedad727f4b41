// Shrinks a rendering to a few pixels. Colours are chosen, never mixed, so edges stay clean.
const { restoreDetails } = require('./details');
const { GROUND, lightnessOf } = require('./palette');
const { SIDE } = require('./render');

/** A pixel is drawn if this much of it is covered: under half, so that legs and stalks hold. */
const LEAST_COVER = 0.38;
/** How much more black counts than white in a pixel's vote, so that thin dark lines hold. */
const DARK_BONUS = 1.2;

/** Palette colours row by row, and GROUND where nothing is drawn. */
function shrink(patches, size) {
  const spreads = patches.map((patch) => spreadOf(patch, size));
  return restoreDetails(vote(spreads, size), spreads, size);
}

/** How a patch falls on the pixels: the share of each that it covers, from 0 to 1. */
function spreadOf({ colour, dots }, size) {
  const scale = size / SIDE;
  const counts = new Uint16Array(size * size);
  const pixels = [];
  for (const dot of dots) {
    const column = Math.floor(((dot % SIDE) + 0.5) * scale);
    const row = Math.floor((Math.floor(dot / SIDE) + 0.5) * scale);
    if (counts[row * size + column]++ === 0) pixels.push(row * size + column);
  }
  const parts = pixels.map((pixel) => ({ pixel, share: counts[pixel] * scale ** 2 }));
  return { colour, area: dots.length * scale ** 2, parts };
}

/** Gives each pixel the colour that covers most of it. */
function vote(spreads, size) {
  const winners = new Uint8Array(size * size);
  const winningVotes = new Float32Array(size * size);
  const cover = new Float32Array(size * size);
  for (const colour of new Set(spreads.map((spread) => spread.colour))) {
    const weight = 1 + DARK_BONUS * (1 - lightnessOf(colour)) ** 2;
    const votes = new Float32Array(size * size);
    for (const { parts } of spreads.filter((spread) => spread.colour === colour)) {
      for (const { pixel, share } of parts) {
        cover[pixel] += share;
        votes[pixel] += share * weight;
        if (votes[pixel] <= winningVotes[pixel]) continue;
        winningVotes[pixel] = votes[pixel];
        winners[pixel] = colour;
      }
    }
  }
  return winners.map((colour, pixel) => (cover[pixel] < LEAST_COVER ? GROUND : colour));
}

module.exports = { shrink };
