// Whether two photos could be mistaken for each other on a card, as two shots of one moment can.
import type { Bitmap } from '../records/bitmap';
import { sum } from '../text/numbers';

const SIDE = 8;
/** The limits lie between what edits of one photo and what different photos give; docs/photos.md has the figures. */
const MOST_COLOUR_DIFFERENCE = 28;
const LEAST_CORRELATION = 0.7;
/** Less change from cell to cell than this is no pattern at all. */
const FLAT = 0.02;

/** What is compared of a photo: its colours, and its edges across and down. */
interface Outline {
  readonly cells: readonly number[];
  readonly edges: readonly (readonly number[])[];
}

const outlines = new WeakMap<Bitmap, Outline>();

function outlineOf(photo: Bitmap): Outline {
  const known = outlines.get(photo);
  if (known) return known;
  const cells = Array.from({ length: SIDE * SIDE }, (_, cell) => meanColour(photo, cell)).flat();
  const outline = { cells, edges: [1, SIDE].map((step) => edgesOf(cells, step)) };
  outlines.set(photo, outline);
  return outline;
}

/** The red, green and blue of one of 8x8 cells, from every other pixel. */
function meanColour({ width, height, rgba }: Bitmap, cell: number): number[] {
  const [column, row] = [cell % SIDE, Math.floor(cell / SIDE)];
  const [left, right] = [Math.floor((column * width) / SIDE), ((column + 1) * width) / SIDE];
  const [top, bottom] = [Math.floor((row * height) / SIDE), ((row + 1) * height) / SIDE];
  let [red, green, blue, pixels] = [0, 0, 0, 0];
  for (let y = top; y < bottom; y += 2) {
    for (let x = left; x < right; x += 2) {
      const at = 4 * (y * width + x);
      red += rgba[at] ?? 0;
      green += rgba[at + 1] ?? 0;
      blue += rgba[at + 2] ?? 0;
      pixels += 1;
    }
  }
  return [red / pixels, green / pixels, blue / pixels];
}

/** How each cell differs from the next one across, or down. Brighter light leaves that as it is. */
function edgesOf(cells: readonly number[], step: number): number[] {
  const isAtEnd = (at: number) => Math.floor(at / 3 / step) % SIDE === SIDE - 1;
  return cells
    .map((value, at) => (cells[at + 3 * step] ?? 0) - value)
    .filter((_, at) => !isAtEnd(at));
}

/** Null if neither has a pattern. */
function correlation(one: readonly number[], other: readonly number[]): number | null {
  const product = (a: readonly number[], b: readonly number[]) =>
    a.reduce((total, value, at) => total + value * (b[at] ?? 0), 0) / a.length;
  const [first, second] = [product(one, one), product(other, other)];
  return Math.max(first, second) < FLAT ? null : product(one, other) / Math.sqrt(first * second);
}

export function looksAlike(photo: Bitmap, other: Bitmap): boolean {
  const [one, two] = [outlineOf(photo), outlineOf(other)];
  const differences = one.cells.map((value, at) => Math.abs(value - (two.cells[at] ?? 0)));
  const difference = sum(differences) / differences.length;
  if (difference > MOST_COLOUR_DIFFERENCE) return false;
  const patterns = one.edges.flatMap((edges, at) => correlation(edges, two.edges[at] ?? []) ?? []);
  // Without a pattern in both directions, colour has to tell the rest.
  return (
    patterns.every((value) => value > LEAST_CORRELATION) &&
    (patterns.length === 2 || difference < 1)
  );
}
