// Splits a rendering into patches: areas of one colour, such as an eye or a leaf.
const { CLEAR, SIDE } = require('./render');

/** Each patch has its colour, and the positions of its dots in the rendering. */
function findPatches(colours) {
  const seen = new Uint8Array(colours.length);
  const patches = [];

  function flood(start) {
    const dots = [];
    const visit = (dot) => {
      if (seen[dot] || colours[dot] !== colours[start]) return;
      seen[dot] = 1;
      dots.push(dot);
    };
    visit(start);
    for (const dot of dots) {
      if (dot % SIDE > 0) visit(dot - 1);
      if (dot % SIDE < SIDE - 1) visit(dot + 1);
      if (dot >= SIDE) visit(dot - SIDE);
      if (dot < colours.length - SIDE) visit(dot + SIDE);
    }
    return { rgb: colours[start], dots };
  }

  for (let dot = 0; dot < colours.length; dot++) {
    if (!seen[dot] && colours[dot] !== CLEAR) patches.push(flood(dot));
  }
  return patches;
}

module.exports = { findPatches };
