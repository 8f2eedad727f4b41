// Turns emoji into pixel art.
const { chosenColour } = require('./chosen-colours');
const { nearestColour } = require('./palette');
const { findPatches } = require('./patches');
const { loadRenderer, render } = require('./render');
const { shrink } = require('./shrink');

/** For each face, its picture at each size. */
async function drawPictures({ faces, sizes, ground }) {
  await loadRenderer();
  const nearest = new Map();
  function paletteColour(face, rgb) {
    if (!nearest.has(rgb)) nearest.set(rgb, nearestColour(rgb, ground));
    return chosenColour(face, rgb) ?? nearest.get(rgb);
  }
  return faces.map((face) => {
    const patches = findPatches(render(face)).map(({ rgb, dots }) => ({
      colour: paletteColour(face, rgb),
      dots,
    }));
    return sizes.map((size) => shrink(patches, size));
  });
}

module.exports = { drawPictures };
