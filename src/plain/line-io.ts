import { READ_CLOCK_MS } from '../session/clock';
import type { Session } from '../session/session';
import type { Output } from '../stdio/output';
import { linesOf } from './lines';

const MAX_WIDTH = 80;

/** The dialogue ends before the game does: the player typed `quit`, or the input ended. */
export class Leaving extends Error {
  constructor(readonly asked: boolean) {
    super('The dialogue was left.');
  }
}

/** What the words that stand in for a number say at one question. */
export type Replies = Readonly<Record<'help' | 'left' | 'score', () => string>>;

const COMMANDS = new Map<string, keyof Replies | 'quit'>([
  ['help', 'help'],
  ['?', 'help'],
  ['left', 'left'],
  ['score', 'score'],
  ['quit', 'quit'],
  ['q', 'quit'],
]);

const commandIn = (line: string) => COMMANDS.get(line.trim().toLowerCase());

/** The two directions of a line-by-line dialogue. */
export class LineIO {
  private readonly lines = linesOf(process.stdin.setEncoding('utf8') as AsyncIterable<string>);
  private readonly ticker: NodeJS.Timeout;

  constructor(
    private readonly session: Session,
    private readonly output: Output,
    private readonly canClear: boolean,
  ) {
    this.ticker = setInterval(() => session.game?.readClock(), READ_CLOCK_MS / 4).unref();
  }

  get width(): number {
    return Math.min(process.stdout.columns || MAX_WIDTH, MAX_WIDTH);
  }

  /** Whether a person reads the output, rather than a script that relies on its exact lines. */
  get onTerminal(): boolean {
    return process.stdout.isTTY;
  }

  say(...lines: string[]): void {
    if (lines.length > 0) this.output.print(lines);
  }

  /** The answer to a question, or null if the player gave a command and has had the reply. */
  async listen(replies: Replies): Promise<string | null> {
    const line = await this.nextLine();
    const command = commandIn(line);
    if (command === undefined || command === 'quit') return line;
    this.say(replies[command]());
    return null;
  }

  /** Throws `Leaving` at `quit`, and at the end of the input. */
  async nextLine(): Promise<string> {
    this.passOnNotices();
    // While a slow reader holds the output up, the player cannot see the board.
    this.session.game?.setInView(false);
    await this.output.drained();
    this.session.game?.setInView(true);
    // A terminal that was closed fails the read.
    const next = await this.lines.next().catch(() => null);
    if (!next || next.done) throw new Leaving(false);
    if (commandIn(next.value) === 'quit') throw new Leaving(true);
    return next.value;
  }

  clear(): void {
    this.output.clearScreen(this.onTerminal && this.canClear);
  }

  passOnNotices(): void {
    for (const notice of this.session.takeNotices()) this.output.warn(notice);
  }

  close(): void {
    clearInterval(this.ticker);
    this.passOnNotices();
    process.stdin.destroy();
  }
}
