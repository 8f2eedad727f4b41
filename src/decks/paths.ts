import { existsSync, statSync, type Stats } from 'node:fs';
import { resolve } from 'node:path';

/** Never throws: if the working folder has been removed, a relative path stays as it is. */
export function absolutePath(path: string): string {
  try {
    return resolve(path);
  } catch {
    return path;
  }
}

export function infoOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    // Whoever goes on to open it will say why it cannot be.
    return undefined;
  }
}

/** Whatever can be opened as a list, so a pipe or a device too. */
export const isFile = (path: string): boolean => infoOf(path)?.isDirectory() === false;

export const isFolder = (path: string): boolean => infoOf(path)?.isDirectory() ?? false;

export const isPipe = (path: string): boolean => infoOf(path)?.isFIFO() ?? false;

/** Node puts U+FFFD for each byte of a name that is not UTF-8, and then cannot find the file. */
export const isMisnamed = (path: string): boolean => path.includes('\ufffd') && !existsSync(path);

export const MISNAMED = 'Its name is not UTF-8, so it cannot be opened. Rename it.';
