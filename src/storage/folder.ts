import { isAbsolute, join } from 'node:path';

/**
 * Where the games are kept, or null if the user has no home. An empty or relative variable counts
 * as unset, as the XDG specification asks.
 */
export function stateFolder(env: NodeJS.ProcessEnv, findHome: () => string): string | null {
  const state = env.XDG_STATE_HOME;
  if (state && isAbsolute(state)) return join(state, 'memory-tui');
  const home = homeFolder(findHome);
  return home === null ? null : join(home, '.local', 'state', 'memory-tui');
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
