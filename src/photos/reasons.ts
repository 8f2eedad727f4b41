// Reasons to skip a photo that both listing a folder and opening a file can find.

export const IS_HEIC =
  'HEIC cannot be read; convert it to JPEG with heif-convert, or on a Mac with Preview';

export const NOT_UTF8 = 'its name is not in UTF-8; rename it';

/** Node lists a name in another encoding with this sign in it, and then finds no such file. */
export const isGarbled = (name: string): boolean => name.includes('\uFFFD');
