// The code caches of a Node other than the one that built the game. They lie in the user's cache folder,
// and whatever goes wrong with them only costs time.
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Script } from 'node:vm';
import { userCache, makeFolder } from '../stdio/folders';

/** A hash of the bundles. V8 would take the cache of any code of the same length. */
declare const BUILD: string;

/** A cache holds only the code that its run has used, so that of the full screen serves best. */
type Kind = 'screen' | 'lines';

const root = () => userCache(process.env, 'code');

/** V8 may crash on a damaged cache, so the file holds it twice. That is checked without loading zlib or crypto. */
function read(name: string, kind: Kind): Buffer | undefined {
  try {
    const folder = root();
    if (folder === null) return undefined;
    const twice = readFileSync(join(folder, BUILD, `${name}.${kind}`));
    const [one, other] = [twice.subarray(0, twice.length >> 1), twice.subarray(twice.length >> 1)];
    return one.length > 0 && one.equals(other) ? one : undefined;
  } catch {
    return undefined;
  }
}

export const keptCache = (name: string): Buffer | undefined =>
  read(name, 'screen') ?? read(name, 'lines');

function keep(scripts: ReadonlyMap<string, Script>, folder: string): void {
  const kind = [...scripts.keys()].some((name) => name.startsWith('blessed')) ? 'screen' : 'lines';
  for (const [name, script] of scripts) {
    if (!script.cachedDataRejected && (read(name, 'screen') ?? read(name, kind))) continue;
    const [path, cache] = [join(folder, BUILD, `${name}.${kind}`), script.createCachedData()];
    makeFolder(join(folder, BUILD));
    writeFileSync(`${path}.${process.pid}`, Buffer.concat([cache, cache]));
    renameSync(`${path}.${process.pid}`, path);
    for (const build of readdirSync(folder).filter((other) => other !== BUILD))
      rmSync(join(folder, build), { recursive: true });
  }
}

export function keepCachesAtExit(scripts: ReadonlyMap<string, Script>): void {
  process.on('exit', () => {
    try {
      const folder = root();
      if (folder) keep(scripts, folder);
    } catch {
      // The next start compiles again.
    }
  });
}
