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
  /** In pixels. */
  readonly cell?: Extent;
}

const BACKGROUND = '\x1b]11;?\x1b\\';
const CELL_SIZE = '\x1b[16t';
const WINDOW_SIZE = '\x1b[14t';
const KITTY = '\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\';
const SIXEL_AREA = '\x1b[?2;1;0S';
/** Terminals reply in order, and all know this question, so its reply ends the wait. */
const ATTRIBUTES = '\x1b[c';

/** No terminal is harmed by these. */
export const FIRST_QUESTIONS = CELL_SIZE + WINDOW_SIZE + BACKGROUND + ATTRIBUTES;

/** The attribute that stands for sixel. */
const SIXEL = 4;
/** xterm gives no more than this for the area of sixel, whatever its window. */
const LARGEST_SIXEL_AREA = 1000;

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
  { cell }: Facts,
): string | null {
  if (kind < 62) return null;
  return KITTY + (attributes.includes(SIXEL) && !cell ? SIXEL_AREA : '') + ATTRIBUTES;
}

export function factsIn(reply: Reply, window: Extent): Facts {
  const { kind, text } = reply;
  if (kind === 'osc') return backgroundIn(text);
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
  const [, form, first = '', second = ''] = /^(6|4|\?2;0);(\d+);(\d+)[tS]$/.exec(text) ?? [];
  const [a, b] = [Number(first), Number(second)];
  if (form === '6') return { width: b, height: a };
  if (form === '4') return { width: b / window.width, height: a / window.height };
  if (form === undefined || Math.min(a, b) >= LARGEST_SIXEL_AREA) return null;
  // A side that was cut short follows from the other: a cell is nearly twice as high as wide.
  const height = b < LARGEST_SIXEL_AREA ? b / window.height : (1.8 * a) / window.width;
  return { width: a < LARGEST_SIXEL_AREA ? a / window.width : height / 2.2, height };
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
