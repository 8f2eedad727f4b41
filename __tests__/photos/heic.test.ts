// The samples were made with heif-enc, from plain colours.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { memory } from '../command';
import { newFolder } from '../folders';

/** The size and the first pixel of the copy that the built game makes, as its cache has them. */
function copyOf(sample) {
  const [folder, cache] = [newFolder(), newFolder()];
  copyFileSync(join(__dirname, sample), join(folder, sample));
  memory(['--deck', folder], { env: { XDG_CACHE_HOME: cache } });
  const copies = join(cache, 'memory-tui', 'photos');
  const bytes = readFileSync(join(copies, readdirSync(copies)[0]));
  const end = bytes.indexOf('\n');
  return { ...JSON.parse(bytes.subarray(0, end)), colour: [...bytes.subarray(end + 1, end + 4)] };
}

const isNear = (colour, wanted) => colour.every((part, at) => Math.abs(part - wanted[at]) <= 4);

test('the thumbnail is taken, and Display P3 keeps its colours', () => {
  const { width, colour } = copyOf('display-p3.heic');
  expect([width, isNear(colour, [0xdc, 0x28, 0x28])]).toEqual([320, true]);
});

test('the primary image is taken, and not the first', () => {
  expect(isNear(copyOf('red-then-primary-blue.heic').colour, [0, 0, 255])).toBe(true);
});
