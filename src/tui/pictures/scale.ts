import type { Bitmap, Photo } from '../../records/bitmap';
import { clamp, type Extent } from '../scene/geometry';

/** Heads are mostly near the top of a photo, so little is cropped there. */
const CROPPED_ABOVE = 0.1;
/** The part of a card's height that a built-in drawing takes. The player's own have a margin already. */
const DRAWING_SHARE = 0.86;
/** Stands in for a paper whose colour only the terminal knows. */
export const GREY = [128, 128, 128];

/**
 * A bitmap of exactly this size. A photo covers it and is cropped, and a drawing lies inside it. What
 * is clear becomes `paper`, since not every terminal lets the card show through.
 */
export function scaled(
  source: Photo,
  size: Extent,
  isPhoto: boolean,
  paper: readonly number[],
): Bitmap {
  const covers = isPhoto && !source.ground;
  const [across, down] = [source.width / size.width, source.height / size.height];
  const step = covers
    ? Math.min(across, down)
    : Math.max(across, down) / (isPhoto ? 1 : DRAWING_SHARE);
  const left = (source.width - step * size.width) / 2;
  const top = (source.height - step * size.height) * (covers ? CROPPED_ABOVE : 0.5);
  // Each pixel is the mean of a few points within it.
  const points = clamp(Math.ceil(step), 2, 4);
  const rgba = new Uint8Array(4 * size.width * size.height);
  const [paperRed = 0, paperGreen = 0, paperBlue = 0] = source.ground ?? paper;

  for (let pixel = 0; pixel < size.width * size.height; pixel++) {
    let [red, green, blue, solid] = [0, 0, 0, 0];
    for (let point = 0; point < points * points; point++) {
      const x = Math.floor(
        left + step * ((pixel % size.width) + ((point % points) + 0.5) / points),
      );
      const y = Math.floor(
        top + step * (Math.floor(pixel / size.width) + (Math.floor(point / points) + 0.5) / points),
      );
      if (x < 0 || x >= source.width) continue;
      const at = 4 * (y * source.width + x);
      const share = (source.rgba[at + 3] ?? 0) / 255 / points ** 2;
      red += share * (source.rgba[at] ?? 0);
      green += share * (source.rgba[at + 1] ?? 0);
      blue += share * (source.rgba[at + 2] ?? 0);
      solid += share;
    }
    rgba[4 * pixel] = Math.round(red + (1 - solid) * paperRed);
    rgba[4 * pixel + 1] = Math.round(green + (1 - solid) * paperGreen);
    rgba[4 * pixel + 2] = Math.round(blue + (1 - solid) * paperBlue);
    rgba[4 * pixel + 3] = 255;
  }
  return { ...size, rgba };
}
