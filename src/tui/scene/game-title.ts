import { boardNames, traitsOf } from '../../messages/game';
import type { PlayerView } from '../../records/player-view';
import { cutLine, lineWidth } from './lines';
import { textWidth, title, titleBar, type Surface } from './page';
import type { Label, Line } from './scene';

/** The first line of a screen about one game. The score to beat and `news` stand at its right. */
export function gameTitle(
  surface: Surface,
  name: string,
  view: PlayerView,
  news: Line = [],
): Label[] {
  const { window, glyphs } = surface;
  const right: Line =
    view.beat === null ? news : [...news, { text: `  ${view.beat} to beat`, tone: 'info' }];
  const left = title(name, [...traitsOf(view), ...boardNames(view)], glyphs);
  return titleBar(
    surface,
    cutLine(left, textWidth(window) - lineWidth(right) - 1, glyphs.cut),
    right,
  );
}
