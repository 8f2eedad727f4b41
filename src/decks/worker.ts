// The thread that reads a large list.
import type { MessagePort } from 'node:worker_threads';
import { accept } from '../engine/result';
import { answerJobs } from '../stdio/thread';
import type { Slice, ThreadJob } from './in-worker';

const SLICE_LENGTH = 5000;

/** Sends the arrays in slices, and gives what is left: the same fields, with the arrays empty. */
function sendArrays(value: object, slices: MessagePort): object {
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

answerJobs(async ({ reader, path, options, slices }: ThreadJob) => {
  const readers = await import('./reader');
  const result = await readers[reader](path, options);
  return result.ok ? accept(sendArrays(result.value, slices)) : result;
});
