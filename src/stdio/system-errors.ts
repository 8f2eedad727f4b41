export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | null)?.code;
}

export const systemError = (code: string): Error => Object.assign(new Error(code), { code });

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file size limit is reached',
  ENOENT: 'there is no such file',
  ENOTDIR: 'a file stands where a folder should be',
  EEXIST: 'a file stands where a folder should be',
  EISDIR: 'a folder stands where a file should be',
  ENAMETOOLONG: 'the name is too long',
  ESPIPE: 'a pipe stands where a file should be',
  EBUSY: 'other windows keep changing the file',
  EADDRNOTAVAIL: 'this computer has no such address',
  ENOTFOUND: 'there is no such address',
  EIO: 'the device failed',
  ELOOP: 'its links go round in a circle',
};

/** Why the system refused, in a player's words. Any other error is a bug, and is thrown on. */
export function causeOf(error: unknown): string {
  const code = codeOf(error);
  if (code === undefined) throw error;
  return CAUSES[code] ?? `system error ${code}`;
}
