// Keeps a picture's shape clear on every card, light or dark.
const { PAPER, edgeColour } = require('./palette');

/** Recolours the picture's outermost pixels, since a line around them would cost it room. */
function outline(pixels, size) {
  const isDrawn = (x, y) =>
    x >= 0 && x < size && y >= 0 && y < size && pixels[y * size + x] !== PAPER;
  return pixels.map((colour, pixel) => {
    const x = pixel % size;
    const y = Math.floor(pixel / size);
    const isInside =
      isDrawn(x - 1, y) && isDrawn(x + 1, y) && isDrawn(x, y - 1) && isDrawn(x, y + 1);
    return colour === PAPER || isInside ? colour : edgeColour(colour);
  });
}

module.exports = { outline };
