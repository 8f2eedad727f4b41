// What all screens share: a title above, hints below, and panels between.
import type { Glyphs } from '../../text/glyphs';
import { inset, type Extent, type Rect } from './geometry';
import { cutLine, flowInto, lineWidth, place, spread, stackCentred } from './lines';
import type { Label, Line, Scene } from './scene';

export interface Surface {
  readonly window: Extent;
  readonly glyphs: Glyphs;
}

/** A key as the player is told of it. */
export interface Hint {
  readonly keys: readonly string[];
  /** How the key is written and what it does, for the hint line and the help. */
  readonly hint?: readonly [string, string];
  /** For the help alone, which has room for more keys and more words. */
  readonly help?: readonly [string, string];
  /** It stands for several keys, so a click on its hint does nothing. */
  readonly inert?: boolean;
}

export const PAGE_NEEDS: Extent = { width: 40, height: 10 };

/** A window with lines to spare gets margins and space between its parts. */
export const isTall = ({ height }: Extent): boolean => height >= 34;

/** The width for text, inside a margin of one cell. */
export const textWidth = ({ width }: Extent): number => width - 2;

export const rowsOfWindow = ({ width }: Extent, y: number, height: number): Rect => ({
  x: 0,
  y,
  width,
  height,
});

/** Between the title and the hints, with an empty line at each, and in the middle if it is kept smaller. */
export function pageArea({ width, height }: Extent, widest = Infinity, tallest = Infinity): Rect {
  const across = Math.max(1, Math.ceil((width - widest) / 2));
  const down = Math.max(2, Math.ceil((height - tallest) / 2));
  return inset({ x: 0, y: 0, width, height }, across, down);
}

export function hintItem(
  { keys: [key = ''], hint: [name, purpose] = ['', ''], inert }: Hint,
  isShort = false,
): Line {
  const target = inert ? undefined : { key };
  return [
    { text: name, target },
    { text: isShort ? '' : ` ${purpose}`, tone: 'quiet', target },
  ];
}

/**
 * The last line. In a narrow window, hints that cannot be clicked go first. Then the later ones lose
 * their words, so that each key can still be clicked.
 */
export function hintBar(hints: readonly Hint[], window: Extent): Label[] {
  const all = hints.filter(({ hint }) => hint);
  const clickable = all.filter(({ inert }) => !inert);
  const labelsOf = (shown: readonly Hint[], inFull: number): Label[] | null => {
    const items = shown.map((hint, index) => hintItem(hint, index >= inFull));
    const [line = [], ...more] = flowInto(items, textWidth(window), 1, [3, 2]);
    const fits = more.length === 0 && lineWidth(line) <= window.width;
    return fits ? stackCentred([line], rowsOfWindow(window, window.height - 1, 1)) : null;
  };
  let labels = labelsOf(all, all.length);
  for (let inFull = clickable.length; !labels && inFull >= 0; inFull--)
    labels = labelsOf(clickable, inFull);
  return labels ?? [];
}

export const titleBar = ({ window, glyphs }: Surface, left: Line, right: Line = []): Label[] =>
  place(spread(left, right, textWidth(window), glyphs.cut), 1, 0);

/** A name, and details that are parted by dots. */
export const title = (name: string, details: readonly string[], { dot }: Glyphs): Line => [
  { text: name, tone: 'strong' },
  { text: `  ${details.join(` ${dot} `)}`, tone: 'quiet' },
];

/** A box with its heading in its top edge. `content` gets the room inside. */
export function panel(
  { glyphs }: Surface,
  rect: Rect,
  heading: string,
  content: (inside: Rect) => readonly Label[],
  focused = false,
): Scene {
  const name: Line = heading ? [{ text: ` ${heading} `, tone: focused ? 'accent' : 'strong' }] : [];
  return {
    panels: [{ rect, focused }],
    labels: [
      ...place(cutLine(name, rect.width - 2, glyphs.cut), rect.x + 1, rect.y),
      ...content(inset(rect, 2, 1)),
    ],
  };
}
