import type { Size } from '../../../engine/size';
import { cardsNeed } from '../../scene/board-layout';
import { clamp, inset, type Extent, type Rect } from '../../scene/geometry';
import { isTall, rowsOfWindow } from '../../scene/page';

export interface WinLayout {
  /** Null where the window holds the result alone. */
  readonly cards: Rect | null;
  readonly result: Rect;
}

/** The least and the most room that the result takes beside the cards, and below them. */
const BESIDE = { least: 36, good: 46, most: 72 };
const BELOW = { least: 7, most: 20 };

export function winLayout(size: Size, window: Extent): WinLayout {
  const page = inset(rowsOfWindow(window, 0, window.height), 1, isTall(window) ? 2 : 1);
  const needs = cardsNeed(size);
  const [across, down] = [page.width - needs.width, page.height - needs.height];
  const fitsBelow = across >= 0 && down >= BELOW.least;

  if (down >= 0 && across >= (fitsBelow ? BESIDE.good : BESIDE.least)) {
    const width = clamp(
      Math.floor(page.width * 0.4),
      Math.min(BESIDE.good, across),
      Math.min(BESIDE.most, across),
    );
    const cards = { ...page, width: page.width - width };
    return { cards, result: inset({ ...page, x: page.x + cards.width, width }, 1, 0) };
  }
  if (!fitsBelow) return { cards: null, result: page };
  const height = Math.min(BELOW.most, down);
  return {
    cards: { ...page, height: page.height - height },
    result: { ...page, y: page.y + page.height - height, height },
  };
}
