// The `memory` command. It runs the bundles with V8's code cache, so that nothing is compiled before
// the first frame. The build makes one for its own Node; any other keeps one from its first run.
// Node's own compile cache would need Node 22, and holds only what is compiled before a module runs.
import { existsSync, readFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { keepCachesAtExit, keptCache } from './kept-code';

type Bundle = (module: object, require: typeof load, folder: string) => void;

/** The build makes this file several times: to start the game, and to start each of its threads. */
declare const ENTRY: string;

const BUNDLE = './bundle/';
const NODE = `${process.version}-${process.platform}-${process.arch}`;
const loaded = new Map<string, unknown>();
/** By the name of their cache. */
const scripts = new Map<string, Script>();

function load(name: string): unknown {
  if (!name.startsWith(BUNDLE)) return module.require(name);
  if (!loaded.has(name)) loaded.set(name, runBundle(name.slice(BUNDLE.length)));
  return loaded.get(name);
}

function runBundle(name: string): unknown {
  const [folder, cache] = [`${__dirname}/bundle`, `${name}.${NODE}`];
  const filename = `${folder}/${name}`;
  const cachedData = existsSync(`${folder}/${cache}`)
    ? readFileSync(`${folder}/${cache}`)
    : isOtherNode
      ? keptCache(cache)
      : undefined;
  const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData });
  scripts.set(cache, script);
  const bundle = { exports: {} };
  (script.runInThisContext() as Bundle)(bundle, load, folder);
  return bundle.exports;
}

const isOtherNode = ENTRY === 'main.js' && !existsSync(`${__dirname}/bundle/main.js.${NODE}`);
if (isOtherNode && !process.argv.includes('--no-save')) keepCachesAtExit(scripts);
load(BUNDLE + ENTRY);
