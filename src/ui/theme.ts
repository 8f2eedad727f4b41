import type { Tone } from '../app/view/scene';
import type { Capabilities } from '../stdio/capabilities';

/** Colours and attributes packed into a number, as blessed keeps them for each cell. */
export type Style = number;

const DEFAULT = 0x1ff;
const BOLD = 1;
const INVERSE = 8;

const style = (ink = DEFAULT, paper = DEFAULT, flags = 0): Style =>
  (flags << 18) | (ink << 9) | paper;

export const PLAIN = style();

export interface Theme {
  readonly tones: Readonly<Record<Tone, Style>>;
  readonly back: Style;
  readonly cursor: Style;
  /** A face-up card in the colour of a pair, or in none. */
  face(colour: number | null): Style;
  /** The face of a matched card, which lies calmly on the background. */
  chip(colour: number | null): Style;
}

/** One for each letter. Neighbours differ most, as small boards use only the first few. */
// prettier-ignore
const PAIR_COLOURS = [
  160, 26, 220, 28, 127, 51, 208, 218, 118, 54, 94, 153, 30,
  199, 229, 88, 141, 100, 19, 121, 210, 22, 39, 180, 60, 43,
];

/** Black or white, whichever stands out more on a colour of the 6x6x6 cube. */
function inkOn(colour: number): number {
  const light = (step: number) => (step === 0 ? 0 : ((55 + 40 * step) / 255) ** 2.2);
  const cube = colour - 16;
  const [red, green, blue] = [Math.floor(cube / 36), Math.floor(cube / 6) % 6, cube % 6];
  return 0.2126 * light(red) + 0.7152 * light(green) + 0.0722 * light(blue) > 0.18 ? 16 : 231;
}

const strong = style(DEFAULT, DEFAULT, BOLD);
const inverse = style(DEFAULT, DEFAULT, BOLD | INVERSE);

const NO_COLOUR: Theme = {
  tones: {
    plain: PLAIN,
    quiet: PLAIN,
    strong,
    accent: strong,
    good: strong,
    bad: strong,
    chosen: strong,
    focus: inverse,
  },
  back: PLAIN,
  cursor: inverse,
  face: () => inverse,
  chip: () => strong,
};

const [BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE] = [0, 1, 2, 3, 4, 5, 6, 7];
const BASIC_FACES = [
  style(WHITE, RED, BOLD),
  style(WHITE, BLUE, BOLD),
  style(BLACK, YELLOW),
  style(BLACK, GREEN),
  style(WHITE, MAGENTA, BOLD),
  style(BLACK, CYAN),
];
const basicFace = (colour: number | null) =>
  colour === null ? inverse : (BASIC_FACES[colour % BASIC_FACES.length] ?? inverse);

const BASIC: Theme = {
  tones: {
    ...NO_COLOUR.tones,
    accent: style(MAGENTA, DEFAULT, BOLD),
    good: style(GREEN),
    bad: style(RED, DEFAULT, BOLD),
  },
  back: style(CYAN),
  cursor: style(MAGENTA, DEFAULT, BOLD | INVERSE),
  face: basicFace,
  chip: basicFace,
};

function richFace(colour: number | null): Style {
  const paper = colour === null ? undefined : PAIR_COLOURS[colour];
  return paper === undefined ? style(16, 252, BOLD) : style(inkOn(paper), paper, BOLD);
}

// Middle shades, which read on a dark background and on a light one.
const RICH: Theme = {
  tones: {
    ...NO_COLOUR.tones,
    quiet: style(244),
    accent: style(202, DEFAULT, BOLD),
    good: style(34, DEFAULT, BOLD),
    bad: style(197),
    chosen: style(202, DEFAULT, BOLD),
    focus: style(16, 208, BOLD),
  },
  back: style(67),
  cursor: style(202),
  face: richFace,
  chip: richFace,
};

export function themeFor({ colours }: Capabilities): Theme {
  return colours === 256 ? RICH : colours === 8 ? BASIC : NO_COLOUR;
}
