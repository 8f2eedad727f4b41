// How the board screen shares its window. Nothing here depends on the state of play, so cards stay put.
import type { PlayerView } from '../../../records/player-view';
import { bestColumns, cardsNeed, linesPerBar, widestOf } from '../../scene/board-layout';
import { clamp, inset, type Extent, type Rect } from '../../scene/geometry';
import { isTall, rowsOfWindow, textWidth } from '../../scene/page';

export interface BoardLayout {
  readonly cards: Rect;
  readonly message: Rect;
  readonly status: Rect;
}

/** What a message says around the two faces that it names. */
const WORDS_AROUND_FACES = 40;
const MOST_MESSAGE_LINES = 4;

export function boardLayout({ size, faceSet }: PlayerView, window: Extent): BoardLayout {
  const bar = linesPerBar(window);
  const needs = cardsNeed(size);
  const spare = Math.max(0, window.height - needs.height - 2 * bar - 2);
  const wanted = Math.ceil((2 * widestOf(faceSet) + WORDS_AROUND_FACES) / textWidth(window));
  const messageLines = clamp(wanted, bar, Math.min(MOST_MESSAGE_LINES, bar + spare));
  const margin = isTall(window) && spare - (messageLines - bar) >= 4 ? 1 : 0;

  const status = rowsOfWindow(window, window.height - 1 - bar - margin, bar);
  const message = rowsOfWindow(window, status.y - messageLines - margin, messageLines);
  const cards = rowsOfWindow(window, 1, message.y - 1);
  return { status, message, cards: inset(cards, window.width >= needs.width + 2 ? 1 : 0, margin) };
}

export const columnsFor = (view: PlayerView, window: Extent): number =>
  bestColumns(view.size, boardLayout(view, window).cards, view.faceSet);
