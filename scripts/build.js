// Bundles src/ into dist/: the launcher, the game, and each library apart, to be loaded when needed.
const { spawnSync } = require('node:child_process');
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const esbuild = require('esbuild');
const { blessedPlugins } = require('./blessed');
const { licencesOf } = require('./licences');
const { writePictures } = require('./pictures');
const { wasmPlugin } = require('./wasm');

const root = path.join(__dirname, '..');
/** It becomes `dist` once it is whole, so that a build that fails leaves the last one. */
const dist = path.join(root, `dist-${process.pid}`);
const bundles = path.join(dist, 'bundle');
const INTERRUPTED = 130;

/** Small, and needed for the first frame, so it stays in the game's own bundle. */
const INLINED = 'get-east-asian-width';
/** They hold native code or code under the LGPL, so npm installs them beside the game. */
const EXTERNAL = ['sharp', 'libheif-js/wasm-bundle'];

const fileOf = (library) => `${library.replace(/\W+/g, '-')}.js`;

/** Leaves the readers of word lists and photos, and each library, to a bundle of its own, and notes the libraries. */
const splitLibraries = (libraries) => ({
  name: 'split-libraries',
  setup(build) {
    build.onResolve({ filter: /\/reader$/ }, () => ({
      path: './bundle/reader.js',
      external: true,
    }));
    build.onResolve({ filter: /\/photos\/load$/ }, () => ({
      path: './bundle/photos.js',
      external: true,
    }));
    build.onResolve({ filter: /^[^./]/ }, ({ path: name, kind }) => {
      if (EXTERNAL.includes(name)) return { external: true };
      if (kind === 'entry-point' || name.startsWith('node:') || name === INLINED) return null;
      libraries.add(name);
      return { path: `./bundle/${fileOf(name)}`, external: true };
    });
  },
});

/** The folders of the packages whose code has gone into a bundle. */
const bundledPackages = new Set();

async function compile(options) {
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: root,
    bundle: true,
    platform: 'node',
    target: 'node20',
    supported: { 'dynamic-import': false },
    logLevel: 'error',
    // Less to read at each start. The game's names stay, for stack traces.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    metafile: true,
    write: false,
    ...options,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (folder) bundledPackages.add(path.resolve(root, folder));
  }
  return outputFiles[0].text;
}

/** Writes a bundle in the form that src/cli/launch.ts runs. */
async function bundle(file, options) {
  // All ASCII, since V8 then needs one byte to a character and no decoding.
  const code = (await compile(options)).replace(
    /[\x80-\uffff]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  fs.writeFileSync(path.join(bundles, file), `(function (module, require, __dirname) {${code}})`);
}

async function writeLauncher(file, entry) {
  const hash = createHash('sha256');
  for (const name of fs.readdirSync(bundles).sort())
    hash.update(fs.readFileSync(path.join(bundles, name)));
  const launcher = await compile({
    entryPoints: ['src/cli/launch.ts'],
    define: {
      ENTRY: JSON.stringify(entry),
      BUILD: JSON.stringify(hash.digest('hex').slice(0, 16)),
    },
    banner: { js: '#!/usr/bin/env node' },
  });
  fs.writeFileSync(path.join(dist, file), launcher, { mode: 0o755 });
}

function warmUp() {
  const state = fs.mkdtempSync(path.join(dist, 'state-'));
  const folders = { XDG_STATE_HOME: state, XDG_CACHE_HOME: state };
  const env = {
    TERM: 'xterm-256color',
    LANG: 'C.UTF-8',
    GAME: path.join(dist, 'memory.js'),
    ...folders,
  };
  const list = path.join(state, 'words.csv');
  fs.writeFileSync(list, 'English,Spanish\ndog,el perro\ntree,el árbol\n');
  for (const args of [[], ['learn', list], ['--deck', 'animals']]) {
    const run = spawnSync(process.execPath, [path.join(__dirname, 'warm-up.js'), ...args], { env });
    if (run.status !== INTERRUPTED) throw new Error(`The built game does not play.\n${run.stderr}`);
  }
  fs.rmSync(state, { recursive: true });
}

async function build() {
  process.on('exit', () => fs.rmSync(dist, { recursive: true, force: true }));
  fs.mkdirSync(bundles, { recursive: true });

  const libraries = new Set();
  const plugins = [splitLibraries(libraries)];
  await bundle('main.js', { entryPoints: ['src/main.ts'], plugins });
  await bundle('reader.js', { entryPoints: ['src/decks/reader.ts'], plugins });
  await bundle('photos.js', { entryPoints: ['src/photos/load.ts'], plugins });
  await bundle('worker.js', { entryPoints: ['src/decks/worker.ts'], plugins });
  await bundle('picture-worker.js', { entryPoints: ['src/tui/pictures/worker.ts'], plugins });
  await bundle('heic-worker.js', { entryPoints: ['src/photos/heic-worker.ts'], plugins });
  for (const name of libraries) {
    await bundle(fileOf(name), {
      stdin: { contents: `module.exports = require('${name}');`, resolveDir: root },
      plugins: [...blessedPlugins, wasmPlugin],
      minify: true,
      // ssh2 tells its objects apart by their classes' names, and has native parts that it can do without.
      keepNames: name === 'ssh2',
      external: ['cpu-features', '*.node'],
    });
  }
  // sql.js looks for this beside its own code.
  fs.copyFileSync(
    require.resolve('sql.js/dist/sql-wasm.wasm'),
    path.join(bundles, 'sql-wasm.wasm'),
  );
  fs.writeFileSync(path.join(dist, 'LICENSES.txt'), licencesOf([...bundledPackages].sort()));
  await writePictures(path.join(dist, 'pictures'));

  await writeLauncher('memory.js', 'main.js');
  await writeLauncher('worker.js', 'worker.js');
  await writeLauncher('picture-worker.js', 'picture-worker.js');
  await writeLauncher('heic-worker.js', 'heic-worker.js');
  warmUp();
  fs.rmSync(path.join(root, 'dist'), { recursive: true, force: true });
  fs.renameSync(dist, path.join(root, 'dist'));
}

build().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
