// The thread that in-worker.ts starts. It reads one list, sends the result and ends.
import { parentPort, workerData } from 'node:worker_threads';
import { accept } from '../engine/result';
import type { Slice, WorkerData } from './in-worker';

const SLICE_LENGTH = 5000;

const { reader, path, options, slices } = workerData as WorkerData;

/** Sends the arrays in slices, and gives what is left: the same fields, with the arrays empty. */
function sendArrays(value: object): object {
  const rest: Record<string, unknown> = { ...value };
  for (const [field, items] of Object.entries(value)) {
    if (!Array.isArray(items)) continue;
    rest[field] = [];
    for (let start = 0; start < items.length; start += SLICE_LENGTH) {
      slices.postMessage({
        field,
        items: items.slice(start, start + SLICE_LENGTH),
      } satisfies Slice);
    }
  }
  return rest;
}

async function work(): Promise<void> {
  const readers = await import('./reader');
  const result = await readers[reader](path, options);
  parentPort?.postMessage(result.ok ? accept(sendArrays(result.value)) : result);
}

void work();
