// The xterm palette, and which of its colours looks most like a given one.

/** Stands for a colour where the card's paper shows. */
const PAPER = 0;
/** The light cards that a picture can lie on: cream, peach and light grey. */
const LIGHT_CARDS = [230, 223, 254];
/** The colours below this one change with the terminal's theme. */
const FIRST_FIXED = 16;
const FIRST_GREY = 232;
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** The palette is coarse, and a wrong hue shows most: a red apple may darken, but not go orange. */
const HUE_WEIGHT = 2.5;
/** Colours nearer than this to a light card's would vanish into it. */
const LEAST_FROM_CARD = 0.105;
/** Colours darker than this vanish into the dark card, whatever their hue. */
const LEAST_EDGE_LIGHTNESS = 0.49;
/** Colours with less chroma than this are greys, and must not take on a tint. */
const LEAST_CHROMA = 0.03;

const FIXED_COLOURS = Array.from({ length: 256 - FIRST_FIXED }, (_, n) => FIRST_FIXED + n);

/** A palette colour as 0xRRGGBB. */
function rgbOf(colour) {
  if (colour >= FIRST_GREY) return (8 + 10 * (colour - FIRST_GREY)) * 0x010101;
  const level = (step) => CUBE_LEVELS[Math.floor((colour - FIRST_FIXED) / step) % 6];
  return (level(36) << 16) | (level(6) << 8) | level(1);
}

/** Björn Ottosson's Oklab, in which equal steps look about equally large. */
function oklabOf(rgb) {
  const [red, green, blue] = [16, 8, 0]
    .map((shift) => ((rgb >> shift) & 0xff) / 0xff)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  const l = Math.cbrt(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue);
  const m = Math.cbrt(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue);
  const s = Math.cbrt(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue);
  return {
    lightness: 0.2104542553 * l + 0.793617785 * m - 0.0040720468 * s,
    a: 1.9779984951 * l - 2.428592205 * m + 0.4505937099 * s,
    b: 0.0259040371 * l + 0.7827717662 * m - 0.808675766 * s,
  };
}

const LOOKS = new Map(FIXED_COLOURS.map((colour) => [colour, oklabOf(rgbOf(colour))]));

const chromaOf = ({ a, b }) => Math.hypot(a, b);
const isGrey = (look) => chromaOf(look) < LEAST_CHROMA;

function distance(one, other) {
  const chroma = chromaOf(one) - chromaOf(other);
  const hue = Math.sqrt(Math.max(0, (one.a - other.a) ** 2 + (one.b - other.b) ** 2 - chroma ** 2));
  return Math.hypot(one.lightness - other.lightness, chroma, HUE_WEIGHT * hue);
}

/** From 0 for black to 1 for white. */
const lightnessOf = (colour) => LOOKS.get(colour).lightness;

/** The candidate most like 0xRRGGBB. */
function nearestColour(rgb, candidates = FIXED_COLOURS) {
  const wanted = oklabOf(rgb);
  const errorOf = (colour) => distance(LOOKS.get(colour), wanted);
  return candidates
    .filter((colour) => isGrey(LOOKS.get(colour)) || !isGrey(wanted))
    .reduce((best, next) => (errorOf(next) < errorOf(best) ? next : best));
}

const EDGE_COLOURS = FIXED_COLOURS.filter(
  (colour) =>
    lightnessOf(colour) >= LEAST_EDGE_LIGHTNESS &&
    LIGHT_CARDS.every((card) => distance(LOOKS.get(colour), LOOKS.get(card)) >= LEAST_FROM_CARD),
);

/** The colour most like this one, of those that show on every card. */
const edgeColour = (colour) =>
  EDGE_COLOURS.includes(colour) ? colour : nearestColour(rgbOf(colour), EDGE_COLOURS);

module.exports = { PAPER, edgeColour, lightnessOf, nearestColour };
