// The `memory` command. It runs the bundles with V8's code cache, which the build made for this
// Node, so that nothing is compiled before the first frame. Any other Node compiles as usual.
import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';

type Bundle = (module: object, require: typeof load, folder: string) => void;

/** The build makes this file twice: to start the game, and to start its worker thread. */
declare const ENTRY: string;

const BUNDLE = './bundle/';
const loaded = new Map<string, unknown>();

function load(name: string): unknown {
  if (!name.startsWith(BUNDLE)) return module.require(name);
  if (!loaded.has(name)) loaded.set(name, runBundle(`${__dirname}/${name.slice(2)}`));
  return loaded.get(name);
}

function runBundle(filename: string): unknown {
  let cachedData;
  try {
    cachedData = readFileSync(`${filename}.${process.version}-${process.platform}-${process.arch}`);
  } catch {
    // There is no cache for this Node.
  }
  const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
  const bundle = { exports: {} };
  (script.runInThisContext() as Bundle)(bundle, load, `${__dirname}/bundle`);
  return bundle.exports;
}

load(BUNDLE + ENTRY);
