// Bundles src/ into dist/: the launcher, the game, and apart from it the parts of blessed it uses.
const fs = require('node:fs');
const path = require('node:path');
const v8 = require('node:v8');
const vm = require('node:vm');
const esbuild = require('esbuild');

const root = path.join(__dirname, '..');
const dist = path.join(root, 'dist');
const common = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  target: 'node20',
  write: false,
};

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

/** Writes a bundle in the form that src/launch.ts runs, and V8's compiled code beside it. */
async function bundle(name, licence, options) {
  const code = await compile({ ...options, supported: { 'dynamic-import': false } });
  // All ASCII, since V8 then needs one byte to a character and no decoding.
  const source = `${licence}(function (module, require) {${code}})`.replace(
    /[\x80-\uffff]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const filename = path.join(dist, 'bundle', name);
  fs.writeFileSync(filename, source);

  // Every function is compiled now, not on its first call. The cache is valid only for the usual flags.
  v8.setFlagsFromString('--no-lazy');
  const script = new vm.Script(source, { filename });
  v8.setFlagsFromString('--lazy');
  fs.writeFileSync(
    `${filename}.${process.version}-${process.platform}-${process.arch}`,
    script.createCachedData(),
  );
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
    // blessed asks for these but the game never reaches their use, and each takes time to load.
    plugins: [
      redirect(/^(\.\.\/|\.\/gpmclient|child_process|assert)$/, {
        path: 'nothing',
        namespace: 'nothing',
      }),
    ],
    logOverride: { 'direct-eval': 'silent' },
  });
  const launcher = await compile({
    entryPoints: ['src/launch.ts'],
    banner: { js: '#!/usr/bin/env node' },
  });
  fs.writeFileSync(path.join(dist, 'memory.js'), launcher, { mode: 0o755 });
}

build().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
