/** What a terminal can show. The Linux console speaks UTF-8, but its font is small. */
export type Charset = 'unicode' | 'console' | 'ascii';

export interface Glyphs {
  readonly hasEmoji: boolean;
  /** A frame is its four corners in reading order, then a level and an upright line. */
  readonly frame: string;
  readonly cursorFrame: string;
  /** The small and the large mark in the pattern of a back. */
  readonly speck: string;
  readonly diamond: string;
  /** A pair that is found, and one that is not. */
  readonly dots: readonly [string, string];
  /** Marks whose turn it is, and the row with the focus. */
  readonly pointer: string;
  /** The back of a card where there is no colour, and that of an answer in a lesson. */
  readonly backs: readonly [string, string];
  /** A cell with no pixel set, its upper one, its lower one, and both. Null where it is one pixel. */
  readonly halfBlocks: string | null;
  readonly block: string;
  readonly shade: string;
  readonly darkShade: string;
  readonly match: string;
  readonly miss: string;
  readonly better: string;
  /** A star that was earned, and one that was not. */
  readonly stars: readonly [string, string];
  /** A heart, one that is lost, and one that has just broken. */
  readonly hearts: readonly [string, string, string];
  readonly cut: string;
  readonly dot: string;
  readonly left: string;
  readonly right: string;
  readonly up: string;
  readonly square: string;
  /** The filled and the empty part of a progress bar. */
  readonly meter: readonly [string, string];
  readonly axis: string;
  /** A piece of a chart's line, from the top of its cell to the bottom. */
  readonly levels: string;
  readonly confetti: string;
  /** A chart's bar, from nothing at all to a full cell. */
  readonly bars: string;
  /** A shared result's match, harmless miss and slip. */
  readonly squares: readonly [string, string, string];
}

const ascii: Glyphs = {
  hasEmoji: false,
  frame: '++++-|',
  cursorFrame: '++++=|',
  speck: '.',
  diamond: '+',
  dots: ['#', '.'],
  pointer: '>',
  backs: [':', '/'],
  halfBlocks: null,
  block: '#',
  shade: ':',
  darkShade: 'x',
  match: 'ok',
  miss: 'no',
  better: '!',
  stars: ['*', '.'],
  hearts: ['<3', '--', '</3'],
  cut: '~',
  dot: '-',
  left: '<',
  right: '>',
  up: '^',
  square: '#',
  meter: ['=', '.'],
  axis: '|',
  levels: '*',
  confetti: "+o'.~",
  bars: '_.:|#',
  squares: ['O', '.', 'x'],
};

const linuxConsole: Glyphs = {
  ...ascii,
  frame: '┌┐└┘─│',
  cursorFrame: '╔╗╚╝═║',
  speck: '·',
  dots: ['■', '·'],
  hearts: ['♥', '·', 'x'],
  backs: ['░', '▒'],
  halfBlocks: ' ▀▄█',
  block: '█',
  shade: '░',
  darkShade: '▒',
  dot: '·',
  square: '■',
  meter: ['■', '·'],
  axis: '│',
  levels: '▀▄',
};

export const GLYPHS: Readonly<Record<Charset, Glyphs>> = {
  ascii,
  console: linuxConsole,
  unicode: {
    ...linuxConsole,
    hasEmoji: true,
    frame: '╭╮╰╯─│',
    cursorFrame: '┏┓┗┛━┃',
    diamond: '◆',
    dots: ['●', '○'],
    pointer: '▸',
    match: '✓',
    miss: '✗',
    better: '★',
    stars: ['★', '☆'],
    hearts: ['♥', '♡', '✗'],
    cut: '…',
    left: '‹',
    right: '›',
    up: '▲',
    meter: ['━', '─'],
    levels: '⠉⠒⠤⣀',
    confetti: '▘▝▖▗•▪',
    bars: '▁▂▃▄▅▆▇█',
    squares: ['🟩', '⬜', '🟥'],
  },
};

/** The bar for a share from 0 to 1. Anything above 0 shows as more than nothing. */
export function barOf(share: number, { bars }: Glyphs): string {
  return bars.charAt(Math.ceil(Math.min(1, Math.max(0, share)) * (bars.length - 1)));
}
