// The `memory` command. It runs the bundles with V8's code cache, which the build made for this
// Node, so that nothing is compiled before the first frame. Any other Node compiles as usual.
import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';

const BUNDLE = './bundle/';

function load(name: string): unknown {
  if (!name.startsWith(BUNDLE)) return module.require(name);
  const filename = `${__dirname}/${name.slice(2)}`;
  let cachedData;
  try {
    cachedData = readFileSync(`${filename}.${process.version}-${process.platform}-${process.arch}`);
  } catch {
    // There is no cache for this Node.
  }
  const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
  const bundle = { exports: {} };
  (script.runInThisContext() as (module: object, require: typeof load) => void)(bundle, load);
  return bundle.exports;
}

load(`${BUNDLE}main.js`);
