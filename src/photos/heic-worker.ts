// The thread that decodes HEICs, since their library never yields. An error ends it.
import { readFileSync } from 'node:fs';
import { parentPort } from 'node:worker_threads';
import type { HeicJob, HeicOutcome } from './heic';

/** What `all` gives. The library's own types leave out the size and `dispose`. */
interface Images {
  readonly 0: { width: number; height: number; decode(): Promise<{ data: Uint8ClampedArray }> };
  dispose(): void;
}

async function decode({ path, mostPixels }: HeicJob): Promise<HeicOutcome> {
  const library = await import('heic-decode').catch(() => null);
  if (!library) return 'no library';
  const images = (await library.default.all({ buffer: readFileSync(path) })) as unknown as Images;
  const { width, height } = images[0];
  const pixels = width * height > mostPixels ? null : await images[0].decode();
  images.dispose();
  return pixels ? { width, height, rgba: new Uint8Array(pixels.data.buffer) } : 'too large';
}

async function answer(job: HeicJob): Promise<void> {
  const outcome = await decode(job);
  const moved = typeof outcome === 'string' ? [] : [outcome.rgba.buffer as ArrayBuffer];
  parentPort?.postMessage(outcome, moved);
}

parentPort?.on('message', (job: HeicJob) => void answer(job));
