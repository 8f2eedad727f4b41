// Half blocks, two pixels to a cell. blessed's cells hold only 256 colours, so these are painted after them.
import { eraseCells, moveTo, type Painter } from './painter';

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** The red, green and blue of a colour of the 256, as nearly all terminals have them. */
export function rgbOf(colour: number): number[] {
  if (colour >= 232) return new Array<number>(3).fill(8 + 10 * (colour - 232));
  return [36, 6, 1].map((place) => CUBE_LEVELS[Math.floor((colour - 16) / place) % 6] ?? 0);
}

function nearestColour(rgb: Uint8Array): number {
  const step = (value: number) =>
    value < 48 ? 0 : value < 115 ? 1 : Math.floor((value - 35) / 40);
  const inCube = 16 + rgb.reduce((sum, value) => 6 * sum + step(value), 0);
  const grey = 232 + Math.min(23, Math.floor(rgb.reduce((a, b) => a + b) / 31));
  const error = (colour: number) =>
    rgbOf(colour).reduce((sum, value, at) => sum + (value - (rgb[at] ?? 0)) ** 2, 0);
  return error(grey) < error(inCube) ? grey : inCube;
}

export const blocksPainter = (hasTrueColour: boolean): Painter => ({
  pixelsIn: ({ width, height }) => ({ width, height: 2 * height }),

  encode({ width, height, rgba }) {
    function colourAt(x: number, y: number): string {
      const rgb = rgba.subarray(4 * (y * width + x)).subarray(0, 3);
      return hasTrueColour ? `2;${rgb.join(';')}` : `5;${nearestColour(rgb)}`;
    }
    const row = (y: number) =>
      Array.from(
        { length: width },
        (_, x) => `\x1b[48;${colourAt(x, y)};38;${colourAt(x, y + 1)}m▄`,
      ).join('');
    return Array.from({ length: height / 2 }, (_, index) => row(2 * index)).join('\n');
  },

  draw: (encoded, { rect }) =>
    `${encoded
      .split('\n')
      .map((row, index) => moveTo(rect.x, rect.y + index) + row)
      .join('')}\x1b[m`,
  erase: eraseCells,
});
