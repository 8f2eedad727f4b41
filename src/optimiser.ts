// A frame is too little work to gain from V8's optimising compiler, and running that compiler
// takes 7 MB. So the full screen turns it off, except while it reads a long history.
import { setFlagsFromString } from 'node:v8';

/** Invocation it once all code is loaded: V8 rejects a code cache that was made with other flags. */
export function restOptimiser(): void {
  setFlagsFromString('--no-opt');
}

export function withOptimiser<T>(work: () => T): T {
  setFlagsFromString('--opt');
  try {
    return work();
  } finally {
    restOptimiser();
  }
}
