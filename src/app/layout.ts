import { rowsOf, type Size } from '../engine/size';

export interface Extent {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Extent {
  readonly x: number;
  readonly y: number;
}

/** A frame around one line, with room for a number of two digits. */
export const SMALLEST_CARD: Extent = { width: 5, height: 3 };

export const TITLE_HEIGHT = 1;

export const PAGE_NEEDS: Extent = { width: 40, height: 10 };

/** Below this width the message and the status bar take two lines each. */
const ROOMY_WIDTH = 76;

export const linesPerBar = (window: Extent): number => (window.width < ROOMY_WIDTH ? 2 : 1);

export const holds = (outer: Extent, inner: Extent): boolean =>
  outer.width >= inner.width && outer.height >= inner.height;

export const contains = (rect: Rect, x: number, y: number): boolean =>
  x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;

export const overlap = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The window for a board, its title, message, status bar and hints, growing from this one. */
export function boardNeeds(size: Size, window: Extent): Extent {
  const width = Math.max(PAGE_NEEDS.width, size.columns * SMALLEST_CARD.width);
  const bars = 2 * linesPerBar({ width: Math.max(width, window.width), height: 0 });
  return { width, height: rowsOf(size) * SMALLEST_CARD.height + TITLE_HEIGHT + bars + 1 };
}

const oddUpTo = (length: number) => length - 1 + (length % 2);

/** Where each card lies in an area. Painting and clicking both go by these rectangles. */
export function layOutCards(size: Size, area: Rect, widestFace: number): Rect[] {
  const rows = rowsOf(size);
  const spaced = Math.floor((area.width + 1) / size.columns) - 1;
  const gap = spaced >= SMALLEST_CARD.width ? 1 : 0;
  const widest = Math.max(SMALLEST_CARD.width, spaced);
  const tallest = Math.max(SMALLEST_CARD.height, Math.floor(area.height / rows));

  // Odd sides have a middle cell, and a cell is about twice as tall as it is wide.
  let height = oddUpTo(Math.min(tallest, widest));
  let width = oddUpTo(Math.min(widest, Math.max(2 * Math.max(height, 4) + 1, widestFace + 5)));
  if (widestFace > width - 2) [width, height] = [widest, tallest];

  const left = area.x + Math.floor((area.width - size.columns * (width + gap) + gap) / 2);
  const top = area.y + Math.max(0, Math.floor((area.height - rows * height) / 2));
  return Array.from({ length: size.cards }, (_, card) => ({
    x: left + (card % size.columns) * (width + gap),
    y: top + Math.floor(card / size.columns) * height,
    width,
    height,
  }));
}
