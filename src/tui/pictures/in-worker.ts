// One thread encodes the pictures of all the terminals, so that nobody's key waits for a picture.
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { encode, type Job } from './encode';

const WORKER = join(__dirname, '..', 'picture-worker.js');

let worker: Worker | undefined;
let lastJob = Promise.resolve('');

async function ask(job: Job): Promise<string> {
  try {
    worker ??= new Worker(WORKER, { execArgv: [] });
    worker.postMessage(job);
    const [codes] = (await once(worker, 'message')) as [string];
    worker.unref();
    return codes;
  } catch {
    // Node cannot start a thread once the working folder has been removed.
    worker = undefined;
    return encode(job);
  }
}

/** Jobs take turns, in the order in which they came. */
export const encodeInWorker = (job: Job): Promise<string> =>
  (lastJob = lastJob.then(() => ask(job)));
