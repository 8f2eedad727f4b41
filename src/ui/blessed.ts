// The one place that meets blessed's internals. The version is pinned, since these are no API.
// Only these files of it are loaded: its index pulls in every widget, and triples the start-up.
/* eslint-disable @typescript-eslint/no-require-imports -- they are CommonJS, and have no types */
import { EventEmitter } from 'node:events';
import type { Row } from './canvas';

export interface BlessedScreen {
  readonly lines: Row[];
  readonly program: { cols: number; rows: number; flush(): void };
  /** Makes the lines anew for the program's size, and clears the terminal. */
  alloc(): void;
  render(): void;
}

interface Widget {
  render: () => void;
}

const Tput = require('blessed/lib/tput') as { prototype: { readTerminfo: () => object } };
const Screen = require('blessed/lib/widgets/screen') as {
  new (options: object): BlessedScreen;
  _bound: boolean;
};
const Box = require('blessed/lib/widgets/box') as new (options: {
  parent: BlessedScreen;
}) => Widget;

// blessed cannot read today's terminfo files: it prints a dump and falls back to 8 colours. It needs
// only these, which all terminals share. Without a relative move, a wide character cannot shift a row.
Tput.prototype.readTerminfo = () => ({
  name: 'ansi',
  names: ['ansi'],
  bools: {},
  numbers: { max_colors: 256 },
  strings: { cursor_address: '\x1b[%i%p1%d;%p2%dH', clear_screen: '\x1b[H\x1b[2J' },
});

// Its own handlers end a signal with status 0, and miss SIGHUP.
Screen._bound = true;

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
    // Characters are chosen and measured before they get here, so it must pass them on as they are.
    forceUnicode: true,
    input: new EventEmitter(),
    output: { columns, rows, write, writable: true, isTTY: true, on: () => undefined },
  });
  if (TMUX !== undefined) process.env.TMUX = TMUX;
  return screen;
}

/** Adds a widget that covers the screen and paints its cells itself. */
export function addWidget(screen: BlessedScreen, paint: () => void): void {
  new Box({ parent: screen }).render = paint;
}
