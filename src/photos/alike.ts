// Whether two photos are the same picture, or so near that a board is better with only one of them.
import type { Photo } from '../records/bitmap';
import { sum } from '../text/numbers';

/** Photos are compared as grids of mean colours: a fine one for copies, and a coarse one for look-alikes. */
const [FINE, COARSE] = [32, 8];
/** What saving again, or at another size, does to a cell. Two words on a card differ by little more. */
const COPY_NOISE = { photo: 14, drawing: 4, mean: 2.5 };
const MOST_COLOUR_DIFFERENCE = 28;
const LEAST_CORRELATION = 0.7;
const SAME_MOMENT_MS = 10_000;
/** What editors and file managers add to the name of a copy. */
const EDIT_MARKS =
  /(?<=IMG_)E(?=\d)|[-_ ](edit(ed)?|bearbeitet|modifié|editado|crop(ped)?|hdr)\b.*|~\d$/gi;

/** All that is kept of a photo to compare it. */
export interface Likeness {
  /** Its path without the ending, and without what marks it as edited. */
  readonly original: string;
  readonly takenAt: number | undefined;
  readonly isDrawing: boolean;
  readonly cells: Uint8ClampedArray;
  readonly coarseCells: Float32Array;
  readonly brightness: number;
}

export function likenessOf(path: string, photo: Photo): Likeness {
  const cells = photo.grid ? Uint8ClampedArray.from(photo.grid) : gridOf(photo);
  const [, folder = '', name = ''] = /^(.*[\\/])?(.*?)(\.\w+)?$/s.exec(path) ?? [];
  return {
    original: folder + name.replace(EDIT_MARKS, ''),
    takenAt: photo.takenAt,
    isDrawing: photo.ground !== undefined,
    cells,
    coarseCells: coarse(cells),
    brightness: cells.reduce((total, value) => total + value, 0) / cells.length,
  };
}

/** The mean red, green and blue of each cell, as it looks on its ground. */
export function gridOf({ width, height, rgba, ground = [] }: Photo): Uint8ClampedArray {
  const [paperRed = 0, paperGreen = 0, paperBlue = 0] = ground;
  const cells = new Uint8ClampedArray(3 * FINE * FINE);
  for (let cell = 0; cell < FINE * FINE; cell++) {
    const [column, row] = [cell % FINE, Math.floor(cell / FINE)];
    const [left, right] = [Math.floor((column * width) / FINE), ((column + 1) * width) / FINE];
    const [top, bottom] = [Math.floor((row * height) / FINE), ((row + 1) * height) / FINE];
    let [red, green, blue, solid, most] = [0, 0, 0, 0, 0];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const at = 4 * (y * width + x);
        const alpha = rgba[at + 3] ?? 0;
        red += alpha * (rgba[at] ?? 0);
        green += alpha * (rgba[at + 1] ?? 0);
        blue += alpha * (rgba[at + 2] ?? 0);
        solid += alpha;
        most += 255;
      }
    }
    const clear = most - solid;
    cells[3 * cell] = (red + clear * paperRed) / most;
    cells[3 * cell + 1] = (green + clear * paperGreen) / most;
    cells[3 * cell + 2] = (blue + clear * paperBlue) / most;
  }
  return cells;
}

/** The same picture, whatever its name, size and format. Nobody could tell their cards apart. */
export function isCopy(one: Likeness, other: Likeness): boolean {
  if (Math.abs(one.brightness - other.brightness) > COPY_NOISE.mean) return false;
  const most = one.isDrawing || other.isDrawing ? COPY_NOISE.drawing : COPY_NOISE.photo;
  const isClose = one.cells.every((value, at) => Math.abs(value - (other.cells[at] ?? 0)) <= most);
  if (!isClose) return false;
  // Two views of gravel are close in every cell, but share nothing of the little pattern that they have.
  const pattern = meanDifference([...one.cells.subarray(3)], [...one.cells]);
  const difference = meanDifference([...one.cells], [...other.cells]);
  return difference <= Math.min(COPY_NOISE.mean, 0.5 + pattern / 3);
}

/** Taken within seconds, edited from one original, or of much the same colours and pattern. */
export function isNear(one: Likeness, other: Likeness): boolean {
  if (one.original === other.original) return true;
  // Drawings share their ground and often their time, and are meant to be played together.
  if (one.isDrawing || other.isDrawing) return false;
  if (Math.abs((one.takenAt ?? NaN) - (other.takenAt ?? NaN)) <= SAME_MOMENT_MS) return true;
  const [first, second] = [[...one.coarseCells], [...other.coarseCells]];
  return (
    meanDifference(first, second) <= MOST_COLOUR_DIFFERENCE &&
    [1, COARSE].every(
      (step) => correlation(edgesOf(first, step), edgesOf(second, step)) > LEAST_CORRELATION,
    )
  );
}

const meanDifference = (one: readonly number[], other: readonly number[]) =>
  sum(one.map((value, at) => Math.abs(value - (other[at] ?? 0)))) / one.length;

function coarse(cells: Uint8ClampedArray): Float32Array {
  const merged = FINE / COARSE;
  const means = new Float32Array(3 * COARSE * COARSE);
  cells.forEach((value, at) => {
    const [x, y] = [Math.floor(at / 3) % FINE, Math.floor(at / 3 / FINE)];
    const to = 3 * (Math.floor(y / merged) * COARSE + Math.floor(x / merged)) + (at % 3);
    means[to] = (means[to] ?? 0) + value / merged ** 2;
  });
  return means;
}

/** How each cell differs from the next one across, or down. Brighter light leaves that as it is. */
function edgesOf(cells: readonly number[], step: number): number[] {
  const isAtEnd = (at: number) => Math.floor(at / 3 / step) % COARSE === COARSE - 1;
  return cells
    .map((value, at) => (cells[at + 3 * step] ?? 0) - value)
    .filter((_, at) => !isAtEnd(at));
}

function correlation(one: readonly number[], other: readonly number[]): number {
  const product = (a: readonly number[], b: readonly number[]) =>
    sum(a.map((value, at) => value * (b[at] ?? 0)));
  return product(one, other) / Math.sqrt(product(one, one) * product(other, other));
}
