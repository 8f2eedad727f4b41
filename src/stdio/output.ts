import { fstatSync, writeFileSync } from 'node:fs';
import { asSentence } from '../text/aloud';
import { escapeText } from '../text/clean';
import type { Charset } from '../text/glyphs';
import { causeOf, codeOf } from './system-errors';

export const STATUS = { done: 0, failed: 1, wrongCall: 2 } as const;

const READER_LEFT = ['EPIPE', 'ECONNRESET', 'ENOTCONN'];

type Stream = typeof process.stdout | typeof process.stderr;

/** Every line outside the full screen goes through here, so no foreign text can act as a code. */
export class Output {
  private readonly watched = new Set<Stream>();

  constructor(
    readonly charset: Charset,
    private readonly spoken = false,
  ) {}

  print(lines: readonly string[]): void {
    this.write(process.stdout, `${this.escape(lines.join('\n'))}\n`);
  }

  warn(message: string): void {
    const line = this.escape(message.replaceAll('\n', ' '));
    this.write(process.stderr, `${this.spoken ? asSentence(line) : `memory: ${line}`}\n`);
  }

  fail(message: string, status: number): void {
    process.exitCode = status;
    this.warn(message);
  }

  /** Ends the process once all is written: on Windows a terminal takes its output later. */
  exit(status: number): void {
    process.stdout.write('', () => process.exit(status));
  }

  /** Puts the cards just shown out of sight. */
  clearScreen(withCodes: boolean): void {
    // Erasing from the top, unlike erasing the screen, does not push it into the scrollback.
    this.write(process.stdout, withCodes ? '\x1b[H\x1b[J' : '\n'.repeat(process.stdout.rows || 50));
  }

  /** Waits for a slow reader, so that output does not pile up in memory. */
  async drained(): Promise<void> {
    if (!process.stdout.writableNeedDrain) return;
    await new Promise((resolve) => process.stdout.once('drain', resolve));
  }

  private escape(text: string): string {
    return escapeText(text, this.charset === 'ascii');
  }

  private write(stream: Stream, text: string): void {
    if (!this.watched.has(stream)) stream.on('error', (error) => this.giveUp(stream, error));
    this.watched.add(stream);
    try {
      // Node's stream for a file drops the rest of a write that a full disk cuts short.
      if (fstatSync(stream.fd).isFile()) writeFileSync(stream.fd, text);
      else stream.write(text);
    } catch (error) {
      this.giveUp(stream, error);
    }
  }

  private giveUp(stream: Stream, error: unknown): void {
    // A warning that cannot be written is no reason to stop the game.
    if (stream === process.stderr) return;
    // A terminal fails only when it has been closed. A game that hears of that saves before it ends.
    if (stream.isTTY && process.emit('SIGHUP', 'SIGHUP')) return;
    const readerLeft = stream.isTTY || READER_LEFT.includes(codeOf(error) ?? '');
    if (!readerLeft) this.fail(`The output cannot be written: ${causeOf(error)}.`, STATUS.failed);
    process.exit();
  }
}
