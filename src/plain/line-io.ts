import { clearScreen, print, warn } from '../stdio/output';
import type { Store } from '../storage/store';
import type { Capabilities } from '../stdio/capabilities';
import { linesOf } from './lines';

const MAX_WIDTH = 80;

/** The two directions of a line-by-line dialogue. */
export interface LineIO {
  readonly width: number;
  say(...lines: string[]): void;
  /** The next line, or null once the input has ended. */
  listen(): Promise<string | null>;
  clear(): void;
  close(): void;
}

export function openLineIO(capabilities: Capabilities, store: Store): LineIO {
  const { stdin, stdout } = process;
  const lines = linesOf(stdin.setEncoding('utf8') as AsyncIterable<string>);
  const passOnWarnings = () => {
    for (const warning of store.takeWarnings()) warn(warning, capabilities.charset);
  };
  return {
    get width() {
      return Math.min(stdout.columns || MAX_WIDTH, MAX_WIDTH);
    },
    say: (...text) => print(text, capabilities.charset),
    async listen() {
      passOnWarnings();
      // A terminal that was closed fails the read.
      const next = await lines.next().catch(() => null);
      return next && !next.done ? next.value : null;
    },
    clear: () => clearScreen(stdout.isTTY && !capabilities.dumb),
    close() {
      passOnWarnings();
      stdin.destroy();
    },
  };
}
