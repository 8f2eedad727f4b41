import { boardNames, traitsOf } from '../../messages/game';
import type { PlayerView } from '../../records/player-view';
import { cutLine, lineWidth } from './lines';
import { textWidth, title, titleBar, type Surface } from './page';
import type { Label, Line } from './scene';

/** The first line of a screen about one game. `news` stands at its right. */
export function gameTitle(
  surface: Surface,
  name: string,
  view: PlayerView,
  news: Line = [],
): Label[] {
  const { window, glyphs } = surface;
  const left = title(name, [...traitsOf(view), ...boardNames(view)], glyphs);
  return titleBar(
    surface,
    cutLine(left, textWidth(window) - lineWidth(news) - 1, glyphs.cut),
    news,
  );
}
