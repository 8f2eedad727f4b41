/** What a terminal can show. The Linux console speaks UTF-8, but its font is small. */
export type Charset = 'unicode' | 'console' | 'ascii';

export interface Glyphs {
  /** A frame is its four corners in reading order, then its level and its upright line. */
  readonly frame: string;
  readonly cursorFrame: string;
  readonly back: string;
  readonly block: string;
  readonly match: string;
  readonly miss: string;
  readonly better: string;
  readonly cut: string;
  readonly pointer: string;
  readonly up: string;
  readonly miniCard: string;
  /** A chart's bar, from nothing at all to a full cell. */
  readonly bars: string;
  /** A shared result's match, harmless miss and slip. */
  readonly squares: readonly [string, string, string];
}

const ascii: Glyphs = {
  frame: '++++-|',
  cursorFrame: '######',
  back: ':',
  block: '#',
  match: 'ok',
  miss: 'no',
  better: '!',
  cut: '~',
  pointer: '>',
  up: '^',
  miniCard: '#',
  bars: '_.:|#',
  squares: ['O', '.', 'x'],
};

export const GLYPHS: Readonly<Record<Charset, Glyphs>> = {
  ascii,
  console: {
    ...ascii,
    frame: '┌┐└┘─│',
    cursorFrame: '╔╗╚╝═║',
    back: '░',
    block: '█',
    miniCard: '■',
  },
  unicode: {
    frame: '╭╮╰╯─│',
    cursorFrame: '┏┓┗┛━┃',
    back: '░',
    block: '█',
    match: '✓',
    miss: '✗',
    better: '★',
    cut: '…',
    pointer: '›',
    up: '▲',
    miniCard: '■',
    bars: '▁▂▃▄▅▆▇█',
    squares: ['🟩', '⬜', '🟥'],
  },
};

/** The bar for a share from 0 to 1. Anything above 0 shows as more than nothing. */
export function barOf(share: number, { bars }: Glyphs): string {
  return bars.charAt(Math.ceil(Math.min(1, Math.max(0, share)) * (bars.length - 1)));
}
