import { unsavedLine } from '../messages/notices';
import { figuresInWords } from '../messages/spoken';
import type { Listener, Session } from '../session/session';
import type { Output } from '../stdio/output';
import { asSentences } from '../text/aloud';
import { linesOf } from './lines';

const MAX_WIDTH = 80;

/** The dialogue ends before the game does: the player typed `quit`, or the input ended. */
export class Leaving extends Error {
  constructor(readonly asked: boolean) {
    super('The dialogue was left.');
  }
}

/** The player typed one of the words that break off whatever is being asked. */
export class Interruption extends Error {
  constructor(readonly word: string) {
    super('The question was broken off.');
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

export interface Dialogue {
  readonly session: Session;
  readonly io: LineIO;
  /** Made to be heard, for a screen reader. */
  readonly spoken: boolean;
}

/** The two directions of a line-by-line dialogue. */
export class LineIO {
  /** In lower case. */
  interruptions: readonly string[] = [];
  private readonly lines = linesOf(process.stdin.setEncoding('utf8') as AsyncIterable<string>);
  /** Stands for the reader among those who watch the board. */
  private readonly reader: Listener = () => undefined;
  private readonly unsaid: string[] = [];
  private lastSaid: readonly string[] = [];

  constructor(
    private readonly session: Session,
    private readonly output: Output,
    private readonly canClear: boolean,
  ) {}

  /** Made to be heard, for a screen reader. */
  get spoken(): boolean {
    return this.session.frontEnd.kind === 'spoken';
  }

  get yesOrNo(): string {
    return this.spoken ? 'Type yes or no.' : '(y/n)';
  }

  get width(): number {
    return Math.min(process.stdout.columns || MAX_WIDTH, MAX_WIDTH);
  }

  /** Whether a person reads the output, rather than a script that relies on its exact lines. */
  get onTerminal(): boolean {
    return process.stdout.isTTY;
  }

  /** The lines go out when an answer is due, by which time what they tell of has been saved. */
  say(...lines: string[]): void {
    this.unsaid.push(...(this.spoken ? asSentences(lines) : lines));
  }

  /** For a line whose wording is fixed, so that a listener gets its signs too. */
  sayExactly(line: string): void {
    this.unsaid.push(line);
  }

  /** For a line with a date, a time or the shape of a board. */
  sayFigures(line: string): void {
    this.say(this.spoken ? figuresInWords(line) : line);
  }

  flush(): void {
    if (this.unsaid.length === 0) return;
    this.lastSaid = this.unsaid.splice(0);
    this.output.print(this.lastSaid);
  }

  /** The answer to a question, or null if the player gave a command and has had the reply. */
  async listen(replies: Replies, isAnswer?: (line: string) => boolean): Promise<string | null> {
    const line = await this.nextLine(isAnswer);
    const command = isAnswer?.(line) ? undefined : commandIn(line);
    if (command === undefined || command === 'quit') return line;
    this.say(replies[command]());
    if (this.spoken && command === 'help') this.say('Type repeat to hear the last thing again.');
    return null;
  }

  /** Throws `Leaving` at `quit`, and at the end of the input. A line that `isAnswer` is never a command. */
  async nextLine(isAnswer?: (line: string) => boolean): Promise<string> {
    for (;;) {
      const line = await this.read();
      if (line === null) throw new Leaving(false);
      if (isAnswer?.(line)) return line;
      const word = line.trim().toLowerCase();
      if (this.interruptions.includes(word)) throw new Interruption(word);
      if (this.spoken && word === 'repeat') this.unsaid.push(...this.lastSaid);
      else if (commandIn(line) !== 'quit') return line;
      else if (await this.mayQuit()) throw new Leaving(true);
    }
  }

  clear(): void {
    this.flush();
    this.output.clearScreen(this.onTerminal && this.canClear);
  }

  close(): void {
    this.flush();
    this.session.unlisten(this.reader);
    process.stdin.destroy();
  }

  /** Null at the end of the input. */
  private async read(): Promise<string | null> {
    await this.session.store.flush();
    this.flush();
    // While a slow reader holds the output up, the player cannot see the board.
    this.session.setWatching(this.reader, false);
    await this.output.drained();
    this.session.setWatching(this.reader, true);
    // A terminal that was closed fails the read.
    const next = await this.lines.next().catch(() => null);
    return !next || next.done ? null : next.value;
  }

  private async mayQuit(): Promise<boolean> {
    await this.session.pause();
    const unsaved = unsavedLine(this.session.store.unsaved);
    if (!unsaved) return true;
    this.say(`${unsaved} Quit anyway? ${this.yesOrNo}`);
    if (/^y/i.test((await this.read()) ?? 'y')) return true;
    this.say('Go on with your answer.');
    return false;
  }
}
