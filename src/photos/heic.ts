// HEIC, as iPhones save it. sharp cannot read it, so heic-decode does, in a thread.
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Bitmap } from '../records/bitmap';

export interface HeicJob {
  readonly path: string;
  readonly mostPixels: number;
}

export type HeicOutcome = Bitmap | 'no library' | 'too large';

const WORKER = join(__dirname, '..', 'heic-worker.js');
/** The library takes about 16 bytes a pixel, so more would not fit the budget. */
const MOST_PIXELS = 36_000_000;

/** Throws if the file is damaged. */
export async function decodeHeic(path: string): Promise<HeicOutcome> {
  const workerData: HeicJob = { path, mostPixels: MOST_PIXELS };
  // The library prints its errors, which must not reach the screen.
  const worker = new Worker(WORKER, { workerData, execArgv: [], stdout: true, stderr: true });
  try {
    const [outcome] = (await once(worker, 'message')) as [HeicOutcome];
    return outcome;
  } finally {
    await worker.terminate();
  }
}
