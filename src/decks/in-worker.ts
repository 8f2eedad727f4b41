// Reads a large list in a worker thread, so that keys and Ctrl-C are answered meanwhile.
import { setImmediate } from 'node:timers/promises';
import { MessageChannel, receiveMessageOnPort, type MessagePort } from 'node:worker_threads';
import { accept, refuse, type Result } from '../engine/result';
import type { ListOptions } from '../records/list-source';
import { codeOf } from '../stdio/system-errors';
import { Thread } from '../stdio/thread';
import { withInput } from './import/input';
import { infoOf } from './paths';

interface Job {
  readonly reader: 'readDeck' | 'readPreview';
  readonly path: string;
  readonly options: ListOptions;
}

export interface ThreadJob extends Job {
  /** The result's arrays come through here, since a million rows at once would stall the receiver. */
  readonly slices: MessagePort;
}

export interface Slice {
  readonly field: string;
  readonly items: readonly unknown[];
}

/** Up to these sizes, a worker's start would add much to a short wait. An archive unpacks to more. */
const SMALL_BYTES = { text: 400_000, archive: 20_000 };

/** Without a limit, V8 lets garbage pile up to twice what the longest text needs. */
const LIMITS_FOR_TEXT = { maxOldGenerationSizeMb: 700 };

const OUT_OF_MEMORY = 'It is too large for the memory at hand.';

/** Does a job in a worker if its list is large, and otherwise with `read`, the reader that it names. */
export async function runJob<T>(
  job: Job,
  read: (path: string, options: ListOptions) => Promise<Result<T>>,
): Promise<Result<T>> {
  try {
    if (await needsWorker(job.path)) return await inWorker<T>(job);
  } catch (error) {
    if (codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY') return refuse(OUT_OF_MEMORY);
    // The thread could not start, as when the working folder has been removed. A bug fails below too.
  }
  return read(job.path, job.options);
}

async function needsWorker(path: string): Promise<boolean> {
  const size = infoOf(path)?.size ?? 0;
  return size > SMALL_BYTES.text || (size > SMALL_BYTES.archive && (await isArchive(path)));
}

async function isArchive(path: string): Promise<boolean> {
  const start = await withInput(path, (input) => Promise.resolve(accept(input.read(2))));
  return start.ok && start.value.toString() === 'PK';
}

async function inWorker<T>(job: Job): Promise<Result<T>> {
  const { port1: received, port2: slices } = new MessageChannel();
  const limits = (await isArchive(job.path)) ? {} : LIMITS_FOR_TEXT;
  const thread = new Thread<ThreadJob, Result<Record<string, unknown[]>>>('worker.js', limits);
  try {
    const result = await thread.ask({ ...job, slices }, [slices]);
    // Its memory goes first, so that the list is never held twice.
    await thread.end();
    if (!result.ok) return result;
    for (let next; (next = receiveMessageOnPort(received)); await setImmediate()) {
      const { field, items } = next.message as Slice;
      result.value[field]?.push(...items);
    }
    return accept(result.value as T);
  } finally {
    received.close();
  }
}
