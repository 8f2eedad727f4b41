// Puts back the small dark patches, such as eyes and seeds, that are too small to win a pixel.
const { GROUND, lightnessOf } = require('./palette');

/** The areas, in pixels, between which a patch counts as a detail. */
const AREA = { least: 0.07, most: 2 };
/** How much darker a detail must be than the pixel that it replaces. */
const LEAST_DARKNESS = 0.25;
/** A detail within this many pixels of the picture's middle is taken to be centred. */
const CENTRED = 0.2;

/** Draws each lost detail as a dot, the largest first, unless it would run into another. */
function restoreDetails(voted, spreads, size) {
  const isLost = ({ colour, area, parts }) =>
    area >= AREA.least && area <= AREA.most && parts.every(({ pixel }) => voted[pixel] !== colour);
  const pixels = voted.slice();
  for (const detail of spreads.filter(isLost).sort((a, b) => b.area - a.area)) {
    const shows = (pixel) =>
      pixels[pixel] !== GROUND &&
      lightnessOf(pixels[pixel]) - lightnessOf(detail.colour) >= LEAST_DARKNESS;
    const isApart = (pixel) =>
      neighboursOf(pixel, size).every((neighbour) => pixels[neighbour] !== detail.colour);
    for (const pixel of placesFor(detail, size).filter(shows).filter(isApart)) {
      pixels[pixel] = detail.colour;
    }
  }
  return pixels;
}

/**
 * Columns are counted outwards from the middle, so that a face stays symmetric. A nose takes both
 * middle columns. Eyes take neither, since they would merge there.
 */
function placesFor({ area, parts }, size) {
  const mean = (of) => parts.reduce((sum, { pixel, share }) => sum + of(pixel) * share, 0) / area;
  const row = Math.round(mean((pixel) => Math.floor(pixel / size)));
  const offset = mean((pixel) => pixel % size) - (size - 1) / 2;
  const right = row * size + size / 2;
  const left = right - 1;
  if (Math.abs(offset) < CENTRED) return [left, right];
  const steps = Math.max(1, Math.floor(Math.abs(offset)));
  return [offset < 0 ? left - steps : right + steps];
}

function neighboursOf(pixel, size) {
  const column = pixel % size;
  const beside = [column - 1, column + 1].filter((other) => other >= 0 && other < size);
  return [pixel - size, pixel + size, ...beside.map((other) => pixel - column + other)];
}

module.exports = { restoreDetails };
