/** Both a file's name and its first bytes can show this. */
export const IS_HEIC =
  'HEIC cannot be read; convert it to JPEG with heif-convert, or on a Mac with Preview';
