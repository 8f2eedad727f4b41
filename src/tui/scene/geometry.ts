export interface Extent {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Extent {
  readonly x: number;
  readonly y: number;
}

export const holds = (outer: Extent, inner: Extent): boolean =>
  outer.width >= inner.width && outer.height >= inner.height;

export const contains = (rect: Rect, x: number, y: number): boolean =>
  x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;

export const inset = ({ x, y, width, height }: Rect, across: number, down: number): Rect => ({
  x: x + across,
  y: y + down,
  width: width - 2 * across,
  height: height - 2 * down,
});

/** Where something of this length starts, to lie in the middle of a room. */
export const middle = (room: number, length: number): number => Math.floor((room - length) / 2);

export const centredIn = (area: Rect, { width, height }: Extent): Rect => ({
  x: area.x + middle(area.width, width),
  y: area.y + middle(area.height, height),
  width,
  height,
});

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

/** An index moved by a step, going round at the ends. */
export const cycle = (index: number, step: number, length: number): number =>
  (index + step + length) % length;

/** The first item to show of a list that scrolls, so that the chosen one stays near the middle. */
export const scrollStart = (chosen: number, items: number, room: number): number =>
  clamp(chosen - Math.floor(room / 2), 0, Math.max(0, items - room));

export const overlap = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
