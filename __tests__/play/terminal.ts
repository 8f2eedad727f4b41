// The built program on a real pty, read by a terminal emulator.
import { spawn } from '@lydell/node-pty';
import { Unicode11Addon } from '@xterm/addon-unicode11';
import { Terminal as Emulator } from '@xterm/headless';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { envOf, MEMORY } from '../command';
import { newFolder } from '../folders';
import { findCards } from './cards';

export const [UP, DOWN, RIGHT, LEFT] = [...'ABCD'].map((letter) => `\x1b[${letter}`);
export const ENTER = '\r';
export const ESCAPE = '\x1b';

const GIVE_UP_MS = 20_000;

/**
 * Runs the game as a shell would, and then says how it ended and what it left of the tty. That leaves
 * out the window's size, and `pendin`, which macOS sets by itself after raw mode.
 */
const SHELL = `modes() { stty -a | sed -e 1d -e 's/-*pendin//'; }
before=$(modes)
sh -c 'echo $$ >"$NOTES/pid"; exec "$@" 2>>"\${ERRORS:-$NOTES/errors}"' sh "$@"
status=$?
[ "$(modes)" = "$before" ] && tty=restored || tty=changed
echo "[status $status, tty $tty]"
read -r line`;

const open = [];
afterEach(() => Promise.all(open.splice(0).map((terminal) => terminal.close())));

export class Terminal {
  /** Every byte that the program wrote. */
  raw = '';
  notes = newFolder();
  waiting = new Set();

  constructor(command, { width = 80, height = 24, state = newFolder(), env = {} } = {}) {
    this.state = state;
    this.emulator = new Emulator({ cols: width, rows: height, allowProposedApi: true });
    this.emulator.loadAddon(new Unicode11Addon());
    this.emulator.unicode.activeVersion = '11';
    // node-pty always sets TERM, so `env` has the last word.
    const variables = Object.entries(envOf(state, { NOTES: this.notes, ...env }))
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `${name}=${value}`);
    this.pty = spawn('env', ['-i', ...variables, ...command], { cols: width, rows: height });
    this.pty.onData((text) => {
      this.raw += text;
      this.emulator.write(text, () => this.waiting.forEach((check) => check()));
    });
    this.ended = new Promise((resolve) => this.pty.onExit(resolve));
    open.push(this);
  }

  get lines() {
    const buffer = this.emulator.buffer.active;
    return Array.from({ length: this.emulator.rows }, (_, y) =>
      buffer.getLine(buffer.baseY + y).translateToString(true),
    );
  }

  get text() {
    return this.lines.join('\n');
  }

  get errors() {
    return readFileSync(join(this.notes, 'errors'), 'utf8');
  }

  get pid() {
    return Number(readFileSync(join(this.notes, 'pid'), 'utf8'));
  }

  get saved() {
    const saves = join(this.state, 'memory-tui', 'saves');
    return readFileSync(
      join(
        saves,
        readdirSync(saves).find((name) => name.endsWith('.json')),
      ),
      'utf8',
    );
  }

  get modes() {
    return {
      screen: this.emulator.buffer.active.type,
      mouse: this.emulator.modes.mouseTrackingMode,
      paste: this.emulator.modes.bracketedPasteMode,
      cursor: this.raw.lastIndexOf('\x1b[?25h') >= this.raw.lastIndexOf('\x1b[?25l'),
    };
  }

  cell(x, y) {
    const buffer = this.emulator.buffer.active;
    return buffer.getLine(buffer.baseY + y)?.getCell(x);
  }

  get cards() {
    return findCards(this);
  }

  get faces() {
    return this.cards.map(({ face }) => face).join('');
  }

  /** Waits for a condition, and shows the screen if it never comes. */
  until(condition, what = String(condition)) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Never ${what}:\n${this.text}`)), GIVE_UP_MS);
      const check = () => {
        if (!condition()) return;
        clearTimeout(timer);
        this.waiting.delete(check);
        resolve(this);
      };
      this.waiting.add(check);
      check();
    });
  }

  /** A pick is saved just after it is drawn, so a test that kills the game waits for this first. */
  async hasSaved(picks) {
    const deadline = Date.now() + GIVE_UP_MS;
    while (JSON.parse(this.saved).picks.length < picks) {
      if (Date.now() > deadline) throw new Error(`${picks} picks were never saved.`);
      await setImmediate();
    }
  }

  sees(...texts) {
    return this.until(() => texts.every((text) => this.text.includes(text)), `saw ${texts}`);
  }

  shows(faces) {
    return this.until(() => this.faces === faces, `showed ${faces}`);
  }

  /** All in one write. */
  type(...keys) {
    this.pty.write(keys.join(''));
    return this;
  }

  pick(...numbers) {
    return this.type(...numbers.map((number) => `${number}${ENTER}`));
  }

  /** The bytes of a press and a release on a card's last corner. */
  clickOn(number) {
    const { right, bottom } = this.cards[number - 1];
    return clickAt(right, bottom);
  }

  async click(text) {
    await this.sees(text);
    const y = this.lines.findLastIndex((line) => line.includes(text));
    return this.type(clickAt(this.lines[y].indexOf(text), y));
  }

  resize(width, height) {
    this.emulator.resize(width, height);
    this.pty.resize(width, height);
    return this;
  }

  async close() {
    try {
      process.kill(-this.pty.pid, 'SIGKILL');
    } catch {
      // It has ended by itself.
    }
    await this.ended;
    this.emulator.dispose();
  }
}

export const clickAt = (x, y) => `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`;

/** Starts the game, and waits for the end of its first frame. Cards hold still unless `motion` is set. */
export function play(args, { node = [], first = 'quit', motion = false, ...options } = {}) {
  const flags = `${args} ${motion ? '' : '--no-animation'}`;
  const words = [process.execPath, ...node, MEMORY, ...flags.split(' ').filter(Boolean)];
  return new Terminal(['sh', '-c', SHELL, 'sh', ...words], options).sees(first);
}

export const AS_BEFORE = { screen: 'normal', mouse: 'none', paste: false, cursor: true };
