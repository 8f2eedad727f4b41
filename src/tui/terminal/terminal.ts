import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Extent } from '../scene/geometry';
import { droppedPath } from './dropped-path';
import { InputReader } from './input';
import {
  attributesIn,
  factsIn,
  FIRST_QUESTIONS,
  secondQuestions,
  type Facts,
  type Reply,
} from './questions';
import type { Input } from './sequences';

/** The alternate screen, bracketed paste, and the mouse in its SGR form. */
const MODES = { always: [1049, 2004], mouse: [1000, 1006] };
/** Some terminals reorder a row that holds right-to-left text, which would move faces between cards. */
const REORDERING = { off: '\x1b[8l', on: '\x1b[8h' };
/** For a terminal that does not know its size, as on a serial line. */
const USUAL_WINDOW: Extent = { width: 80, height: 24 };
/** How long after the questions replies are expected, and the most that a player is held up for them. */
const REPLIES_MS = { due: 3000, wait: 500 };

/** All that a terminal is: a pair of streams and a size. */
export interface Streams {
  readonly input: Readable & { setRawMode?(raw: boolean): void };
  readonly output: Writable & { readonly columns: number; readonly rows: number };
}

/** Takes a terminal over, reads its keys and clicks, and gives it back as it was. */
export class Terminal {
  /** What it has told of itself so far. */
  facts: Facts = {};
  private readonly modes: readonly number[];
  private readonly reader = new InputReader();
  private inputTimer: NodeJS.Timeout | undefined;
  private entered = false;
  private hasMouse = true;
  private leaving = false;
  private hasAskedTwice = false;
  /** Aborted once no more replies are due. */
  private replies: AbortController | undefined;

  constructor(
    private readonly streams: Streams,
    mouse: boolean,
    /** Gets everything that one read held. That is nothing, if only the facts have changed. */
    private readonly onInput: (inputs: readonly Input[]) => void,
  ) {
    this.modes = mouse ? [...MODES.always, ...MODES.mouse] : MODES.always;
    streams.input.on('data', (bytes: Buffer) => {
      const path = this.reader.isIdle ? droppedPath(bytes) : null;
      this.receive(path ? [{ type: 'paste', text: path }] : this.reader.read(bytes));
    });
  }

  get window(): Extent {
    const { columns, rows } = this.streams.output;
    return columns > 0 && rows > 0 ? { width: columns, height: rows } : USUAL_WINDOW;
  }

  enter(): void {
    // After a SIGSTOP the shell has changed the tty's mode, while Node still takes it to be raw.
    if (this.entered) this.streams.input.setRawMode?.(false);
    this.streams.input.setRawMode?.(true);
    this.entered = true;
    this.leaving = false;
    this.hasMouse = true;
    this.write(`${this.modes.map((mode) => `\x1b[?${mode}h`).join('')}\x1b[?25l${REORDERING.off}`);
  }

  /** While the game does not take the mouse, it selects text. */
  takeMouse(takes: boolean): void {
    const modes =
      takes === this.hasMouse ? [] : MODES.mouse.filter((mode) => this.modes.includes(mode));
    this.hasMouse = takes;
    for (const mode of modes) this.write(`\x1b[?${mode}${takes ? 'h' : 'l'}`);
  }

  /** Asks the terminal about itself. What it replies goes into `facts`. */
  ask(): void {
    const replies = (this.replies = new AbortController());
    setTimeout(() => replies.abort(), REPLIES_MS.due).unref();
    this.hasAskedTwice = false;
    this.write(FIRST_QUESTIONS);
  }

  /** Reads replies that are still due, which the shell would otherwise get. Keys no longer count. */
  async prepareToLeave(): Promise<void> {
    this.leaving = true;
    if (!this.areRepliesDue) return;
    // Being cut short by the last reply is the usual end of this wait.
    await sleep(REPLIES_MS.wait, null, { signal: this.replies?.signal }).catch(() => null);
  }

  leave(): void {
    if (!this.entered) return;
    // Where there is no alternate screen, as on the Linux console, the game must not stay behind.
    const off = this.modes.toReversed().map((mode) => `\x1b[?${mode}l`);
    this.write(`\x1b[m${REORDERING.on}\x1b[H\x1b[J\x1b[?25h${off.join('')}`);
    this.entered = false;
    this.streams.input.setRawMode?.(false);
  }

  write(text: string): void {
    if (this.entered) this.streams.output.write(text);
  }

  /** Asks for a text to be put on the clipboard, with OSC 52. A terminal may ignore it. */
  copy(text: string): void {
    this.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  private get areRepliesDue(): boolean {
    return this.replies?.signal.aborted === false;
  }

  private hear(reply: Reply): void {
    // Each change of how pictures are drawn has them all encoded again, so nobody may force one.
    if (this.hasAskedTwice && !this.areRepliesDue && reply.kind !== 'osc') return;
    this.facts = { ...this.facts, ...factsIn(reply, this.window) };
    const attributes = attributesIn(reply);
    if (!attributes) return;
    const mayAsk = this.replies && !this.hasAskedTwice && !this.leaving;
    const more = mayAsk ? secondQuestions(attributes, this.facts, this.window) : null;
    this.hasAskedTwice = true;
    if (more) this.write(more);
    else this.replies?.abort();
  }

  private receive(received: readonly (Input | Reply)[]): void {
    clearTimeout(this.inputTimer);
    const inputs = received.filter((one) => one.type !== 'reply');
    for (const one of received) if (one.type === 'reply') this.hear(one);
    if (received.length > 0 && this.entered && !this.leaving) this.onInput(inputs);
    const wait = this.reader.timeoutMs;
    if (wait === null) return;
    // While replies are due, a lone Esc is more likely the start of one.
    const least = this.areRepliesDue ? REPLIES_MS.wait : 0;
    this.inputTimer = setTimeout(
      () => this.receive(this.reader.timeOut()),
      Math.max(wait, least),
    ).unref();
  }
}
