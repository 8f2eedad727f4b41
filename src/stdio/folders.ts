// The user's folders. An empty or relative variable counts as unset, as the XDG specification asks.
import { existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { codeOf } from './system-errors';

/** Where the games are kept, or null if the user has no home. */
export function stateFolder(env: NodeJS.ProcessEnv, findHome: () => string): string | null {
  const state = env.XDG_STATE_HOME;
  if (state && isAbsolute(state)) return join(state, 'memory-tui');
  const home = homeFolder(findHome);
  return home === null ? null : join(home, '.local', 'state', 'memory-tui');
}

/** The same for what can be made again. */
export function userCache(env: NodeJS.ProcessEnv, kind: 'photos' | 'code'): string | null {
  const [given, home] = [env.XDG_CACHE_HOME, homeFolder(homedir)];
  const base = given && isAbsolute(given) ? given : home && join(home, '.cache');
  return base && join(base, 'memory-tui', kind);
}

/** Node's recursive mkdir never returns where the parent exists and still refuses, as in /proc. */
export function makeFolder(path: string): void {
  if (!existsSync(dirname(path)) && dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path, 0o700);
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

export function homeFolder(findHome: () => string): string | null {
  try {
    const home = findHome();
    return isAbsolute(home) ? home : null;
  } catch {
    // There is neither a HOME nor a line in the passwd file.
    return null;
  }
}
