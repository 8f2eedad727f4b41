// Renders one of Microsoft's Fluent emoji as a large square of flat colours.
const fs = require('node:fs');
const names = require('@iconify-json/fluent-emoji-flat/chars.json');
const { icons } = require('@iconify-json/fluent-emoji-flat/icons.json');
const { initWasm, Resvg } = require('@resvg/resvg-wasm');

/** The side of a rendering, in dots: four to each pixel of the largest picture. */
const SIDE = 192;
const SMOOTH_SIDE = 320;
/** Stands for a colour where nothing is drawn. */
const CLEAR = -1;

const HALF_OPAQUE = 128;
const ICON_BOX = { x: 0, y: 0, side: 32 };
/** Without smoothing there are no blended colours, which would become fringes. */
const OPTIONS = { shapeRendering: 1 };

const loadRenderer = () =>
  initWasm(fs.readFileSync(require.resolve('@resvg/resvg-wasm/index_bg.wasm')));

/** The colour of each dot, row by row, as 0xRRGGBB or CLEAR. The drawing fills the square. */
function render(face) {
  const icon = iconOf(face);
  return renderBox(icon, boxAround(renderBox(icon, ICON_BOX)));
}

/** The same drawing with smooth edges, for terminals that show real pictures, as RGBA. */
function renderSmooth(face) {
  const icon = iconOf(face);
  const { pixels } = new Resvg(
    svgOf(icon, boxAround(renderBox(icon, ICON_BOX)), SMOOTH_SIDE),
  ).render();
  // resvg gives each colour already multiplied by how solid it is.
  return pixels.map((value, at) =>
    at % 4 === 3 ? value : Math.min(255, (255 * value) / pixels[at | 3]),
  );
}

function iconOf(face) {
  const icon = icons[names[face.codePointAt(0).toString(16)]];
  const code = face.codePointAt(0).toString(16).toUpperCase();
  const rule = 'Each face in src/decks/picture-faces.ts must be an emoji of one code point.';
  if (!icon) throw new Error(`There is no drawing of "${face}" (U+${code}). ${rule}`);
  return icon;
}

function svgOf(icon, { x, y, side }, pixels) {
  const frame = `width="${pixels}" height="${pixels}" viewBox="${x} ${y} ${side} ${side}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${icon.body}</svg>`;
}

function renderBox(icon, box) {
  const rgba = new Resvg(svgOf(icon, box, SIDE), OPTIONS).render().pixels;
  const dots = new Int32Array(SIDE * SIDE).fill(CLEAR);
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba[at + 3] >= HALF_OPAQUE)
      dots[at / 4] = (rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2];
  }
  return dots;
}

/** The smallest square that has the drawing in its middle, in the icon's own units. */
function boxAround(dots) {
  let [left, top, right, bottom] = [SIDE, SIDE, 0, 0];
  dots.forEach((colour, dot) => {
    if (colour === CLEAR) return;
    const x = dot % SIDE;
    const y = Math.floor(dot / SIDE);
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = Math.max(bottom, y + 1);
  });
  const side = Math.max(right - left, bottom - top);
  const unit = ICON_BOX.side / SIDE;
  return {
    x: ((left + right - side) / 2) * unit,
    y: ((top + bottom - side) / 2) * unit,
    side: side * unit,
  };
}

module.exports = { CLEAR, SIDE, loadRenderer, render, renderSmooth };
