// Tells a drawing, a letter or an icon from a photo, by the plain ground around it.
import type { Bitmap } from '../records/bitmap';

const [WHITE, DARK] = [
  [255, 255, 255],
  [48, 48, 48],
];
/** How far the paper of a scan varies, in any of red, green and blue. */
const PAPER_NOISE = 12;
/** The part of the border that has to be plain. */
const PLAIN_SHARE = 0.85;
const LIGHT_INK = 200;

/** Undefined for a photo. A clear ground becomes white, or dark below ink that is nearly white. */
export function groundOf(image: Bitmap): number[] | undefined {
  const { width, height, rgba } = image;
  const pixelAt = (x: number, y: number) => [
    ...rgba.subarray(4 * (y * width + x), 4 * (y * width + x + 1)),
  ];
  const border = [
    ...Array.from({ length: width }, (_, x) => [pixelAt(x, 0), pixelAt(x, height - 1)]),
    ...Array.from({ length: height }, (_, y) => [pixelAt(0, y), pixelAt(width - 1, y)]),
  ].flat();
  if (border.some(([, , , solid]) => solid === 0)) return meanInk(image) > LIGHT_INK ? DARK : WHITE;
  const middle = [0, 1, 2].map(
    (part) =>
      border.map((pixel) => pixel[part] ?? 0).sort((a, b) => a - b)[border.length >> 1] ?? 0,
  );
  const plain = border.filter((pixel) =>
    middle.every((value, part) => Math.abs(value - (pixel[part] ?? 0)) <= PAPER_NOISE),
  );
  return plain.length >= PLAIN_SHARE * border.length ? middle : undefined;
}

/** How light the solid part of an image is, going by its green. */
function meanInk({ rgba }: Bitmap): number {
  let [green, solid] = [0, 0];
  for (let at = 0; at < rgba.length; at += 4) {
    green += (rgba[at + 1] ?? 0) * (rgba[at + 3] ?? 0);
    solid += rgba[at + 3] ?? 0;
  }
  return green / solid;
}
