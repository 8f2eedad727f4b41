// The one place that meets blessed's internals. The version is pinned, since these are no API.
// Its index would load every widget and triple the start-up, so single files are required, and
// scripts/build.js leaves out the others that they ask for.
/* eslint-disable @typescript-eslint/no-require-imports -- they are CommonJS, and have no types */
import type { Row } from '../../ui/canvas';

export interface BlessedScreen {
  readonly lines: Row[];
  readonly program: { cols: number; rows: number; flush(): void };
  /** Makes the lines anew for the program's size, and clears the terminal. */
  alloc(): void;
  /** Has each widget paint, then writes the cells that changed in the lines marked dirty. */
  render(): void;
}

interface Class<Instance> {
  new (options: object): Instance;
  readonly prototype: object;
}

const {
  Program,
  Screen,
  Node: Widget,
} = require('blessed') as {
  Program: Class<object>;
  Screen: Class<BlessedScreen>;
  Node: Class<{ render: () => void }>;
};

const nothing = () => '';

Object.assign(Program.prototype, {
  // blessed cannot read today's terminfo files: it prints a dump and falls back to 8 colours. To
  // draw it needs only two codes, which all terminals share. ui/terminal sets the modes.
  setupTput(this: { tput: object; put: object; _write(text: string): void }) {
    // With no relative move on offer, a wide character cannot shift the rest of its row.
    const cup = (y: number, x: number) => `\x1b[${y + 1};${x + 1}H`;
    // Characters are chosen and measured before they get here, and must pass as they are.
    this.tput = { cup, sc: nothing, rc: nothing, strings: {}, unicode: true };
    const clear = () => this._write('\x1b[H\x1b[2J');
    this.put = {
      clear,
      cup: nothing,
      csr: nothing,
      civis: nothing,
      smcup: nothing,
      keypad_xmit: nothing,
    };
  },
  // It loses keys and clicks, and draws the old layout on a resize. ui/terminal listens instead.
  listen: nothing,
});
// The theme picks colours that the terminal has.
Object.assign(Screen.prototype, { _reduceColor: (colour: number) => colour });
// Its own handlers end a signal with status 0, and miss SIGHUP.
Object.assign(Screen, { _bound: true });

/** A screen that only draws. Input, modes and resizing are left to the caller. */
export function makeScreen(
  columns: number,
  rows: number,
  write: (text: string) => void,
): BlessedScreen {
  // Under tmux it would run `tmux -V` before the first frame.
  const { TMUX } = process.env;
  delete process.env.TMUX;
  const screen = new Screen({
    terminal: 'ansi',
    output: { columns, rows, write, writable: true },
  });
  if (TMUX !== undefined) process.env.TMUX = TMUX;
  return screen;
}

/** Adds a widget that paints its cells itself. Later ones lie on top. */
export function addWidget(screen: BlessedScreen, paint: () => void): void {
  new Widget({ parent: screen }).render = paint;
}
