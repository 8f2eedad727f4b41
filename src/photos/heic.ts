// HEIC, as iPhones save it. sharp cannot read it, so heic-decode does, in a thread.
import { withinBudget } from './budget';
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

/** Its size is known only once it is open, so it takes so much that HEICs go one at a time. */
const HEIC_MB = 400;

/** Kept while photos wait, since the library is slow on its first. Its memory goes with it. */
let worker: Worker | null = null;
let waiting = 0;

/** Throws if the file is damaged. */
export async function decodeHeic(path: string): Promise<HeicOutcome> {
  waiting += 1;
  try {
    return await withinBudget(HEIC_MB, () => askWorker({ path, mostPixels: MOST_PIXELS }));
  } finally {
    waiting -= 1;
    if (waiting === 0) await endWorker();
  }
}

async function askWorker(job: HeicJob): Promise<HeicOutcome> {
  // The library prints its errors, which must not reach the screen.
  worker ??= new Worker(WORKER, { execArgv: [], stdout: true, stderr: true });
  worker.postMessage(job);
  try {
    const [outcome] = (await once(worker, 'message')) as [HeicOutcome];
    return outcome;
  } catch (error) {
    await endWorker();
    throw error;
  }
}

async function endWorker(): Promise<void> {
  const ending = worker;
  worker = null;
  await ending?.terminate();
}
