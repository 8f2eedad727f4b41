// HEIC, as iPhones save it. sharp cannot decode it, so libheif does, in a thread.
import type { Bitmap } from '../records/bitmap';
import { Thread } from '../stdio/thread';
import { withinBudget } from './budget';

export type HeicOutcome = Bitmap | 'no library' | 'too large' | 'unreadable' | 'no memory';

/** Whether it has a thumbnail is known only once it is open, so HEICs go one at a time. */
const HEIC_MB = 400;
/** The thread stays this long for the next photo, since the library is slow to load. */
const IDLE_MS = 1000;

const thread = new Thread<string, HeicOutcome>('heic-worker.js');
let idle: NodeJS.Timeout | undefined;

export const decodeHeic = (path: string): Promise<HeicOutcome> =>
  withinBudget(HEIC_MB, async () => {
    clearTimeout(idle);
    // The thread reports a fault of the file. What ends it is a fault of the machine.
    const outcome = await thread.ask(path).catch(() => 'no memory' as const);
    idle = setTimeout(() => void thread.end(), IDLE_MS).unref();
    return outcome;
  });
