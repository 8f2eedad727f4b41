// Half blocks, two pixels to a cell. blessed's cells hold only 256 colours, so these are painted after them.
import type { Bitmap } from '../../records/bitmap';
import { eraseCells, moveTo, type Painter } from './painter';

type Rgb = [number, number, number];

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** The red, green and blue of a colour of the 256, as nearly all terminals have them. */
export function rgbOf(colour: number): number[] {
  if (colour >= 232) return new Array<number>(3).fill(8 + 10 * (colour - 232));
  return [36, 6, 1].map((place) => CUBE_LEVELS[Math.floor((colour - 16) / place) % 6] ?? 0);
}

const cubeStep = (value: number) =>
  value < 48 ? 0 : value < 115 ? 1 : Math.floor((value - 35) / 40);

/** The colour of the 256 that is nearest to a pixel. */
export function nearestColour({ rgba }: Bitmap, pixel: number): number {
  const [red, green, blue] = [0, 1, 2].map((part) => rgba[4 * pixel + part]) as Rgb;
  const inCube = 16 + 36 * cubeStep(red) + 6 * cubeStep(green) + cubeStep(blue);
  const grey = 232 + Math.min(23, Math.floor((red + green + blue) / 31));
  function error(colour: number): number {
    const [r, g, b] = rgbOf(colour) as Rgb;
    return (r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2;
  }
  return error(grey) < error(inCube) ? grey : inCube;
}

export const blocksPainter = (hasTrueColour: boolean): Painter => ({
  pixelsIn: ({ width, height }) => ({ width, height: 2 * height }),

  encode(bitmap) {
    const { width, height, rgba } = bitmap;
    function colourAt(x: number, y: number): string {
      const pixel = y * width + x;
      return hasTrueColour
        ? `2;${rgba.subarray(4 * pixel, 4 * pixel + 3).join(';')}`
        : `5;${nearestColour(bitmap, pixel)}`;
    }
    /** One of a single colour is a space, which leaves no seam in any font. */
    function cell(x: number, y: number): string {
      const [upper, lower] = [colourAt(x, y), colourAt(x, y + 1)];
      return upper === lower ? `\x1b[48;${upper}m ` : `\x1b[48;${upper};38;${lower}m▄`;
    }
    const row = (y: number) => Array.from({ length: width }, (_, x) => cell(x, y)).join('');
    return Array.from({ length: height / 2 }, (_, index) => row(2 * index)).join('\n');
  },

  draw: (encoded, { rect }) =>
    `${encoded
      .split('\n')
      .map((row, index) => moveTo(rect.x, rect.y + index) + row)
      .join('')}\x1b[m`,
  erase: eraseCells,
});
