// Reads the sharp drawings that scripts/pictures.js makes: for each face a square of compressed RGBA.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import type { Bitmap } from '../records/bitmap';
import { hasPicture } from './picture-faces';

/** Reads a face's file when the face is first asked for. Null if it has none, or that is damaged. */
export function openDrawings(folder: string): (face: string) => Bitmap | null {
  const drawings = new Map<string, Bitmap | null>();
  return (face) => {
    if (hasPicture(face) && !drawings.has(face))
      drawings.set(face, read(join(folder, `${face.codePointAt(0)?.toString(16) ?? ''}.rgba`)));
    return drawings.get(face) ?? null;
  };
}

function read(path: string): Bitmap | null {
  try {
    const rgba = inflateSync(readFileSync(path));
    const side = Math.sqrt(rgba.length / 4);
    return { width: side, height: side, rgba };
  } catch {
    // The game can always show the face as text instead.
    return null;
  }
}
