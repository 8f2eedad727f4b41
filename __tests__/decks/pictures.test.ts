import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { builtInDeck } from '../../src/decks/built-in';
import { PICTURE_FACES } from '../../src/decks/picture-faces';
import { openPictures, PICTURE_SIZES } from '../../src/decks/pictures';
import { newFile, newFolder } from '../folders';

const FOLDER = join(__dirname, '../../dist/pictures');
const APPLE_FILE = '1f34e.bin';
const { least, most } = PICTURE_SIZES;
const SIZES = Array.from({ length: (most - least) / 2 + 1 }, (_, step) => least + 2 * step);
/** Smaller pictures keep their shape and colours, but not every detail. */
const CLEAR = 16;
const pictureOf = openPictures(FOLDER);

afterEach(() => jest.restoreAllMocks());

describe('the built pictures', () => {
  test.each(SIZES)('are all there at %d pixels, in fixed colours', (size) => {
    const isAllowed = (colour) => colour === 0 || colour >= 16;
    const isRight = (picture) => picture?.length === size * size && picture.every(isAllowed);
    expect(PICTURE_FACES.filter((face) => !isRight(pictureOf(face, size)))).toEqual([]);
  });

  const SHARES = [
    [least, 0.2],
    [CLEAR, 0.25],
  ];
  test.each(['emoji', 'animals', 'food'].flatMap((name) => SHARES.map((row) => [name, ...row])))(
    'of %s, at %d pixels, differ in %d of them',
    (name, size, share) => {
      const faces = builtInDeck(name).pairs.map(([face]) => face);
      const areAlike = (one, other) => {
        const [a, b] = [one, other].map((face) => pictureOf(face, size));
        return a.filter((colour, pixel) => colour !== b[pixel]).length < a.length * share;
      };
      const lookAlikes = faces.flatMap((one, index) =>
        faces.slice(0, index).flatMap((other) => (areAlike(one, other) ? [one + other] : [])),
      );
      expect(lookAlikes).toEqual([]);
    },
  );

  test('fill their squares', () => {
    const span = (places) => Math.max(...places) - Math.min(...places) + 1;
    const sideOf = (face) => {
      const drawn = [...pictureOf(face, most)].flatMap((colour, pixel) => (colour ? [pixel] : []));
      const columns = drawn.map((pixel) => pixel % most);
      const rows = drawn.map((pixel) => Math.floor(pixel / most));
      return Math.max(span(columns), span(rows));
    };
    expect(PICTURE_FACES.filter((face) => sideOf(face) < most - 2)).toEqual([]);
  });

  test.each(SIZES)('show the apple in red and green alone, with no fringe, at %d', (size) => {
    expect(new Set(pictureOf('🍎', size))).toEqual(new Set([0, 41, 196]));
  });

  test.each(['🐷', '🐱', '🐤', '🐇'])('keep the dark eyes of %s at every clear size', (face) => {
    const isNearBlack = (colour) => colour >= 232 && colour <= 236;
    expect(
      SIZES.filter((size) => size >= CLEAR && !pictureOf(face, size).some(isNearBlack)),
    ).toEqual([]);
  });

  test.each(SIZES)('have no edge that is near white or near black at %d', (size) => {
    const vanishes = (colour) =>
      [16, 223, 230].includes(colour) || (colour >= 231 && colour <= 240) || colour >= 252;
    const hasFaintEdge = (picture) =>
      picture.some(
        (colour, pixel) =>
          vanishes(colour) && [-size, -1, 1, size].some((step) => !picture[pixel + step]),
      );
    expect(PICTURE_FACES.filter((face) => hasFaintEdge(pictureOf(face, size)))).toEqual([]);
  });

  test('come with their credit and licence', () => {
    expect(fs.readFileSync(join(FOLDER, 'LICENSE.txt'), 'utf8')).toMatch(
      /Fluent emoji.*MIT License.*Microsoft Corporation/s,
    );
  });
});

describe('openPictures', () => {
  test('reads a file when its face is first asked for, and only then', () => {
    const read = jest.spyOn(fs, 'readFileSync');
    const open = openPictures(FOLDER);
    expect(read).not.toHaveBeenCalled();
    for (const size of SIZES) open('🍎', size);
    expect(read.mock.calls).toEqual([[join(FOLDER, APPLE_FILE)]]);
  });

  test.each(['', 'A', '../x', 'あ', '🍎🍎', '🍎/../x', '\ud83c'])(
    'reads no file for %j',
    (face) => {
      const read = jest.spyOn(fs, 'readFileSync');
      expect(openPictures(FOLDER)(face, least)).toBeNull();
      expect(read).not.toHaveBeenCalled();
    },
  );

  test.each([least - 2, most + 2, least + 1, least + 0.5, NaN])(
    'has no picture of size %d',
    (size) => {
      expect(pictureOf('🍎', size)).toBeNull();
    },
  );

  test('looks for a missing file only once', () => {
    const open = openPictures(newFolder());
    const read = jest.spyOn(fs, 'readFileSync');
    expect([open('🍎', least), open('🍎', most)]).toEqual([null, null]);
    expect(read).toHaveBeenCalledTimes(1);
  });

  test.each([
    ['is empty', () => ''],
    ['is cut short', (bytes) => bytes.subarray(0, -1)],
    ['is too long', (bytes) => Buffer.concat([bytes, bytes])],
    ['is all zeros', (bytes) => bytes.fill(0)],
    ['has a colour that changes with the theme', (bytes) => bytes.fill(7, 0, 1)],
  ])('gives no picture from a file that %s', (_, damage) => {
    const file = newFile(APPLE_FILE, damage(fs.readFileSync(join(FOLDER, APPLE_FILE))));
    expect(openPictures(dirname(file))('🍎', least)).toBeNull();
  });
});
