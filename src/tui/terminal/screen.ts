// The one place that mends blessed. Its version is pinned, since these patches use its internals.
import blessed, { type Widgets } from 'blessed';
import { EventEmitter } from 'node:events';
import type { Writable } from 'node:stream';
import type { Extent } from '../scene/geometry';

// blessed cannot read today's terminfo files: it prints a dump and falls back to 8 colours. To draw
// it needs only these codes, which all terminals share. `Terminal` sets the modes, and the theme
// picks colours that the terminal has.
blessed.Tput.prototype.readTerminfo = () => ({
  name: 'ansi',
  names: ['ansi'],
  bools: {},
  numbers: { max_colors: 256 },
  strings: {
    clear_screen: '\x1b[H\x1b[2J',
    cursor_address: '\x1b[%i%p1%d;%p2%dH',
    parm_right_cursor: '\x1b[%p1%dC',
  },
});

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
    input: new EventEmitter() as Writable,
    output: output as unknown as Widgets.IScreenOptions['output'],
    terminal: 'ansi',
    forceUnicode: unicode,
  });
  if (TMUX !== undefined) process.env.TMUX = TMUX;
  return screen;
}

/** Clears the terminal. blessed's own resizing would first draw the old layout at the new size. */
export function resizeScreen(screen: Widgets.Screen, { width, height }: Extent): void {
  Object.assign(screen.program, { cols: width, rows: height });
  screen.alloc();
}
