import { decode } from 'sixel';
import { blocksPainter } from '../../src/tui/pictures/blocks';
import { scaled } from '../../src/tui/pictures/scale';
import { sixelPainter } from '../../src/tui/pictures/sixel';

function bitmapOf(width, height, colourAt) {
  const pixels = Array.from({ length: width * height }, (_, at) =>
    colourAt(at % width, Math.floor(at / width)),
  );
  return { width, height, rgba: Uint8Array.from(pixels.flat()) };
}

test('a photo of thousands of colours comes out of sixel with none far off', () => {
  const photo = bitmapOf(100, 80, (x, y) => [2 * x, 3 * y, (x + y) % 200, 255]);
  const data = sixelPainter({ width: 10, height: 20 })
    .encode(photo)
    .replace(/^\x1bP[\d;]*q|\x1b\\$/g, '');
  const drawn = new Uint8Array(decode(data).data32.buffer);
  expect(Math.max(...photo.rgba.map((value, at) => Math.abs(value - drawn[at])))).toBeLessThan(40);
});

test('half blocks have 24 bits where the terminal does, and else the nearest of its colours', () => {
  const cell = bitmapOf(1, 2, (_, y) => (y === 0 ? [250, 10, 90, 255] : [50, 48, 49, 255]));
  expect([true, false].map((has) => blocksPainter(has).encode(cell))).toEqual([
    '\x1b[48;2;250;10;90;38;2;50;48;49m▄',
    '\x1b[48;5;197;38;5;236m▄',
  ]);
});

test('a photo is cropped to cover its place, and a drawing lies whole on the paper', () => {
  const [RED, BLUE, PAPER] = [
    [255, 0, 0],
    [0, 0, 255],
    [9, 9, 9],
  ];
  const wide = bitmapOf(90, 30, (x) => [...(x >= 30 && x < 60 ? RED : BLUE), 255]);
  const at = ({ width, rgba }, x, y) => [...rgba.subarray(4 * (y * width + x)).subarray(0, 3)];
  const [photo, drawing] = [true, false].map((covers) =>
    scaled(wide, { width: 20, height: 20 }, covers, PAPER),
  );
  expect([at(photo, 0, 0), at(photo, 19, 19)]).toEqual([RED, RED]);
  expect([at(drawing, 10, 0), at(drawing, 3, 10), at(drawing, 10, 10)]).toEqual([PAPER, BLUE, RED]);
});

test('a cell of one colour is a space on that background, which leaves no seam', () => {
  const cell = bitmapOf(1, 2, () => [10, 20, 30, 255]);
  expect(blocksPainter(true).encode(cell)).toBe('\x1b[48;2;10;20;30m ');
});
