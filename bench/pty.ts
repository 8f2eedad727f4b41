import { spawn } from '@lydell/node-pty';
import { readFileSync } from 'node:fs';
import { bareEnv, processorMs } from './measure';

const MARK = '@@';
const QUIET_MS = 8;
const GIVE_UP_MS = 30_000;

/** By then the dealing, or the motion of a guess, has ended. */
export const MOTION_MS = 600;

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** A program on a pty, with the arrival time of all that it writes. */
export class Run {
  private readonly pty;
  private readonly ended;
  private chunks: { at: number; text: string }[] = [];

  /** A shell marks the start, so that making the pty is not counted. */
  constructor(command: string[], state: string, { width = 80, height = 24 } = {}) {
    const script = `printf ${MARK}; exec "$@"`;
    this.pty = spawn('/bin/sh', ['-c', script, 'sh', ...command], {
      cols: width,
      rows: height,
      env: bareEnv(state),
    });
    this.pty.onData((text) => this.chunks.push({ at: performance.now(), text }));
    this.ended = new Promise((resolve) => this.pty.onExit(resolve));
  }

  get text() {
    return this.chunks.map(({ text }) => text).join('');
  }

  /** Milliseconds from the start until this text has been written. */
  async msUntil(text: string) {
    await this.until(() => this.text.includes(text));
    await sleep(QUIET_MS);
    let written = '';
    const last = this.chunks.find((chunk) => (written += chunk.text).includes(text));
    return (last?.at ?? NaN) - this.chunks[0].at;
  }

  /** The processor time that the program has used when this text arrives. */
  processorMsUntil(text: string) {
    return new Promise<number>((resolve) => {
      const listener = this.pty.onData(() => {
        if (!this.text.includes(text)) return;
        listener.dispose();
        resolve(processorMs(this.pty.pid));
      });
    });
  }

  send(input: string) {
    this.pty.write(input);
  }

  /** Sends input, and times its first frame: what comes before the first pause. */
  async answer(input: string) {
    this.chunks = [];
    const [sent, used] = [performance.now(), processorMs(this.pty.pid)];
    this.send(input);
    await this.until(
      () => this.chunks.length > 0 && performance.now() - this.chunks.at(-1)!.at > QUIET_MS,
    );
    const pause = this.chunks.findIndex(
      ({ at }, index) => index > 0 && at - this.chunks[index - 1].at > QUIET_MS,
    );
    const frame = pause < 0 ? this.chunks : this.chunks.slice(0, pause);
    return {
      ms: frame.at(-1)!.at - sent,
      processorMs: processorMs(this.pty.pid) - used,
      bytes: Buffer.byteLength(frame.map(({ text }) => text).join('')),
    };
  }

  /** Sends input, and times it until this text has been written. */
  async answerWith(input: string, text: string) {
    this.chunks = [];
    const sent = performance.now();
    this.send(input);
    await this.until(() => this.text.includes(text));
    await sleep(QUIET_MS);
    return { ms: this.chunks.findLast((chunk) => chunk.text.includes(text))!.at - sent };
  }

  resize(width: number, height: number) {
    this.pty.resize(width, height);
  }

  /** Replies to a question each time that it is asked, as a terminal does. */
  replyTo(question: string, reply: string) {
    this.pty.onData((text) => text.includes(question) && this.send(reply));
  }

  async quit() {
    this.send('q');
    await this.ended;
  }

  peakMegabytes() {
    const status = readFileSync(`/proc/${this.pty.pid}/status`, 'utf8');
    return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024;
  }

  async stop() {
    this.pty.kill('SIGKILL');
    await this.ended;
  }

  private async until(condition: () => boolean) {
    const deadline = performance.now() + GIVE_UP_MS;
    while (!condition()) {
      if (performance.now() > deadline) throw new Error('The program did not answer.');
      await sleep(QUIET_MS);
    }
  }
}
