// The colours of each kind of terminal. A test holds all text to a contrast of 4.5 to 1.
import type { Tone } from '../scene/scene';
import { BOLD, DEFAULT, INVERSE, INVISIBLE, PLAIN, style, UNDERLINE, type Style } from './style';

export type NamedTone = Extract<Tone, string>;

export interface Palette {
  readonly tones: Readonly<Record<NamedTone, Style>>;
  /** The status bar's ground and its ink, and the tones that need another ink on that ground. */
  readonly bar: Style;
  readonly alarmedBar: Style;
  readonly onBar: Readonly<Partial<Record<NamedTone, number>>>;
  /** In the order of `COLOURS`, and the ink on a ground of any of them. */
  readonly players: readonly number[];
  readonly onPlayers: number;
  /** The back of a card and the ink of its pattern. In a lesson, answers have the second. */
  readonly backs: readonly [Back, Back];
  /** A card that was just turned, and one that is matched. */
  readonly up: Face;
  readonly taken: Face;
}

export interface Back {
  readonly ground: Style;
  readonly pattern: number;
}

export interface Face {
  /** Its ink is for a face that belongs to no pair. */
  readonly ground: Style;
  readonly number: number;
  readonly miss: number;
  readonly match: number;
  /** Pairs take these in turn. */
  readonly inks: readonly number[];
}

// Plain text has the terminal's own colour, so it can be read even where the background is not known.
const strong = style(DEFAULT, DEFAULT, BOLD);
const invisible = style(DEFAULT, DEFAULT, INVISIBLE);

export const DARK: Palette = {
  tones: {
    plain: PLAIN,
    strong,
    invisible,
    quiet: style(246),
    faint: style(240),
    accent: style(215, DEFAULT, BOLD),
    good: style(114, DEFAULT, BOLD),
    bad: style(174),
    'wrong-letter': style(16, 174, BOLD | UNDERLINE),
    'right-letter': style(16, 114, BOLD | UNDERLINE),
    info: style(110),
    tile: style(248, 236),
    'tile-title': style(255, 236, BOLD),
    'tile-figure': style(221, 236, BOLD),
    'focus-tile': style(236, 215),
    'good-tile': style(16, 108, BOLD),
    'bad-tile': style(16, 174, BOLD),
    star: style(221),
    heart: style(203, DEFAULT, BOLD),
    chosen: style(255, 239, BOLD),
    button: style(255, 239),
    placeholder: style(251, 239),
    focus: style(16, 215, BOLD),
  },
  bar: style(253, 236),
  alarmedBar: style(231, 124, BOLD),
  onBar: { quiet: 247, faint: 242, heart: 210 },
  players: [117, 218, 186, 114, 141, 216, 80, 210],
  onPlayers: 16,
  backs: [
    { ground: style(255, 60), pattern: 103 },
    { ground: style(255, 95), pattern: 138 },
  ],
  up: {
    ground: style(235, 230),
    number: 241,
    miss: 160,
    match: 28,
    inks: [160, 26, 28, 91, 130, 23, 161, 56],
  },
  taken: {
    ground: style(250, 236),
    number: 247,
    miss: 174,
    match: 247,
    inks: [174, 110, 108, 140, 180, 73, 175, 146],
  },
};

const DEEP_INKS = [124, 25, 22, 90, 88, 23, 125, 55];

export const LIGHT: Palette = {
  tones: {
    plain: PLAIN,
    strong,
    invisible,
    quiet: style(242),
    faint: style(249),
    accent: style(130, DEFAULT, BOLD),
    good: style(28, DEFAULT, BOLD),
    bad: style(124),
    'wrong-letter': style(231, 124, BOLD | UNDERLINE),
    'right-letter': style(231, 28, BOLD | UNDERLINE),
    info: style(25),
    tile: style(240, 254),
    'tile-title': style(16, 254, BOLD),
    'tile-figure': style(16, 254, BOLD),
    'focus-tile': style(235, 208),
    'good-tile': style(231, 28, BOLD),
    'bad-tile': style(231, 124, BOLD),
    star: style(172),
    heart: style(124, DEFAULT, BOLD),
    chosen: style(16, 251, BOLD),
    button: style(16, 251),
    placeholder: style(239, 251),
    focus: style(16, 208, BOLD),
  },
  bar: style(235, 254),
  alarmedBar: style(231, 124, BOLD),
  onBar: { quiet: 241, faint: 247, good: 22 },
  players: [25, 125, 58, 22, 55, 94, 23, 124],
  onPlayers: 231,
  backs: [
    { ground: style(231, 61), pattern: 104 },
    { ground: style(231, 95), pattern: 138 },
  ],
  up: { ground: style(235, 223), number: 240, miss: 124, match: 22, inks: DEEP_INKS },
  taken: { ground: style(238, 254), number: 241, miss: 124, match: 241, inks: DEEP_INKS },
};

const inverse = style(DEFAULT, DEFAULT, INVERSE);
const plainFace = (ground: Style): Face => ({
  ground,
  number: DEFAULT,
  miss: DEFAULT,
  match: DEFAULT,
  inks: [DEFAULT],
});

export const NO_COLOUR: Palette = {
  tones: {
    ...{ plain: PLAIN, quiet: PLAIN, faint: PLAIN, info: PLAIN, tile: PLAIN },
    ...{ strong, accent: strong, good: strong, bad: strong, star: strong, heart: strong },
    'wrong-letter': inverse,
    'right-letter': inverse,
    'tile-title': strong,
    'tile-figure': strong,
    'focus-tile': inverse,
    'good-tile': strong,
    'bad-tile': inverse,
    invisible,
    chosen: inverse,
    button: PLAIN,
    placeholder: inverse,
    focus: style(DEFAULT, DEFAULT, BOLD | INVERSE),
  },
  bar: inverse,
  alarmedBar: strong,
  onBar: {},
  players: [DEFAULT],
  onPlayers: DEFAULT,
  backs: [
    { ground: PLAIN, pattern: DEFAULT },
    { ground: PLAIN, pattern: DEFAULT },
  ],
  up: plainFace(inverse),
  taken: plainFace(PLAIN),
};

const [BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE] = [0, 1, 2, 3, 4, 5, 6, 7];

export const EIGHT_COLOURS: Palette = {
  ...NO_COLOUR,
  tones: {
    ...NO_COLOUR.tones,
    good: style(GREEN, DEFAULT, BOLD),
    bad: style(RED, DEFAULT, BOLD),
    star: style(YELLOW),
    heart: style(RED, DEFAULT, BOLD),
    focus: style(BLACK, YELLOW),
    'focus-tile': style(BLACK, YELLOW),
  },
  players: [CYAN, MAGENTA, YELLOW, GREEN, RED],
  onPlayers: BLACK,
  backs: [
    { ground: style(WHITE, BLUE, BOLD), pattern: CYAN },
    { ground: style(WHITE, MAGENTA, BOLD), pattern: WHITE },
  ],
  up: {
    ground: style(BLACK, WHITE),
    number: BLACK,
    miss: RED,
    match: BLACK,
    inks: [RED, BLUE, BLACK, MAGENTA],
  },
};
