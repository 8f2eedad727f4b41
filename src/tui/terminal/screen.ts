// The patches to blessed as it runs; scripts/blessed.js trims four of its files as it is bundled.
// Its version is pinned, since both use its internals.
import blessed, { type Widgets } from 'blessed';
import { EventEmitter } from 'node:events';
import { Writable } from 'node:stream';
import type { Extent } from '../scene/geometry';

const nothing = () => '';

/** By their terminfo names. Those that do nothing are modes, which `Terminal` sets. */
const CODES = {
  clear: () => '\x1b[H\x1b[2J',
  cup: ([row = 0, column = 0]: number[]) => `\x1b[${row + 1};${column + 1}H`,
  cuf: ([cells = 1]: number[]) => `\x1b[${cells}C`,
  ...{
    smcup: nothing,
    keypad_xmit: nothing,
    csr: nothing,
    civis: nothing,
    sc: nothing,
    rc: nothing,
  },
};

// blessed cannot read today's terminfo files: it prints a dump and falls back to 8 colours. To draw
// it needs only the codes above, which all terminals share. The theme picks colours that the terminal has.
blessed.Tput.prototype.compileTerminfo = function () {
  return {
    ...{ name: 'ansi', names: ['ansi'], bools: {}, numbers: {} },
    strings: { parm_right_cursor: true },
    features: { unicode: this.options.forceUnicode },
    methods: { ...CODES, colors: 256 },
  };
};

// Its signal handlers end the process with status 0, and miss SIGHUP. This keeps them off.
blessed.widget.Screen._bound = true;

/** A screen that only draws. blessed's own input parser loses keys and clicks, so it gets no input. */
export function makeScreen(
  window: Extent,
  unicode: boolean,
  write: (text: string) => void,
): Widgets.Screen {
  const output = Object.assign(new EventEmitter(), {
    columns: window.width,
    rows: window.height,
    isTTY: true,
    writable: true,
    write,
  });
  // Under tmux it would run `tmux -V` before the first frame.
  const { TMUX } = process.env;
  delete process.env.TMUX;
  const screen = blessed.screen({
    input: new Writable(),
    output: output as unknown as Widgets.IScreenOptions['output'],
    terminal: 'ansi',
    forceUnicode: unicode,
  });
  if (TMUX !== undefined) process.env.TMUX = TMUX;
  // It would keep the screen of every guest who ever came.
  blessed.widget.Screen.instances.pop();
  blessed.Program.instances.pop();
  return screen;
}

/** Clears the terminal. blessed's own resizing would first draw the old layout at the new size. */
export function resizeScreen(screen: Widgets.Screen, { width, height }: Extent): void {
  Object.assign(screen.program, { cols: width, rows: height });
  screen.alloc();
}
