import { place, spread } from '../scene/lines';
import type { StatusView, Tone } from '../scene/scene';
import { bold, type Style } from './style';
import { Widget } from './widget';

/** A bar across the window: the guesses against the best possible, or the scores, and then the progress. */
export class StatusBar extends Widget<StatusView> {
  protected paint({ rect, left, right, isAlarmed, colour }: StatusView): void {
    const { canvas, theme, glyphs } = this.brush;
    function styleOf(tone?: Tone): Style {
      if (isAlarmed) return theme.palette.alarmedBar;
      if (colour === undefined || theme.colours === 0) return theme.onBar(tone);
      return typeof tone === 'object' ? bold(theme.onPlayer(colour)) : theme.onPlayer(colour);
    }
    canvas.fill(rect, ' ', styleOf());
    for (const { x, y, text, tone } of place(
      spread(left, right, rect.width - 2, glyphs.cut),
      rect.x + 1,
      rect.y,
    ))
      canvas.write(x, y, text, styleOf(tone));
  }
}
