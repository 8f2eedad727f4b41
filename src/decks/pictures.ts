// Reads the pixel art that scripts/pictures.js draws. Each face has one file, named by its code
// point, which holds its pictures from the smallest to the largest at one byte to a pixel.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The side of a picture in pixels. Every even size between these is there too. */
export const PICTURE_SIZES: { readonly least: number; readonly most: number } = {
  least: 10,
  most: 48,
};

/**
 * Palette colours row by row, size * size of them, 0 where the card shows. Null if the face has
 * no picture, or its file is missing or damaged.
 */
export type PictureOf = (face: string, size: number) => Uint8Array | null;

/** The blocks of Unicode that hold every face with a picture. */
const PICTOGRAPHS = { first: 0x1f300, last: 0x1f9ff };

/** Colours 1 to 15 change with the terminal's theme, so no picture has them. */
const THEME_COLOURS = Array.from({ length: 15 }, (_, index) => index + 1);

/** Reads a face's file when the face is first asked for, and never again. */
export function openPictures(folder: string): PictureOf {
  const files = new Map<string, ReadonlyMap<number, Uint8Array>>();
  return (face, size) => {
    const name = fileNameOf(face);
    if (name === null) return null;
    const bySize = files.get(name) ?? splitBySize(readOrEmpty(join(folder, name)));
    files.set(name, bySize);
    const picture = bySize.get(size);
    return picture && isIntact(picture) ? picture : null;
  };
}

function fileNameOf(face: string): string | null {
  const code = face.codePointAt(0) ?? 0;
  const isPictograph = code >= PICTOGRAPHS.first && code <= PICTOGRAPHS.last;
  return isPictograph && face === String.fromCodePoint(code) ? `${code.toString(16)}.bin` : null;
}

function readOrEmpty(path: string): Uint8Array {
  try {
    return new Uint8Array(readFileSync(path));
  } catch {
    // The game can always show the face as text instead.
    return new Uint8Array();
  }
}

/** A file of the wrong length gives no pictures at all. */
function splitBySize(bytes: Uint8Array): Map<number, Uint8Array> {
  const bySize = new Map<number, Uint8Array>();
  let start = 0;
  for (let size = PICTURE_SIZES.least; size <= PICTURE_SIZES.most; size += 2) {
    bySize.set(size, bytes.subarray(start, start + size * size));
    start += size * size;
  }
  if (start !== bytes.length) bySize.clear();
  return bySize;
}

const isIntact = (picture: Uint8Array): boolean =>
  picture.some((colour) => colour !== 0) &&
  !THEME_COLOURS.some((colour) => picture.includes(colour));
