// The thread that decodes one HEIC. Its library never yields, and keeps its memory until the thread ends.
import { readFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import type { HeicJob, HeicOutcome } from './heic';

async function decode({ path, mostPixels }: HeicJob): Promise<HeicOutcome> {
  const library = await import('heic-decode').catch(() => null);
  if (!library) return 'no library';
  const images = await library.default.all({ buffer: readFileSync(path) });
  // Its types leave out the size, which it knows before it decodes.
  const image = images[0] as (typeof images)[number] & { width: number; height: number };
  if (image.width * image.height > mostPixels) return 'too large';
  const { width, height, data } = await image.decode();
  return { width, height, rgba: new Uint8Array(data.buffer) };
}

void decode(workerData as HeicJob).then((outcome) =>
  parentPort?.postMessage(
    outcome,
    typeof outcome === 'string' ? [] : [outcome.rgba.buffer as ArrayBuffer],
  ),
);
