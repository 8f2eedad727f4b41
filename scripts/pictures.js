// Writes the picture decks' pixel art and sharp drawings, for src/decks/pictures.ts and drawings.ts.
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const { deflateSync } = require('node:zlib');
const esbuild = require('esbuild');

const root = path.join(__dirname, '..');
const pixelArt = path.join(__dirname, 'pixel-art');
const cache = path.join(root, 'node_modules', '.cache', 'pictures');

const LIBRARIES = ['@iconify-json/fluent-emoji-flat', '@resvg/resvg-wasm'];

/** The exports of a TypeScript file that imports only from Node. */
function load(file) {
  const source = fs.readFileSync(path.join(root, file), 'utf8');
  const { code } = esbuild.transformSync(source, { loader: 'ts', format: 'cjs' });
  const loaded = {};
  new Function('module', 'require', code)(loaded, require);
  return loaded.exports;
}

/** What to draw, as the game's own source states it. */
function readPlan() {
  const { PICTURE_FACES: faces } = load('src/decks/picture-faces.ts');
  const { PICTURE_SIZES } = load('src/decks/pictures.ts');
  const sizes = [];
  for (let size = PICTURE_SIZES.least; size <= PICTURE_SIZES.most; size += 2) sizes.push(size);
  return { faces, sizes };
}

/** Changes whenever the pictures could: with the plan, the libraries or these scripts. */
function hashOf(plan) {
  const versions = LIBRARIES.map((name) => {
    const manifest = path.join(root, 'node_modules', name, 'package.json');
    return require(manifest).version;
  });
  const files = [
    module.filename,
    ...fs.readdirSync(pixelArt).map((name) => path.join(pixelArt, name)),
  ];
  const sources = files.map((file) => fs.readFileSync(file, 'utf8'));
  return createHash('sha256')
    .update(JSON.stringify([plan, versions, sources]))
    .digest('hex');
}

async function drawInto(folder, plan) {
  // Loaded only now, since the drawings are 9 MB of JSON.
  const { drawPictures } = require('./pixel-art/draw');
  const { renderSmooth } = require('./pixel-art/render');
  const pictures = await drawPictures(plan);
  fs.mkdirSync(folder, { recursive: true });
  plan.faces.forEach((face, index) => {
    const file = path.join(folder, face.codePointAt(0).toString(16));
    fs.writeFileSync(`${file}.bin`, Buffer.concat(pictures[index]));
    fs.writeFileSync(`${file}.rgba`, deflateSync(renderSmooth(face), { level: 9 }));
  });
  fs.copyFileSync(path.join(pixelArt, 'LICENSE.txt'), path.join(folder, 'LICENSE.txt'));
}

async function writePictures(folder) {
  const plan = readPlan();
  const cached = path.join(cache, hashOf(plan));
  if (!fs.existsSync(cached)) {
    // Renamed once complete, so that an interrupted build leaves nothing that looks finished.
    const unfinished = `${cached}-${process.pid}`;
    await drawInto(unfinished, plan);
    // Another build may have finished the same meanwhile.
    if (!fs.existsSync(cached)) fs.renameSync(unfinished, cached);
    fs.rmSync(unfinished, { recursive: true, force: true });
  }
  fs.cpSync(cached, folder, { recursive: true });
}

module.exports = { writePictures };
