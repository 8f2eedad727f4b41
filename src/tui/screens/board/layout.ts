// How the board screen shares its window. Nothing here depends on the state of play, so cards stay put.
import type { PlayerView } from '../../../records/player-view';
import { bestColumns, boardNeeds, facesToFit, widestOf } from '../../scene/board-layout';
import { clamp, type Extent, type Rect } from '../../scene/geometry';
import { rowsOfWindow, textWidth } from '../../scene/window';

export interface BoardLayout {
  readonly cards: Rect;
  readonly message: Rect;
  readonly status: Rect;
}

/** What a message says around the two faces that it names. */
const WORDS_AROUND_FACES = 40;
const MOST_MESSAGE_LINES = 4;

export function boardLayout(view: PlayerView, window: Extent): BoardLayout {
  const spare = Math.max(0, window.height - boardNeeds(view.size).height);
  const wanted = Math.ceil(
    (2 * widestOf(facesToFit(view)) + WORDS_AROUND_FACES) / textWidth(window),
  );
  const lines = clamp(wanted, 1, Math.min(MOST_MESSAGE_LINES, 1 + spare));
  const status = rowsOfWindow(window, window.height - 2, 1);
  const message = rowsOfWindow(window, status.y - lines, lines);
  return { status, message, cards: rowsOfWindow(window, 0, message.y) };
}

export const columnsFor = (view: PlayerView, window: Extent): number =>
  bestColumns(view.size, boardLayout(view, window).cards, facesToFit(view));
