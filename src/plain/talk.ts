import { clearScreen, print, warn } from '../cli/output';
import type { Store } from '../storage/store';
import type { Look } from '../ui/look';
import { linesOf } from './lines';

const MAX_WIDTH = 80;

/** The two directions of a line-by-line dialogue. */
export interface Talk {
  readonly width: number;
  say(...lines: string[]): void;
  /** The next line, or null once the input has ended. */
  listen(): Promise<string | null>;
  clear(): void;
  close(): void;
}

export function openTalk(look: Look, store: Store): Talk {
  const { stdin, stdout } = process;
  const lines = linesOf(stdin.setEncoding('utf8') as AsyncIterable<string>);
  const passOnWarnings = () => {
    for (const warning of store.takeWarnings()) warn(warning, look.charset);
  };
  return {
    get width() {
      return Math.min(stdout.columns || MAX_WIDTH, MAX_WIDTH);
    },
    say: (...text) => print(text, look.charset),
    async listen() {
      passOnWarnings();
      // A terminal that was closed fails the read.
      const next = await lines.next().catch(() => null);
      return next && !next.done ? next.value : null;
    },
    clear: () => clearScreen(stdout.isTTY && !look.dumb),
    close() {
      passOnWarnings();
      stdin.destroy();
    },
  };
}
