// Bundles src/ into dist/: the launcher, the game, and apart from it the parts of blessed it uses.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const esbuild = require('esbuild');

const root = path.join(__dirname, '..');
const dist = path.join(root, 'dist');
const INTERRUPTED = 130;
const common = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  target: 'node20',
  write: false,
};

/** blessed's screen asks for these, but the game never gets to their use, and each slows the start. */
const UNUSED_BY_SCREEN =
  /^(\.+\/(box|colors|element|gpmclient|helpers|keys|log|tput|unicode)|child_process|assert)$/;

const licenceOf = (name, file) =>
  `/* Contains code of ${name}:\n${fs.readFileSync(path.join(root, 'node_modules', name, file), 'latin1')}*/\n`;

/** Requests that match are answered with `answer` in place of a file. */
const redirect = (filter, answer) => ({
  name: 'redirect',
  setup(build) {
    build.onResolve({ filter }, () => answer);
    build.onLoad({ filter: /./, namespace: 'nothing' }, () => ({ contents: '' }));
  },
});

async function compile(options) {
  const { outputFiles } = await esbuild.build({ ...common, ...options });
  return outputFiles[0].text;
}

/** Writes a bundle in the form that src/launch.ts runs. */
async function bundle(name, licence, options) {
  const code = await compile({ ...options, supported: { 'dynamic-import': false } });
  // All ASCII, since V8 then needs one byte to a character and no decoding.
  const source = `${licence}(function (module, require) {${code}})`.replace(
    /[\x80-\uffff]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  fs.writeFileSync(path.join(dist, 'bundle', name), source);
}

async function build() {
  fs.rmSync(dist, { recursive: true, force: true });
  fs.mkdirSync(path.join(dist, 'bundle'), { recursive: true });

  await bundle('main.js', licenceOf('get-east-asian-width', 'license'), {
    entryPoints: ['src/main.ts'],
    // These two are loaded from node_modules, and only when a word list needs them.
    external: ['csv-parse/*', 'entities/*'],
    plugins: [redirect(/^\.\/blessed$/, { path: './bundle/blessed.js', external: true })],
  });
  await bundle('blessed.js', licenceOf('blessed', 'LICENSE'), {
    entryPoints: ['src/ui/blessed.ts'],
    plugins: [redirect(UNUSED_BY_SCREEN, { path: 'nothing', namespace: 'nothing' })],
  });
  const launcher = await compile({
    entryPoints: ['src/launch.ts'],
    banner: { js: '#!/usr/bin/env node' },
  });
  fs.writeFileSync(path.join(dist, 'memory.js'), launcher, { mode: 0o755 });
  warmUp();
}

function warmUp() {
  const state = fs.mkdtempSync(path.join(dist, 'state-'));
  const env = { TERM: 'xterm-256color', LANG: 'C.UTF-8', XDG_STATE_HOME: state };
  const run = spawnSync(process.execPath, [path.join(__dirname, 'warm-up.js')], { env });
  fs.rmSync(state, { recursive: true });
  if (run.status !== INTERRUPTED) throw new Error(`The built game does not play.\n${run.stderr}`);
}

build().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
