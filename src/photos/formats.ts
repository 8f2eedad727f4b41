// Which images can be played, going by their names, and why another is skipped.

/** Of two photos with one name, the one with the earlier ending plays, since it opens quicker. */
const ENDINGS = [
  'gif',
  'jpeg',
  'jpg',
  'png',
  'webp',
  'jfif',
  'jpe',
  'tif',
  'tiff',
  'avif',
  'heic',
  'heif',
  'hif',
];
const OTHER_IMAGES =
  'arw bmp cr2 cr3 dng ico jp2 jxl nef orf pef psd raf raw rw2 srw svg tga'.split(' ');

export const FORMATS = 'JPEG, HEIC, PNG, WebP, GIF, AVIF or TIFF';
export const NOT_UTF8 = 'its name is not in UTF-8; rename it';

const endingOf = (name: string): string => name.slice(name.lastIndexOf('.') + 1).toLowerCase();

/** -1 for a name that is no photo's. */
export const rankOf = (name: string): number =>
  name.includes('.') ? ENDINGS.indexOf(endingOf(name)) : -1;

export const isHeicName = (name: string): boolean => /\.(hei[cf]|hif)$/i.test(name);

export const isImageName = (name: string): boolean =>
  rankOf(name) >= 0 || (name.includes('.') && OTHER_IMAGES.includes(endingOf(name)));

export const otherFormat = (name: string): string =>
  `${endingOf(name).toUpperCase()} is not read; save it as JPEG`;

/** Node lists a name in another encoding with this sign in it, and then finds no such file. */
export const isGarbled = (name: string): boolean => name.includes('\uFFFD');
