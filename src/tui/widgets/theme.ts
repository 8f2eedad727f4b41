import { PICTURE_GROUND } from '../../decks/pictures';
import type { Capabilities } from '../../stdio/capabilities';
import type { CardView, Tone } from '../scene/scene';
import { BOLD, DEFAULT, inkOf, INVERSE, paperOf, PLAIN, style, type Style } from './style';

type NamedTone = Extract<Tone, string>;

/** The colours of one kind of terminal. */
interface Palette {
  readonly tones: Readonly<Record<NamedTone, Style>>;
  /** For each player: their colour, and the back of the cards in their turn. */
  readonly players: readonly { readonly ink: number; readonly back: Style }[];
  readonly back: Style;
  readonly answerBack: Style;
  /** A face that wears no pair's colour, and the ground of a picture. */
  readonly neutral: Style;
  /** For each pair: its card when just turned, and when matched. */
  readonly pairs: readonly (readonly [Style, Style])[];
}

const strong = style(DEFAULT, DEFAULT, BOLD);
const inverse = style(DEFAULT, DEFAULT, BOLD | INVERSE);

const NO_COLOUR: Palette = {
  tones: {
    ...{ plain: PLAIN, quiet: PLAIN, faint: PLAIN, info: PLAIN, luck: PLAIN },
    ...{ strong, accent: strong, good: strong, bad: strong, star: strong },
    chosen: style(DEFAULT, DEFAULT, INVERSE),
    focus: inverse,
  },
  players: [],
  back: PLAIN,
  answerBack: PLAIN,
  neutral: inverse,
  pairs: [[inverse, strong]],
};

const [BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE] = [0, 1, 2, 3, 4, 5, 6, 7];

const EIGHT_COLOURS: Palette = {
  tones: {
    ...NO_COLOUR.tones,
    accent: style(MAGENTA, DEFAULT, BOLD),
    good: style(GREEN),
    bad: style(RED, DEFAULT, BOLD),
    info: style(CYAN),
    luck: style(YELLOW),
    star: style(YELLOW),
    chosen: style(WHITE, BLUE, BOLD),
    focus: style(WHITE, MAGENTA, BOLD),
  },
  players: [CYAN, MAGENTA, YELLOW, RED].map((ink) => ({ ink, back: style(WHITE, BLUE) })),
  back: style(WHITE, BLUE),
  answerBack: style(WHITE, MAGENTA),
  neutral: style(BLACK, WHITE),
  pairs: [RED, YELLOW, GREEN, MAGENTA, CYAN].map((colour) => [
    colour === RED || colour === MAGENTA ? style(WHITE, colour, BOLD) : style(BLACK, colour),
    style(colour === YELLOW ? BLACK : colour, WHITE),
  ]),
};

/**
 * For each pair: its full colour, the ink on that, its pale shade, and the ink on that. Neighbours
 * differ most, as small boards use only the first few.
 */
// prettier-ignore
const PAIR_COLOURS = [
  [160, 231, 217, 124], [33, 231, 153, 25], [220, 16, 229, 136], [34, 231, 157, 28],
  [128, 231, 183, 91], [44, 16, 159, 30], [208, 16, 223, 166], [205, 16, 225, 162],
  [112, 16, 193, 64], [57, 231, 147, 55], [130, 231, 180, 94], [117, 16, 195, 31],
  [29, 231, 151, 23], [197, 231, 218, 161], [228, 16, 230, 100], [88, 231, 181, 52],
  [141, 16, 189, 61], [100, 231, 187, 58], [20, 231, 111, 18], [85, 16, 158, 29],
  [210, 16, 224, 131], [22, 231, 150, 22], [45, 16, 123, 24], [179, 16, 222, 130],
  [96, 231, 182, 53], [201, 231, 219, 90],
] as const;

// Text has middle shades, which read on a dark background and on a light one.
const RICH: Palette = {
  tones: {
    plain: PLAIN,
    strong,
    quiet: style(244),
    faint: style(242),
    accent: style(208, DEFAULT, BOLD),
    good: style(35, DEFAULT, BOLD),
    bad: style(167),
    info: style(32),
    luck: style(134),
    star: style(214),
    chosen: style(231, 24, BOLD),
    focus: style(16, 208, BOLD),
  },
  players: [
    { ink: 39, back: style(153, 24) },
    { ink: 205, back: style(218, 89) },
    { ink: 178, back: style(223, 94) },
    { ink: 135, back: style(183, 54) },
  ],
  back: style(153, 24),
  answerBack: style(189, 60),
  neutral: style(16, PICTURE_GROUND, BOLD),
  pairs: PAIR_COLOURS.map(([full, onFull, pale, onPale]) => [
    style(onFull, full, BOLD),
    style(onPale, pale, BOLD),
  ]),
};

export class Theme {
  readonly colours: Capabilities['colours'];
  private readonly palette: Palette;

  constructor({ colours }: Pick<Capabilities, 'colours'>) {
    this.colours = colours;
    this.palette = colours === 256 ? RICH : colours === 8 ? EIGHT_COLOURS : NO_COLOUR;
  }

  get neutral(): Style {
    return this.palette.neutral;
  }

  tone(tone: Tone = 'plain'): Style {
    if (typeof tone === 'string') return this.palette.tones[tone];
    if ('pair' in tone) return style(paperOf(this.pair(tone.pair)[0]));
    const ink = this.palette.players[tone.player]?.ink ?? DEFAULT;
    if (!tone.filled) return style(ink, DEFAULT, BOLD);
    return ink === DEFAULT ? inverse : style(this.colours === 256 ? 16 : BLACK, ink, BOLD);
  }

  /** The ground of a card, and the ink on it. */
  card({ state, face, pair, player, side }: CardView): Style {
    const { players, back, answerBack, neutral } = this.palette;
    if (state === 'empty') return this.tone('faint');
    if (state === 'marked') return neutral;
    if (face === null)
      return side === 'answer' ? answerBack : (players[player ?? -1]?.back ?? back);
    return pair === null ? neutral : this.pair(pair)[state === 'taken' ? 1 : 0];
  }

  /** The ink of a card's edge, where that is not the card's own colour. */
  edge({ state, cursor, player }: CardView): Style | null {
    const ofPlayer = player === null ? null : style(inkOf(this.tone({ player })));
    if (cursor)
      return this.colours === 0 ? inverse : (ofPlayer ?? style(inkOf(this.tone('accent'))));
    if (state === 'miss') return style(inkOf(this.tone('bad')));
    if (state === 'taken') return ofPlayer;
    if (state === 'match' && ofPlayer !== null) return ofPlayer;
    return state === 'match' || state === 'better' ? style(inkOf(this.tone('good'))) : null;
  }

  private pair(pair: number): readonly [Style, Style] {
    const { pairs } = this.palette;
    return pairs[pair % pairs.length] ?? [PLAIN, PLAIN];
  }
}
