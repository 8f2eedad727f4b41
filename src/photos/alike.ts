// Whether two photos could be mistaken for each other on a card, as two shots of one moment can.
import type { Bitmap } from '../records/bitmap';
import { sum } from '../text/numbers';

const SIDE = 8;
/** The limits lie between what edits of one photo and what different photos give; docs/photos.md has the figures. */
const MOST_COLOUR_DIFFERENCE = 28;
const LEAST_CORRELATION = 0.7;
/** Less change from cell to cell than this is no pattern at all. */
const FLAT = 0.02;

const thumbnails = new WeakMap<Bitmap, number[]>();

/** The mean red, green and blue of each of 8x8 cells. */
function thumbnailOf(photo: Bitmap): number[] {
  const known = thumbnails.get(photo);
  if (known) return known;
  const { width, height, rgba } = photo;
  const cells = Array.from({ length: 3 * SIDE * SIDE }, (_, at) => {
    const [colour, column, row] = [at % 3, Math.floor(at / 3) % SIDE, Math.floor(at / 3 / SIDE)];
    let [total, pixels] = [0, 0];
    for (let y = Math.floor((row * height) / SIDE); y < ((row + 1) * height) / SIDE; y += 2) {
      for (let x = Math.floor((column * width) / SIDE); x < ((column + 1) * width) / SIDE; x += 2) {
        total += rgba[4 * (y * width + x) + colour] ?? 0;
        pixels += 1;
      }
    }
    return total / pixels;
  });
  thumbnails.set(photo, cells);
  return cells;
}

/** How each cell differs from the next one across, or down. Brighter light leaves that as it is. */
function edgesOf(cells: readonly number[], step: number): number[] {
  const isAtEnd = (at: number) => Math.floor(at / 3 / step) % SIDE === SIDE - 1;
  return cells.flatMap((value, at) => (isAtEnd(at) ? [] : (cells[at + 3 * step] ?? 0) - value));
}

/** Null if neither has a pattern. */
function correlation(one: readonly number[], other: readonly number[]): number | null {
  const product = (a: readonly number[], b: readonly number[]) =>
    sum(a.map((value, at) => value * (b[at] ?? 0))) / a.length;
  const [first, second] = [product(one, one), product(other, other)];
  return Math.max(first, second) < FLAT ? null : product(one, other) / Math.sqrt(first * second);
}

export function looksAlike(photo: Bitmap, other: Bitmap): boolean {
  const [one, two] = [thumbnailOf(photo), thumbnailOf(other)];
  const difference = sum(one.map((value, at) => Math.abs(value - (two[at] ?? 0)))) / one.length;
  if (difference > MOST_COLOUR_DIFFERENCE) return false;
  const patterns = [1, SIDE].flatMap(
    (step) => correlation(edgesOf(one, step), edgesOf(two, step)) ?? [],
  );
  // Without a pattern in both directions, colour has to tell the rest.
  return (
    patterns.every((value) => value > LEAST_CORRELATION) &&
    (patterns.length === 2 || difference < 1)
  );
}
