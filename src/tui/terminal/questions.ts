// What the game asks a terminal about itself, and what the replies mean.
import type { Background } from '../../records/settings';
import type { Extent } from '../scene/geometry';

/** A whole reply, without the bytes that open it or that end a string. */
export interface Reply {
  readonly type: 'reply';
  readonly kind: 'csi' | 'osc' | 'dcs' | 'apc' | 'other';
  readonly text: string;
}

/** What a terminal has told. */
export interface Facts {
  readonly background?: Background;
  readonly hasKitty?: boolean;
  readonly hasSixel?: boolean;
  /** It claims pictures whether or not the terminal around it can show them. */
  readonly isMultiplexer?: boolean;
  /** In pixels. */
  readonly cell?: Extent;
}

const BACKGROUND = '\x1b]11;?\x1b\\';
const CELL_SIZE = '\x1b[16t';
const WINDOW_SIZE = '\x1b[14t';
const KITTY = '\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\';
const NAME = '\x1b[>0q';
const CURSOR_PLACE = '\x1b[?6n';
/** Terminals reply in order, and all know this question, so its reply ends the wait. */
const ATTRIBUTES = '\x1b[c';

/** No terminal is harmed by these. */
export const FIRST_QUESTIONS = NAME + CELL_SIZE + WINDOW_SIZE + BACKGROUND + ATTRIBUTES;

/** The attribute that stands for sixel. */
const SIXEL = 4;
const MULTIPLEXER = /^>\|(tmux|zellij)/i;
/** xterm cuts a picture off at so many pixels. */
const LARGEST_SIXEL = 1000;

/** In pixels. It fits the window even if the cells are tiny, so nothing scrolls. */
const rulerFor = ({ width, height }: Extent): Extent => ({
  width: Math.min(5 * width, LARGEST_SIXEL),
  height: Math.min(8 * height, LARGEST_SIXEL),
});

/** xterm keeps the size of its cells secret. So this draws a clear picture, and asks in which cell it ends. */
function measureCell(window: Extent): string {
  const { width, height } = rulerFor(window);
  const ruler = `\x1bP0;1q"1;1;${width};${height}\x1b\\`;
  // Mode 8452 leaves the cursor to the right of a picture.
  return `\x1b7\x1b[H\x1b[?8452h${ruler}${CURSOR_PLACE}\x1b[?8452l\x1b8`;
}

/** The terminal's class and then its attributes, or null for any other reply. */
export function attributesIn({ kind, text }: Reply): number[] | null {
  const list = kind === 'csi' ? /^\?([\d;]*)c$/.exec(text)?.[1] : undefined;
  return list?.split(';').map(Number) ?? null;
}

/**
 * tmux and screen would take kitty's question for a title, and Apple's Terminal would print it. All three
 * call themselves a VT100, and whatever knows kitty's protocol a VT220 or later.
 */
export function secondQuestions(
  [kind = 0, ...attributes]: readonly number[],
  { cell, isMultiplexer }: Facts,
  window: Extent,
): string | null {
  if (kind < 62 || isMultiplexer) return null;
  return KITTY + (attributes.includes(SIXEL) && !cell ? measureCell(window) : '') + ATTRIBUTES;
}

export function factsIn(reply: Reply, window: Extent): Facts {
  const { kind, text } = reply;
  if (kind === 'osc') return backgroundIn(text);
  if (kind === 'dcs') return MULTIPLEXER.test(text) ? { isMultiplexer: true } : {};
  if (kind === 'apc') return text === 'Gi=31;OK' ? { hasKitty: true } : {};
  const attributes = attributesIn(reply);
  if (attributes) return { hasSixel: attributes.slice(1).includes(SIXEL) };
  const cell = cellIn(text, window);
  const isLikely =
    cell && Math.min(cell.width, cell.height) >= 4 && Math.max(cell.width, cell.height) <= 100;
  return isLikely
    ? { cell: { width: Math.floor(cell.width), height: Math.floor(cell.height) } }
    : {};
}

function cellIn(text: string, window: Extent): Extent | null {
  const [, form, first = '', second = ''] =
    /^(6;|4;|\?)(\d+);(\d+)(?:t|(?:;\d+)?R)$/.exec(text) ?? [];
  const [down, across] = [Number(first), Number(second)];
  if (form === '6;') return { width: across, height: down };
  if (form === '4;') return { width: across / window.width, height: down / window.height };
  if (form === undefined) return null;
  // The smallest cell with which the ruler ends there, since a picture must not overflow its card.
  const ruler = rulerFor(window);
  return { width: Math.ceil(ruler.width / (across - 1)), height: Math.ceil(ruler.height / down) };
}

function backgroundIn(text: string): Facts {
  const colour = /^11;rgba?:((?:[\da-f]{1,4}\/){2,3}[\da-f]{1,4})$/i.exec(text)?.[1];
  if (!colour) return {};
  const [red = 0, green = 0, blue = 0] = colour
    .split('/')
    .map((digits) => parseInt(digits, 16) / (16 ** digits.length - 1));
  const luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  return { background: luma > 0.5 ? 'light' : 'dark' };
}
