// Node cannot import a .wasm file as a module, which chardetng-wasm does. So the build, and jest,
// put a module in its place that holds the bytes and starts them.
/* global WebAssembly */
const fs = require('node:fs');
const esbuild = require('esbuild');

function moduleOf(file) {
  const bytes = fs.readFileSync(file);
  const compiled = new WebAssembly.Module(bytes);
  const [{ module: glue }] = WebAssembly.Module.imports(compiled);
  const names = WebAssembly.Module.exports(compiled).map(({ name }) => name);
  // The two import each other, so the glue's functions are looked up only when they are called.
  return `
    import * as glue from '${glue}';
    const compiled = new WebAssembly.Module(Buffer.from('${bytes.toString('base64')}', 'base64'));
    const late = new Proxy({}, { get: (_, name) => (...args) => glue[name](...args) });
    export const { ${names} } = new WebAssembly.Instance(compiled, { '${glue}': late }).exports;`;
}

const wasmPlugin = {
  name: 'wasm',
  setup(build) {
    build.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({ contents: moduleOf(path) }));
  },
};

module.exports = {
  wasmPlugin,
  /** What jest calls to transform a file. */
  process: (_, file) => esbuild.transformSync(moduleOf(file), { format: 'cjs' }),
};
