// Turns emoji into pixel art.
const { chosenColour } = require('./chosen-colours');
const { outline } = require('./outline');
const { PAPER, nearestColour } = require('./palette');
const { CLEAR, loadRenderer, render } = require('./render');
const { shrink } = require('./shrink');

/** For each face, its picture at each size. */
async function drawPictures({ faces, sizes }) {
  await loadRenderer();
  const nearest = new Map([[CLEAR, PAPER]]);
  function paletteColour(face, rgb) {
    if (!nearest.has(rgb)) nearest.set(rgb, nearestColour(rgb));
    return chosenColour(face, rgb) ?? nearest.get(rgb);
  }
  return faces.map((face) => {
    const dots = render(face).map((rgb) => paletteColour(face, rgb));
    return sizes.map((size) => outline(shrink(dots, size), size));
  });
}

module.exports = { drawPictures };
