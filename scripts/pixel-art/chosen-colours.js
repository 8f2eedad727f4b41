// Palette colours chosen by eye, where the nearest one to a drawing's colour looks wrong.

const EVERYWHERE = {
  // The palette has few dark colours, and the nearest to these browns are grey or dull pink.
  0x6d4534: 94,
  0x7d4533: 94,
  0xa56953: 130,
  // Off-whites and a pale gold, which are faint on a light card unless made stronger.
  0xf4f4f4: 231,
  0xf3eef8: 231,
  0xf9c23c: 214,
};

const BY_FACE = {
  // In other drawings these dark purples stand for black.
  '🍇': { 0x321b41: 53, 0x433b6b: 55, 0x533566: 54 },
  '🐼': { 0x433b6b: 238, 0x635994: 238 },
  // The nearest to these creams are the cards' own colours.
  '🍌': { 0xfeefc2: 222, 0xfff478: 221 },
  '🍦': { 0xffdea7: 231 },
};

/** The palette colour for 0xRRGGBB in this face's drawing, if one has been chosen. */
const chosenColour = (face, rgb) => BY_FACE[face]?.[rgb] ?? EVERYWHERE[rgb];

module.exports = { chosenColour };
