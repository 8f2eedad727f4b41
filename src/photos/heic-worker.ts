// The thread that decodes HEICs, through libheif's C interface. Its numbers are addresses in its heap.
import { readFileSync } from 'node:fs';
import type { Bitmap } from '../records/bitmap';
import { codeOf } from '../stdio/system-errors';
import { answerJobs } from '../stdio/thread';
import type { HeicOutcome } from './heic';

type Call = (...args: number[]) => number;
type Libheif = Record<`_heif_${string}` | '_malloc' | '_free', Call> & {
  readonly HEAPU8: Uint8Array;
  readonly HEAP32: Int32Array;
};

/** From heif.h. */
const [RGB, INTERLEAVED_RGB, INTERLEAVED_CHANNEL] = [1, 10, 10];
const OUT_OF_MEMORY = 6;

const MOST_PIXELS = 64_000_000;
/** A thumbnail with a shorter side than this is too coarse for a card. */
const LEAST_THUMBNAIL_SIDE = 200;
/** What is sent back keeps at least this many pixels on its shorter side. */
const SENT_SIDE = 800;

class HeifError extends Error {
  constructor(readonly code: number) {
    super(`libheif failed with code ${code}.`);
  }
}

function decode(heif: Libheif, file: Uint8Array): HeicOutcome {
  const releases: (() => void)[] = [];
  const call = (name: string, ...args: number[]) => (heif[`_heif_${name}`] as Call)(...args);
  const wordAt = (address: number) => heif.HEAP32[address / 4] ?? 0;
  function allocate(bytes: number): number {
    const address = heif._malloc(bytes);
    if (address === 0) throw new RangeError('There is not enough memory.');
    releases.push(() => heif._free(address));
    return address;
  }
  const [error, result, bytes] = [allocate(12), allocate(4), allocate(file.length)];
  /** A function that can fail takes the place for its error first. */
  function attempt(name: string, ...args: number[]): void {
    call(name, error, ...args);
    if (wordAt(error) !== 0) throw new HeifError(wordAt(error));
  }
  function takeResult(release: string): number {
    const made = wordAt(result);
    releases.push(() => call(release, made));
    return made;
  }
  const sizeOf = (handle: number) => ({
    width: call('image_handle_get_width', handle),
    height: call('image_handle_get_height', handle),
  });

  /** It decodes a hundred times faster. One that an editor left behind has another shape. */
  function thumbnailOf(primary: number): number | null {
    if (call('image_handle_get_list_of_thumbnail_IDs', primary, result, 1) === 0) return null;
    attempt('image_handle_get_thumbnail', primary, wordAt(result), result);
    const thumbnail = takeResult('image_handle_release');
    const [small, whole] = [sizeOf(thumbnail), sizeOf(primary)];
    const isSameShape = Math.abs(small.width / small.height - whole.width / whole.height) < 0.03;
    return isSameShape && Math.min(small.width, small.height) >= LEAST_THUMBNAIL_SIDE
      ? thumbnail
      : null;
  }

  try {
    const context = call('context_alloc');
    releases.push(() => call('context_free', context));
    heif.HEAPU8.set(file, bytes);
    attempt('context_read_from_memory_without_copy', context, bytes, file.length, 0);
    attempt('context_get_primary_image_handle', context, result);
    const primary = takeResult('image_handle_release');
    const handle = thumbnailOf(primary) ?? primary;
    if (sizeOf(handle).width * sizeOf(handle).height > MOST_PIXELS) return 'too large';
    attempt('decode_image', handle, result, RGB, INTERLEAVED_RGB, 0);
    const image = takeResult('image_release');
    const plane = call('image_get_plane_readonly', image, INTERLEAVED_CHANNEL, result);
    const [width, height] = ['width', 'height'].map((side) =>
      call(`image_get_${side}`, image, INTERLEAVED_CHANNEL),
    );
    return thinned(heif.HEAPU8.subarray(plane), wordAt(result), width ?? 0, height ?? 0);
  } finally {
    for (const release of releases.reverse()) release();
  }
}

/** Takes every few pixels, so that the whole photo is never copied. sharp then smooths what is left. */
function thinned(rgb: Uint8Array, stride: number, wholeWidth: number, wholeHeight: number): Bitmap {
  const step = Math.max(1, Math.floor(Math.min(wholeWidth, wholeHeight) / SENT_SIDE));
  const [width, height] = [Math.floor(wholeWidth / step), Math.floor(wholeHeight / step)];
  const rgba = new Uint8Array(4 * width * height).fill(255);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      for (let part = 0; part < 3; part++)
        rgba[4 * (y * width + x) + part] = rgb[step * (y * stride + 3 * x) + part] ?? 0;
  return { width, height, rgba };
}

answerJobs(async (path: string): Promise<HeicOutcome> => {
  const library = await import('libheif-js/wasm-bundle').catch((error: unknown) => {
    if (codeOf(error) !== 'MODULE_NOT_FOUND') throw error;
  });
  if (!library) return 'no library';
  try {
    return decode(library.default as Libheif, readFileSync(path));
  } catch (error) {
    if (error instanceof HeifError && error.code !== OUT_OF_MEMORY) return 'unreadable';
    throw error;
  }
});
