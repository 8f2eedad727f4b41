// Renders one of Microsoft's Fluent emoji as a large square of flat colours.
const fs = require('node:fs');
const names = require('@iconify-json/fluent-emoji-flat/chars.json');
const { icons } = require('@iconify-json/fluent-emoji-flat/icons.json');
const { initWasm, Resvg } = require('@resvg/resvg-wasm');

/** The side of a rendering, in dots: four to each pixel of the largest picture. */
const SIDE = 192;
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
  const icon = icons[names[face.codePointAt(0).toString(16)]];
  if (!icon) throw new Error(`There is no drawing of ${face}.`);
  return renderBox(icon, boxAround(renderBox(icon, ICON_BOX)));
}

function renderBox(icon, { x, y, side }) {
  const frame = `width="${SIDE}" height="${SIDE}" viewBox="${x} ${y} ${side} ${side}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${icon.body}</svg>`;
  const rgba = new Resvg(svg, OPTIONS).render().pixels;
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

module.exports = { CLEAR, SIDE, loadRenderer, render };
