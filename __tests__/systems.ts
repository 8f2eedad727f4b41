// What a test needs that not every system has. It is skipped only where that is lacking.
import { spawnSync } from 'node:child_process';

export const isWindows = process.platform === 'win32';

const where = (isThere) => (isThere ? test : test.skip);

/** `sh`, `bash` or `mkfifo`, or the pty, on which the game runs under `sh`. */
export const withUnixTools = where(!isWindows);
/** Windows has no signal but a kill. */
export const withSignals = where(!isWindows);
/** Paths from `/`, modes, devices, sockets, pipes that do not block, and links that anyone may make. */
export const withUnixFiles = where(!isWindows);
/** APFS and NTFS refuse a name that is not Unicode. */
export const withAnyBytesInNames = where(process.platform === 'linux');

export const withProgram = (name) => where(!isWindows && !spawnSync(name, ['--version']).error);
